"""The baselines, served on loopback as the game is."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.checkouts import reflex_environment
from tests.support.npm import ROOT
from tests.support.servers import FileServer, Process, clean_environment

BASELINES = Path(__file__).parent / "baselines"
COUNTER = "reflex___state____state.counter____counter"


def plain_page():
    """Its `/plain.html` has the cards."""
    server = FileServer(BASELINES)
    server.path = ""
    return server


class CounterServer(Process):
    """A bare Reflex counter with Reflex's defaults, in one Granian process."""

    def __init__(self):
        super().__init__()
        app = ROOT / ".cache" / "counter"
        shutil.copytree(BASELINES / "counter", app, dirs_exist_ok=True)
        self._app = app
        self.launch = {"cwd": app}
        self.environment = clean_environment(
            PORT=self.port,
            REFLEX_ENV_MODE="prod",
            REFLEX_STATES_WORKDIR=self.folder / "states",
            **{"__REFLEX_SKIP_COMPILE": 1, "__REFLEX_MOUNT_FRONTEND_COMPILED_APP": 1},
        )

    def command(self):
        if not (self._app / ".web" / "build" / "client" / "index.html").exists():
            subprocess.run(
                [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"],
                cwd=self._app,
                env=reflex_environment(REFLEX_CHECK_LATEST_VERSION="false"),
                check=True,
                capture_output=True,
            )
        return [sys.executable, "-c", "import counter; counter.serve()"]
