"""npm packages that only tests and scripts need, installed on first use."""

import subprocess
from pathlib import Path

from matchflip_app.hosting.bun import bun_environment, find_bun

ROOT = Path(__file__).parents[2]


def npm_package(requirement):
    """The folder of a package given as name@version."""
    home = ROOT / ".cache" / "npm" / requirement.replace("/", "_")
    package = home / "node_modules" / requirement.rpartition("@")[0]
    if not package.exists():
        home.mkdir(parents=True, exist_ok=True)
        (home / "package.json").write_text("{}")
        subprocess.run(
            [find_bun(), "add", requirement],
            cwd=home,
            env=bun_environment(),
            check=True,
            capture_output=True,
        )
    return package
