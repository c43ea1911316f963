"""The content security policy: what a page may load and run, and who may frame it."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html.parser import HTMLParser

__all__ = ["content_policy", "script_hashes"]


def content_policy(scripts: Sequence[str] = (), framers: Sequence[str] = ()) -> str:
    """`scripts` are the hashes of the inline scripts that may run."""
    sources = {
        "default-src": ["'self'"],
        "script-src": ["'self'", "'wasm-unsafe-eval'", *scripts],
        # Prerendered pages have `style` attributes.
        "style-src": ["'self'", "'unsafe-inline'"],
        "img-src": ["'self'", "data:", "blob:"],
        # The engine's WebAssembly is read from a blob.
        "connect-src": ["'self'", "blob:"],
        "media-src": ["'self'", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": framers or ["'none'"],
    }
    return "; ".join(" ".join([kind, *allowed]) for kind, allowed in sources.items())


def script_hashes(pages: Iterable[str]) -> list[str]:
    """Those of every inline script in these HTML pages, as a policy names them."""
    scripts = {script for page in pages for script in _InlineScripts(page).found if script}
    digests = (hashlib.sha256(script.encode()).digest() for script in scripts)
    return sorted(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)


class _InlineScripts(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self._is_inside = False
        self.feed(page)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_inside = tag == "script"
        if self._is_inside:
            self.found.append("")

    def handle_data(self, data: str) -> None:
        if self._is_inside:
            self.found[-1] += data

    def handle_endtag(self, tag: str) -> None:
        self._is_inside = False
