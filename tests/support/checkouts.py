"""Copies of the project, for tests that change it or build it as a user would."""

import shutil
import subprocess
import sys

from matchflip_app.hosting.bun import bun_environment
from tests.support.npm import ROOT
from tests.support.servers import SETTINGS


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def copy_checkout(folder):
    """A repository with the working tree as its one commit."""
    for name in git(ROOT, "ls-files", "-co", "--exclude-standard").splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Copy")
    return folder


def reflex_environment(**variables):
    return {n: v for n, v in bun_environment().items() if not n.startswith(SETTINGS)} | variables


def export(checkout, **variables):
    """Run a plain `reflex export`, and return its frontend.zip."""
    command = [sys.executable, "-m", "reflex", "export"]
    subprocess.run(command, cwd=checkout, env=reflex_environment(**variables), check=True)
    return checkout / "frontend.zip"
