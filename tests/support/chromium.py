"""A Chromium to test with: the system's, or else Playwright's own, or else one to install."""

import shutil
import subprocess
import sys

from tests.support.locks import one_at_a_time
from tests.support.services import install_package, system_program

# WebGL in software, for machines that have no graphics card.
ARGUMENTS = ["--enable-unsafe-swiftshader", "--disable-background-networking"]
WHOLE_BROWSERS = ["chromium", "google-chrome"]
# Playwright's own default: the same engine, at half the cost of a profile and its window.
SHELL = "chromium-headless-shell"


def launch_chromium(playwright, prefer_shell=False):
    names = [SHELL] * prefer_shell + WHOLE_BROWSERS
    with one_at_a_time("system"):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None and not _install_with_playwright():
            if prefer_shell:
                install_package(SHELL)
            path = (prefer_shell and shutil.which(SHELL)) or system_program("chromium", "chromium")
    return playwright.chromium.launch(executable_path=path, args=ARGUMENTS)


def _install_with_playwright():
    command = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
