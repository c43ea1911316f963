"""Holding every build to the npm versions in locks/."""

import shutil
from pathlib import Path
from typing import Any

from reflex.constants import Bun
from reflex.plugins import Plugin

__all__ = ["LOCKS", "NpmLockPlugin"]

LOCKS = Path(__file__).parents[2] / "locks"


class NpmLockPlugin(Plugin):
    """Reflex installs from a folder that it rewrites at each build, so that one gets a copy."""

    def pre_compile(self, **context: Any) -> None:
        folder = Path(Bun.ROOT_LOCKFILE_DIR)
        folder.mkdir(exist_ok=True)
        for name in ("bun.lock", "package.json"):
            shutil.copyfile(LOCKS / name, folder / name)
