"""The last steps of a build: the service worker, and what Reflex leaves undone."""

import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path

from .export_zip import NO_JEKYLL

WORKER_SOURCE = Path("offline/service_worker.js")
# The shell that opens any address. Reflex writes it after this step.
FALLBACK_PAGE = "404.html"
TABLE_FILE = "assets/table-"
LANGUAGE_FILE = re.compile(r"assets/language-(\w+)\.")


def finish_site(site: Path, frontend_path: str) -> None:
    worker = (site / WORKER_SOURCE).read_text(encoding="utf-8")
    _drop_sources(site)
    # Reflex compresses text only.
    for wasm in site.rglob("*.wasm"):
        wasm.with_suffix(".wasm.gz").write_bytes(gzip.compress(wasm.read_bytes(), mtime=0))
    (site / NO_JEKYLL).touch()
    release = _describe_release(site, frontend_path.strip("/")) | {"tables": _pack_tables(site)}
    script = f"const RELEASE = {json.dumps(release)};\n{worker}"
    (site / "sw.js").write_text(script, encoding="utf-8")


def _pack_tables(site: Path) -> str:
    """The generator's hundreds of tables in one file, which spares the worker as many requests."""
    texts = {
        path.relative_to(site).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(site.glob(f"{TABLE_FILE}*.js"))
    }
    pack = json.dumps(texts, ensure_ascii=False).encode()
    name = f"assets/packed-tables-{hashlib.sha256(pack).hexdigest()[:8]}.json"
    (site / name).write_bytes(pack)
    (site / f"{name}.gz").write_bytes(gzip.compress(pack, mtime=0))
    return name


def _drop_sources(site: Path) -> None:
    """Vite has bundled these, but also copies all of assets/ as it is."""
    for source in Path("assets").rglob("*"):
        if source.suffix in {".js", ".css"}:
            (site / source.relative_to("assets")).unlink(missing_ok=True)
    for folder in site.iterdir():
        if folder.is_dir() and not any(path.is_file() for path in folder.rglob("*")):
            shutil.rmtree(folder)


def _describe_release(site: Path, prefix: str) -> dict[str, object]:
    # Under a sub-path, the prerendered pages are already in its folder, and the rest moves there.
    files = {
        path.relative_to(site).as_posix().removeprefix(f"{prefix}/"): path
        for path in sorted(site.rglob("*"), key=lambda path: path.is_relative_to(site / prefix))
        if path.is_file()
    }
    cached = sorted(
        name
        for name in files
        if (name.startswith(("assets/", "icons/", "manifest.")) and not name.endswith(".gz"))
        or name.endswith("index.html")
    )
    digest = hashlib.sha256()
    for name in cached:
        digest.update(name.encode() + files[name].read_bytes())
    languages = {name: found[1] for name in cached if (found := LANGUAGE_FILE.match(name))}
    singles = [name for name in cached if name not in languages and not name.startswith(TABLE_FILE)]
    return {
        "id": digest.hexdigest()[:16],
        # Every page names the router's manifest, whose own name changes with any script.
        "marker": next(name for name in cached if name.startswith("assets/manifest-")),
        "fallback": FALLBACK_PAGE,
        "files": [*singles, FALLBACK_PAGE],
        "languages": languages,
    }
