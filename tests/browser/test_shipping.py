"""Each way of getting the game onto a machine, tried as its user would."""

import os
import signal
import subprocess
import sys
import tomllib
import venv
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.checkouts import copy_checkout, export, git, reflex_environment
from tests.support.network import Network
from tests.support.player import Player
from tests.support.servers import FileServer, Process, Server
from tests.support.services import free_port

pytestmark = [pytest.mark.install, pytest.mark.timeout(1200)]

PIP = [sys.executable, "-m", "pip", "--quiet"]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = copy_checkout(tmp_path_factory.mktemp("checkout"))
    yield folder
    assert git(folder, "status", "--porcelain") == ""


def expect_to_play_on_a_server(page, url):
    page.goto(url)
    expect(page.locator('[data-host="live"][data-on-device="false"]')).to_be_attached(
        timeout=90_000
    )
    Player(page).move()


def download_requirements(checkout, folder):
    """Once, where pip would ask the index for each of them for the build and again after it."""
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))
    wanted = ["-r", checkout / "requirements.txt", *project["build-system"]["requires"]]
    subprocess.run([*PIP, "wheel", "--wheel-dir", folder, *wanted], check=True)
    return folder


class Installed(Server):
    def __init__(self, environment):
        super().__init__(PYTHONPATH="", PATH="")
        self._environment = environment

    def command(self):
        return [self._environment / "bin" / "matchflip"]


class Development(Process):
    def __init__(self, checkout):
        super().__init__()
        # In a process group of its own, so that its children can be stopped with it.
        self.launch = {"cwd": checkout, "start_new_session": True}
        self.environment = reflex_environment(MATCHFLIP_DATA_DIR=str(self.folder))

    @property
    def url(self):
        return f"http://localhost:{self.port}"

    def command(self):
        ports = ["--frontend-port", str(self.port), "--backend-port", str(free_port())]
        return [sys.executable, "-m", "reflex", "run", *ports]

    def kill(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def test_installed_from_a_git_url_it_serves_behind_a_proxy_with_no_tools(page, checkout, tmp_path):
    venv.create(tmp_path)
    wheels = download_requirements(checkout, tmp_path / "wheels")
    install = [*PIP, "--python", tmp_path, "install", "--no-index", "--find-links", wheels]
    # As a variable, it also reaches the pip that fills the build's own environment.
    environment = os.environ | {"PIP_COMPILE": "false"}
    subprocess.run([*install, f"git+{checkout.as_uri()}"], env=environment, check=True)
    with Installed(tmp_path) as server, Network(server.url) as proxy:
        expect_to_play_on_a_server(page, proxy.url)


def test_reflex_run_serves_the_game_for_development(new_page, checkout):
    with Development(checkout) as server:
        page = new_page(orbs=True, reduced_motion="reduce")
        page.goto(server.url, timeout=90_000)
        expect(page.locator("[data-orbs]")).to_be_attached(timeout=90_000)
        expect_to_play_on_a_server(page, server.url)


def test_an_export_with_a_backends_address_plays_on_that_backend(page, checkout, tmp_path):
    frontend = FileServer(tmp_path)
    frontend.path = ""
    with Server(MATCHFLIP_ALLOWED_ORIGINS=frontend.url) as backend:
        with zipfile.ZipFile(export(checkout, REFLEX_API_URL=backend.url)) as files:
            files.extractall(tmp_path)
        # Without it, GitHub Pages drops every file whose name begins with "_".
        assert (tmp_path / ".nojekyll").exists()
        with frontend:
            expect_to_play_on_a_server(page, frontend.url)
