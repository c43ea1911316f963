"""While Redis is down no event can run, so pages are kept off the socket until it is back.

A page without a socket says so, retries with growing pauses, and sends all that the server needs
when it connects. One with a socket that fails every event would do none of these.
"""

import asyncio
import logging
from typing import Any

import reflex as rx
from redis import exceptions
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ..bridge.sockets import drop_connection
from ..services.outages import heartbeat

log = logging.getLogger(__name__)


def guard_against_redis_outages(app: rx.App) -> None:
    other_failures: Any = app.backend_exception_handler
    drops: set[asyncio.Task[None]] = set()

    def handle_failure(exception: Exception) -> None:
        if not isinstance(exception, exceptions.ConnectionError | exceptions.TimeoutError):
            return other_failures(exception)
        drop = asyncio.create_task(drop_connection(app))
        drops.add(drop)
        drop.add_done_callback(drops.discard)
        return None

    transformers: Any = app.api_transformer
    app.backend_exception_handler = handle_failure
    app.api_transformer = [SocketGate, *transformers]


def _asks_about_sockets(scope: Scope) -> bool:
    """A page that gets an answer to this, and no socket, says that its network blocks sockets."""
    return scope.get("path") == "/ping" and scope["query_string"] == b"sockets"


class SocketGate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._was_up = True

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not await self._redis_is_up():
            await send({"type": "websocket.close"})
        elif _asks_about_sockets(scope) and not self._was_up:
            await Response(status_code=503)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _redis_is_up(self) -> bool:
        # A beat also tells this process of an outage that has just ended, before any tap comes.
        is_up = await heartbeat().beat()
        if is_up != self._was_up:
            log.warning("Redis is back." if is_up else "Redis is down.")
            self._was_up = is_up
        return is_up
