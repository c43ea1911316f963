"""Writes the npm lock in locks/. `make lock` runs it.

With `--upgrade` every indirect package moves to its newest version. Otherwise only what must moves.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from matchflip_app.bridge.npm_lock import LOCKS
from matchflip_app.hosting.build import CHECKOUT, server_site
from matchflip_app.hosting.bun import bun_environment, find_bun

# With none, bun asks the registry of whoever installs.
DOWNLOAD_ADDRESS = re.compile(r'"https?://[^"]*"')


def wanted_packages() -> str:
    """Only a build tells what Reflex and the components ask for."""
    server_site()
    written = (CHECKOUT / ".cache" / "web" / "server" / "package.json").read_text("utf-8")
    return json.dumps(json.loads(written), indent=2) + "\n"


def resolved(packages: str, upgrade: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "package.json").write_text(packages, "utf-8")
        if not upgrade:
            shutil.copy(LOCKS / "bun.lock", folder)
        install = [find_bun(), "install", "--lockfile-only"]
        subprocess.run(install, cwd=folder, env=bun_environment(), check=True)
        return DOWNLOAD_ADDRESS.sub('""', Path(folder, "bun.lock").read_text("utf-8"))


if __name__ == "__main__":
    wanted = wanted_packages()
    lock = resolved(wanted, upgrade="--upgrade" in sys.argv)
    (LOCKS / "package.json").write_text(wanted, "utf-8")
    (LOCKS / "bun.lock").write_text(lock, "utf-8")
