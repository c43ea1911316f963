"""Building the frontend from a checkout, when its sources have changed."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from ..bridge.edition import SAME_ORIGIN_FLAG
from ..rules.boards import tables
from ..services.errors import StartError
from .bun import bun_environment

PACKAGE = Path(__file__).parents[1]
CHECKOUT = PACKAGE.parent
# Where a wheel carries the built frontend.
BUNDLED_SITE = PACKAGE / "site"
# The server's own modules never reach the browser.
SERVER_ONLY = ("hosting", "llm", "services", "store")
TABLES_FILE = "tables.json"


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
    save_tables(site)
    stamp.write_text(fingerprint, "utf-8")
    return site


def save_tables(site: Path) -> None:
    """The generator's tables take seconds to make, which would slow a server's first players."""
    texts = {name: tables.table(name).decode() for name in tables.TABLE_NAMES}
    (site / TABLES_FILE).write_text(json.dumps(texts, ensure_ascii=False), "utf-8")


def load_tables(site: Path) -> None:
    for name, text in json.loads((site / TABLES_FILE).read_bytes()).items():
        tables.add(name, text)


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
