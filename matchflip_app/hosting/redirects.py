"""Redirects that work behind an HTTPS proxy."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class SchemelessRedirects:
    """Starlette sends `/daily` on to `http://…/daily/`, whichever scheme the browser used."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_without_scheme(message: Message) -> None:
            if message["type"] == "http.response.start" and 300 <= message["status"] < 400:
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    headers["location"] = headers["location"].removeprefix("http:")
            await send(message)

        await self._app(scope, receive, send_without_scheme if scope["type"] == "http" else send)
