"""The `matchflip` command with one empty page for a frontend, so that nothing has to be built."""

import sys

from matchflip_app.hosting.build import save_tables
from tests.support.servers import Server

START = """
import pathlib, runpy
from matchflip_app.hosting import build
build.BUNDLED_SITE = pathlib.Path({site!r})
{prelude}
runpy.run_module("matchflip_app", run_name="__main__")
"""


class BareServer(Server):
    """For tests with no browser. `prelude` is Python that the process runs first."""

    def __init__(self, prelude="", **settings):
        super().__init__(**settings)
        self._prelude = prelude
        self._site = self.folder / "site"
        for name, text in {
            "build/client/index.html": '<!doctype html><link href="/assets/page-1a2b.js">',
            "build/client/assets/page-1a2b.js": "",
            "backend/stateful_pages.json": "[]",
        }.items():
            (self._site / name).parent.mkdir(parents=True)
            (self._site / name).write_text(text)
        save_tables(self._site)

    def command(self):
        return [sys.executable, "-c", START.format(site=str(self._site), prelude=self._prelude)]
