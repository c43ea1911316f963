"""What ships, checked with no new build. `make test-install` installs it as a user would."""

import json
import re
import subprocess
import sys
import tarfile
import urllib.request
import zipfile

import pytest

from matchflip_app.bridge import packages
from matchflip_app.bridge.npm_lock import LOCKS
from matchflip_app.hosting.build import build_sources
from matchflip_app.hosting.bun import BUN_VERSION
from tests.support.locks import ROOT
from tests.support.servers import Server, build_server_site
from tests.support.sockets import Tab

FOR_THE_WHEEL = {"LICENSE", "README.md", "hatch_build.py", "pyproject.toml"}
NEEDED = FOR_THE_WHEEL | {source.relative_to(ROOT).as_posix() for source in build_sources()}


def build(target, folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.iterdir())


def test_the_source_archive_holds_all_that_the_build_reads(tmp_path):
    with tarfile.open(build("sdist", tmp_path)) as archive:
        assert NEEDED - {name.partition("/")[2] for name in archive.getnames()} == set()


def test_the_image_is_given_all_that_the_build_reads_and_the_same_bun():
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text("utf-8"), re.MULTILINE)
    assert {name.partition("/")[0] for name in NEEDED} - set(let_in) == set()
    assert f"oven/bun:{BUN_VERSION}-" in (ROOT / "Dockerfile").read_text("utf-8")


@pytest.mark.slow
def test_the_wheel_holds_the_whole_package_and_serves_with_no_tools(tmp_path):
    build_server_site()
    with zipfile.ZipFile(build("wheel", tmp_path)) as wheel:
        wheel.extractall(tmp_path)
    files = [path for path in (ROOT / "matchflip_app").rglob("*.*") if path.suffix != ".pyc"]
    assert [path for path in files if not (tmp_path / path.relative_to(ROOT)).exists()] == []
    (tmp_path / "matchflip_app/site/build/client/mark.txt").write_text("The wheel's own")
    with Server(PYTHONPATH=tmp_path, PATH="") as server, Tab(server.url) as tab:
        assert urllib.request.urlopen(f"{server.url}/mark.txt").read() == b"The wheel's own"
        assert tab.act("open")["turnable"] == 2


def test_the_npm_lock_has_each_package_that_the_scripts_import():
    locked = json.loads((LOCKS / "package.json").read_text("utf-8"))["devDependencies"]
    missing = set(packages.ALL) - {f"{name}@{version}" for name, version in locked.items()}
    assert missing == set(), "Run `make lock`."


@pytest.mark.slow
def test_the_build_installs_the_locked_npm_versions_and_no_others():
    def versions(folder):
        return set(re.findall(r': \["([^"]+)"', (folder / "bun.lock").read_text("utf-8")))

    build_server_site()
    assert "react" in {version.rpartition("@")[0] for version in versions(LOCKS)}
    assert versions(ROOT / ".cache" / "web" / "server") == versions(LOCKS), "Run `make lock`."


def test_no_lock_names_a_registry():
    for lock in [ROOT / "requirements.txt", *LOCKS.iterdir()]:
        assert "://" not in lock.read_text("utf-8"), lock.name
