"""The product's two editions, served as their hosts would serve them."""

import os
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from functools import cache
from pathlib import Path
from types import MappingProxyType

from matchflip_app.hosting.build import build_site, server_site
from tests.support.clock import Clock
from tests.support.locks import ROOT, one_at_a_time
from tests.support.services import free_port

SUB_PATH = "/games/flip"
SETTINGS = ("MATCHFLIP_", "REFLEX_", "OPENROUTER_", "PORT")


def clean_environment(**variables):
    """This environment without the settings of whoever runs the tests."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
    return kept | {name: str(value) for name, value in variables.items()}


def wait_until(condition, seconds=30):
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Waited {seconds} s in vain for {condition}"
        time.sleep(0.03)
    return value


class Process:
    """A web server on loopback. It keeps its port and its folder from `stop` to `start`."""

    path = ""
    # Where and how the process starts, beyond the defaults.
    launch = MappingProxyType({})

    def __init__(self):
        self.port = free_port()
        self._folder = tempfile.TemporaryDirectory(prefix="matchflip-test-")
        self.folder = Path(self._folder.name)
        self.environment = clean_environment()
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        self._folder.cleanup()

    def start(self):
        with (self.folder / "log").open("a") as log:
            options = {"cwd": self.folder, "stdout": log, "stderr": log, **self.launch}
            self.process = subprocess.Popen(self.command(), env=self.environment, **options)
        wait_until(self._answers, 120)

    def stop(self):
        """Stop it as a service manager would, and return its exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return urllib.request.urlopen(f"{self.url}/", timeout=10).read()
        except OSError:
            return False


class Server(Process):
    """`with Server(MATCHFLIP_…="…") as server:` runs the `matchflip` command."""

    def __init__(self, **settings):
        super().__init__()
        self.data = self.folder / "data"
        defaults = {"PORT": self.port, "MATCHFLIP_DATA_DIR": self.data, "PYTHONPATH": ROOT}
        self.environment = clean_environment(**defaults | settings)

    def command(self):
        build_server_site()
        return [sys.executable, "-m", "matchflip_app"]


class ClockedServer(Server):
    """A server with a `clock` for the test to move."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.clock = Clock(self.folder / "clock")

    def command(self):
        build_server_site()
        return [sys.executable, "-m", "tests.support.clock", self.clock.file]


class FileServer(Process):
    """The static edition under a sub-path, on Python's own file server."""

    path = SUB_PATH

    def __init__(self, files=None):
        super().__init__()
        self.files = files or static_site()

    def command(self):
        place = [str(self.port), "--bind", "127.0.0.1", "--directory", self.files]
        return [sys.executable, "-m", "http.server", *place]


@cache
@one_at_a_time("build")
def build_server_site():
    return server_site()


@cache
@one_at_a_time("build")
def static_site():
    return build_site("static", {"REFLEX_FRONTEND_PATH": SUB_PATH}) / "build" / "client"
