"""A clean stop. Granian waits for every connection to end, and a page's socket never would."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

GOING_AWAY = 1001
# For sockets to close and requests to finish. A peer that has vanished would take minutes.
GRACE_SECONDS = 5


class ClosableSockets:
    """An ASGI app whose sockets can be told that their peers have left."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._closing = False
        self._listening: set[asyncio.Task[Any]] = set()
        self._open: set[asyncio.Future[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
        elif self._closing:
            await send({"type": "websocket.close", "code": GOING_AWAY})
        else:
            closed = asyncio.get_running_loop().create_future()
            self._open.add(closed)
            try:
                await self._app(scope, lambda: self._receive(receive), send)
            finally:
                self._open.remove(closed)
                closed.set_result(None)

    async def close(self) -> None:
        self._closing = True
        for listening in self._listening:
            listening.cancel()
        if self._open:
            await asyncio.wait(self._open, timeout=GRACE_SECONDS / 2)

    async def _receive(self, receive: Receive) -> Message:
        if not self._closing and (listening := asyncio.current_task()):
            self._listening.add(listening)
            try:
                return await receive()
            except asyncio.CancelledError:
                # Only the cancellation from `close` stands for a message.
                if not self._closing or listening.uncancel():
                    raise
            finally:
                self._listening.remove(listening)
        return {"type": "websocket.disconnect", "code": GOING_AWAY}


async def serve_until_signalled(server: Any, sockets: ClosableSockets) -> None:
    """Run Granian's embedded `server` until SIGTERM or Ctrl-C."""
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(signalled.set))
    serving = asyncio.create_task(server.serve())
    serving.add_done_callback(lambda _: signalled.set())
    await signalled.wait()
    await sockets.close()
    server.stop()
    with suppress(TimeoutError):
        await asyncio.wait_for(serving, GRACE_SECONDS / 2)
