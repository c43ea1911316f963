"""The security and caching headers of every response."""

from urllib.parse import urlsplit, urlunsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# React Router starts from inline scripts, and the engine's WebAssembly is read from a blob.
CONTENT_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; connect-src 'self' blob:; "
    "media-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = {
    "content-security-policy": CONTENT_POLICY,
    "permissions-policy": "camera=(), geolocation=(), microphone=(self)",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}


class ResponseHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                # `/daily` is sent to `/daily/`, and a proxy may have another scheme and host.
                if "location" in headers:
                    target = urlsplit(headers["location"])
                    path = "/" + target.path.lstrip("/")
                    headers["location"] = urlunsplit(("", "", path, target.query, ""))
                # A file under /assets/ is named after its content.
                lasting = scope["path"].startswith("/assets/") and message["status"] < 400
                headers.setdefault(
                    "cache-control", "max-age=31536000, immutable" if lasting else "no-cache"
                )
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
