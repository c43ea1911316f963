"""Building the frontend from a checkout, when its sources have changed."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from ..bridge.edition import SAME_ORIGIN_FLAG
from ..services.errors import StartError
from .bun import bun_environment

PACKAGE = Path(__file__).parents[1]
CHECKOUT = PACKAGE.parent
# Where a wheel carries the built frontend.
BUNDLED_SITE = PACKAGE / "site"
# The server's own modules never reach the browser.
SERVER_ONLY = ("hosting", "llm", "services", "store")


def server_site() -> Path:
    """A folder with the server edition, laid out as Reflex's web folder is."""
    if BUNDLED_SITE.exists():
        return BUNDLED_SITE
    return build_site("server", {SAME_ORIGIN_FLAG: "1"})


def build_site(name: str, variables: Mapping[str, str]) -> Path:
    """Run `reflex export` with `variables` set, unless its result is already there."""
    site = CHECKOUT / ".cache" / "sites" / name
    stamp = site / "sources.sha256"
    fingerprint = _fingerprint(variables)
    if stamp.exists() and stamp.read_text("utf-8") == fingerprint:
        return site
    print("Building Match Flip. The first time takes about a minute.", flush=True)
    web = CHECKOUT / ".cache" / "web" / name
    _export(web, variables)
    shutil.rmtree(site, ignore_errors=True)
    for part in ("build/client", "backend"):
        shutil.copytree(web / part, site / part)
    stamp.write_text(fingerprint, "utf-8")
    return site


def build_sources() -> list[Path]:
    """The files that the frontend is made from."""
    return [
        CHECKOUT / "rxconfig.py",
        CHECKOUT / "requirements.txt",
        CHECKOUT / "locks" / "bun.lock",
        CHECKOUT / "locks" / "package.json",
        *(CHECKOUT / "assets").rglob("*.*"),
        *PACKAGE.glob("messages/*.po"),
        *PACKAGE.glob("subjects/**/*.txt"),
        *PACKAGE.glob("nouns/**/*.txt"),
        *(p for p in PACKAGE.rglob("*.py") if p.relative_to(PACKAGE).parts[0] not in SERVER_ONLY),
    ]


def _fingerprint(variables: Mapping[str, str]) -> str:
    digest = hashlib.sha256(repr(sorted(variables.items())).encode())
    for source in sorted(build_sources()):
        digest.update(source.relative_to(CHECKOUT).as_posix().encode() + source.read_bytes())
    return digest.hexdigest()


def _export(web: Path, variables: Mapping[str, str]) -> None:
    environment = bun_environment()
    for inherited in ("REFLEX_API_URL", "REFLEX_FRONTEND_PATH", "REFLEX_REDIS_URL"):
        environment.pop(inherited, None)
    environment |= {
        "REFLEX_WEB_WORKDIR": str(web),
        "REFLEX_STATES_WORKDIR": str(web.with_name("states")),
        **variables,
    }
    web.parent.mkdir(parents=True, exist_ok=True)
    log = web.with_suffix(".log")
    with log.open("wb") as output:
        export = subprocess.run(
            [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"],
            cwd=CHECKOUT,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            check=False,
        )
    if export.returncode != 0:
        raise StartError(f"The frontend did not build. The reason is in {log}")
