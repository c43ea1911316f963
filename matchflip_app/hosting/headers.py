"""The security and caching headers of every response."""

from urllib.parse import urlsplit, urlunsplit

from reflex.constants import Dirs
from reflex.utils.prerequisites import get_web_dir
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..services.settings import settings
from .content_policy import content_policy, script_hashes
from .short_links import PAGE as SHORT_LINK_PAGE

# For what is not a page, such as a worker's script.
CONTENT_POLICY = content_policy()
SECURITY_HEADERS = {
    "content-security-policy": CONTENT_POLICY,
    "permissions-policy": "camera=(), geolocation=(), microphone=(self)",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}


def _page_headers() -> dict[str, str]:
    """Pages start from inline scripts, which change with each build."""
    built = [page.read_text("utf-8") for page in (get_web_dir() / Dirs.STATIC).rglob("*.html")]
    scripts, framers = script_hashes([*built, SHORT_LINK_PAGE.template]), settings().embed_origins
    headers = SECURITY_HEADERS | {"content-security-policy": content_policy(scripts, framers)}
    if framers:
        # It cannot name a site.
        del headers["x-frame-options"]
    return headers


class ResponseHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._for_pages = _page_headers()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # A file under /assets/ is named after its content.
                lasting = scope["path"].startswith("/assets/") and message["status"] < 400
                # "Not modified" has no type, and its headers replace those of the stored page.
                is_page = not lasting and "html" in headers.get("content-type", "html")
                headers.update(self._for_pages if is_page else SECURITY_HEADERS)
                # `/daily` is sent to `/daily/`, and a proxy may have another scheme and host.
                if "location" in headers:
                    target = urlsplit(headers["location"])
                    path = "/" + target.path.lstrip("/")
                    headers["location"] = urlunsplit(("", "", path, target.query, ""))
                headers.setdefault(
                    "cache-control", "max-age=31536000, immutable" if lasting else "no-cache"
                )
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
