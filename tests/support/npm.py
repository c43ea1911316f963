"""npm packages that only tests and scripts need, installed on first use."""

import subprocess

from matchflip_app.hosting.bun import bun_environment, find_bun
from tests.support.locks import ROOT, one_at_a_time


def npm_package(requirement):
    """The folder of a package given as name@version."""
    home = ROOT / ".cache" / "npm" / requirement.replace("/", "_")
    with one_at_a_time("npm"):
        if not (home / "installed").exists():
            home.mkdir(parents=True, exist_ok=True)
            (home / "package.json").write_text("{}")
            add = [find_bun(), "add", requirement]
            subprocess.run(add, cwd=home, env=bun_environment(), check=True, capture_output=True)
            (home / "installed").touch()
    return home / "node_modules" / requirement.rpartition("@")[0]
