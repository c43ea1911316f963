"""A socket that the server can end, even if its peer neither reads nor writes."""

import asyncio
from contextlib import suppress
from typing import Any

from starlette.types import Message, Receive, Send

__all__ = ["GOING_AWAY", "ClosableSocket"]

GOING_AWAY = 1001
# A message waits only once the system's buffers are full of others that were never read.
STALL_SECONDS = 5
GOODBYE_SECONDS = 1


class ClosableSocket:
    """It ends itself when its peer stops reading, since Engine.IO would queue for it for ever."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._has_ended = False
        self._waiting: set[asyncio.Task[Any]] = set()
        self._sending: Message | None = None
        self._watch(None)

    async def receive(self) -> Message:
        message = await self._unless_ended(self._receive)
        return message or {"type": "websocket.disconnect", "code": GOING_AWAY}

    async def send(self, message: Message) -> None:
        self._sending = message
        try:
            await self._unless_ended(self._send, message)
        finally:
            self._sending = None

    def end(self) -> None:
        """To the app, the peer has left."""
        if not self._has_ended:
            self._has_ended = True
            for task in self._waiting:
                task.cancel()

    async def release(self) -> None:
        """For when the app has returned."""
        self._watching.cancel()
        if self._has_ended:
            # Granian's own goodbye would wait to be read. One that is given up drops the peer.
            with suppress(TimeoutError):
                async with asyncio.timeout(GOODBYE_SECONDS):
                    await self._send({"type": "websocket.close", "code": GOING_AWAY})

    async def _unless_ended(self, call: Any, *arguments: Message) -> Message | None:
        if self._has_ended or not (task := asyncio.current_task()):
            return None
        self._waiting.add(task)
        try:
            return await call(*arguments)
        except asyncio.CancelledError:
            # Only the cancellation from `end` stands for an answer.
            if not self._has_ended or task.uncancel():
                raise
            return None
        finally:
            self._waiting.remove(task)

    def _watch(self, seen: Message | None) -> None:
        """Looking now and then costs a tap nothing, where a timeout on each message would."""
        if seen is not None and seen is self._sending:
            self.end()
        else:
            loop = asyncio.get_running_loop()
            self._watching = loop.call_later(STALL_SECONDS, self._watch, self._sending)
