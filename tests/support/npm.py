"""npm packages that only tests and scripts need, installed on first use."""

import subprocess

from matchflip_app.hosting.bun import bun_environment, find_bun
from tests.support.locks import ROOT, one_at_a_time


def node_modules(name, *requirements):
    """A folder with the packages given as name@version."""
    home = ROOT / ".cache" / "npm" / name
    stamp, wanted = home / "installed", " ".join(requirements)
    with one_at_a_time("npm"):
        if not stamp.exists() or stamp.read_text() != wanted:
            home.mkdir(parents=True, exist_ok=True)
            (home / "package.json").write_text("{}")
            add = [find_bun(), "add", *requirements]
            subprocess.run(add, cwd=home, env=bun_environment(), check=True, capture_output=True)
            stamp.write_text(wanted)
    return home / "node_modules"


def npm_package(requirement):
    """The folder of a package given as name@version."""
    return node_modules(requirement.replace("/", "_"), requirement) / requirement.rpartition("@")[0]
