"""A clean stop. Granian waits for every connection to end, and a page's socket never would."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Callable
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from .closable_socket import GOING_AWAY, ClosableSocket

# For sockets to close and requests to finish. A peer that has vanished would take minutes.
GRACE_SECONDS = 5
# Docker, the least patient of service managers, kills after 10.
DEADLINE_SECONDS = 8

logger = logging.getLogger("matchflip")


class ClosableSockets:
    """An ASGI app whose sockets can be told that their peers have left."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._closing = False
        self._open: dict[ClosableSocket, asyncio.Future[None]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
        elif self._closing:
            await send({"type": "websocket.close", "code": GOING_AWAY})
        else:
            socket = ClosableSocket(receive, send)
            self._open[socket] = asyncio.get_running_loop().create_future()
            try:
                await self._app(scope, socket.receive, socket.send)
            finally:
                await socket.release()
                self._open.pop(socket).set_result(None)

    async def close(self) -> None:
        self._closing = True
        for socket in self._open:
            socket.end()
        if self._open:
            await asyncio.wait(self._open.values(), timeout=GRACE_SECONDS / 2)


async def serve_until_signalled(
    server: Any, sockets: ClosableSockets, on_signal: Callable[[], None] = lambda: None
) -> None:
    """Run Granian's embedded `server` until SIGTERM or Ctrl-C."""
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()

    def stop(*_: object) -> None:
        on_signal()
        if not loop.is_closed():
            loop.call_soon_threadsafe(signalled.set)

    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, stop)
    serving = asyncio.create_task(server.serve())
    serving.add_done_callback(lambda _: signalled.set())
    await signalled.wait()
    await sockets.close()
    server.stop()
    await asyncio.wait([serving], timeout=GRACE_SECONDS / 2)
    if serving.done():
        serving.result()


def start_deadline() -> None:
    """End the process soon, even if a task ignores its cancellation or a thread never returns."""

    def give_up() -> None:
        logger.warning("Stopped with work unfinished after %s s.", DEADLINE_SECONDS)
        os._exit(0)

    deadline = threading.Timer(DEADLINE_SECONDS, give_up)
    deadline.daemon = True
    deadline.start()
