"""Finding bun, which Reflex builds the frontend with."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from ..services.errors import StartError

BUN_VERSION = "1.4.4"
BUN_NAME = "bun.exe" if os.name == "nt" else "bun"


def find_bun() -> Path:
    """A recent bun from PATH, or else one that is installed into the user's cache once."""
    on_path = shutil.which("bun")
    if on_path and _is_recent(Path(on_path)):
        return Path(on_path)
    cached = user_cache_path("matchflip") / f"bun-{BUN_VERSION}" / BUN_NAME
    if not cached.exists():
        cached.parent.mkdir(parents=True, exist_ok=True)
        if not (_install_with_npm(cached) or _install_with_reflex(cached)):
            raise StartError(
                f"Could not install bun {BUN_VERSION}. Install bun or npm, and try again."
            )
    return cached


def bun_environment() -> dict[str, str]:
    """This process's environment, with bun on PATH and the user's own npm registry."""
    environment = dict(os.environ)
    environment["PATH"] = f"{find_bun().parent}{os.pathsep}{environment.get('PATH', '')}"
    npm = shutil.which("npm")
    if npm and "NPM_CONFIG_REGISTRY" not in environment:
        # Without this, Reflex probes registries of its own choosing.
        environment["NPM_CONFIG_REGISTRY"] = _output(npm, "config", "get", "registry")
    return environment


def _output(*command: str | Path) -> str:
    output = subprocess.run(command, capture_output=True, check=False).stdout
    return output.decode(errors="replace").strip()


def _is_recent(bun: Path) -> bool:
    def numbers(version: str) -> list[int]:
        return [int(part) for part in version.split(".") if part.isdigit()]

    try:
        return numbers(_output(bun, "--version")) >= numbers(BUN_VERSION)
    except OSError:
        return False


def _install_with_npm(target: Path) -> bool:
    npm = shutil.which("npm")
    if not npm:
        return False
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        _output(npm, "install", "--prefix", folder, "--ignore-scripts", f"bun@{BUN_VERSION}")
        # npm fetches a build for each kind of processor that this one might be.
        for build in sorted(Path(folder).glob(f"node_modules/@oven/*/bin/{BUN_NAME}")):
            if _is_recent(build):
                build.replace(target)
                return True
    return False


def _install_with_reflex(target: Path) -> bool:
    """Reflex's own installer needs no npm, but does need GitHub."""
    from reflex.utils import js_runtimes, path_ops

    try:
        js_runtimes.install_bun()
    except (Exception, SystemExit):
        return False
    installed = path_ops.get_bun_path()
    return installed is not None and bool(shutil.copy(installed, target))


def link_bun(folder: Path) -> None:
    """Put bun beside a virtual environment's `reflex`, which then needs nothing more."""
    link = folder / BUN_NAME
    link.unlink(missing_ok=True)
    link.symlink_to(find_bun())


if __name__ == "__main__":
    try:
        link_bun(Path(sys.argv[1]))
    except StartError as error:
        sys.exit(str(error))
