"""The rules on real MicroPython, as a browser runs them."""

import importlib
import json
import re
import subprocess
from pathlib import Path

from matchflip_app.bridge.packages import MICROPYTHON
from matchflip_app.hosting.bun import find_bun
from matchflip_app.rules.boards.tables import table
from tests.support.npm import ROOT, npm_package


class MicroPython:
    def __init__(self):
        self._process = subprocess.Popen(
            [
                find_bun(),
                Path(__file__).with_suffix(".mjs"),
                npm_package(MICROPYTHON) / "micropython.mjs",
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._unsent = {
            file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
            for file in (ROOT / "matchflip_app" / "rules").rglob("*.py")
        }

    def call(self, path, *args):
        """Call a function of the rules, such as "games.classic.step"."""
        request = {"sources": self._unsent, "path": path, "args": args}
        self._unsent = {}
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        if missing := re.search("^MissingTablesError: (.+)", reply.get("error", ""), re.M):
            for name in missing[1].split():
                self.call("boards.tables.add", name, table(name).decode())
            return self.call(path, *args)
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["value"]

    def agrees(self, path, *args):
        """Call both Pythons, check that they give the same, and return it."""
        module, _, function = path.rpartition(".")
        rule = getattr(importlib.import_module(f"matchflip_app.rules.{module}"), function)
        expected = json.loads(json.dumps(rule(*json.loads(json.dumps(args)))))
        assert self.call(path, *args) == expected
        return expected

    def close(self):
        self._process.communicate()
