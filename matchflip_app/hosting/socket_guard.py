"""Keeps one visitor's sockets from taking the process away from everyone else.

The counts are this process's own, since it is this process's time that they protect.
"""

import asyncio
import time
from dataclasses import dataclass, field

from reflex.utils.exec import is_prod_mode
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .origins import is_allowed_origin
from .services import visitor_of_scope
from .settings import settings

# A class of 35 behind one address, with a few tabs each, fits within a visitor's limits.
SOCKETS_PER_VISITOR = 140
VISITOR_EVENTS_PER_SECOND, VISITOR_BURST = 80, 200
SOCKET_EVENTS_PER_SECOND, SOCKET_BURST = 15, 60
# What opening a socket costs, and how much text is read for one event's worth.
EVENTS_PER_SOCKET = 4
CHARACTERS_PER_EVENT = 2000
LONGEST_WAIT_TO_OPEN_SECONDS = 5
POLICY_VIOLATION = 1008


class Pace:
    """A token bucket that answers with a wait, so that events are slowed and never dropped."""

    __slots__ = ("_burst", "_paid_until", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._paid_until = rate, burst, 0.0

    def debt(self) -> float:
        """Seconds until the bucket is full again."""
        return max(0.0, self._paid_until - time.monotonic())

    def wait(self) -> float:
        return max(0.0, self.debt() - self._burst / self._rate)

    def spend(self, events: float) -> float:
        self._paid_until = time.monotonic() + self.debt() + events / self._rate
        return self.wait()


@dataclass
class Visitor:
    sockets: int = 0
    pace: Pace = field(default_factory=lambda: Pace(VISITOR_EVENTS_PER_SECOND, VISITOR_BURST))


class SocketGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._visitors: dict[str, Visitor] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        address = visitor_of_scope(scope)
        visitor = self._visitors.get(address) or Visitor()
        if (
            visitor.sockets >= SOCKETS_PER_VISITOR
            or visitor.pace.wait() > LONGEST_WAIT_TO_OPEN_SECONDS
            or not is_allowed_origin(scope, settings(), any_port=not is_prod_mode())
        ):
            await send({"type": "websocket.close", "code": POLICY_VIOLATION})
            return
        self._visitors[address] = visitor
        visitor.sockets += 1
        try:
            await asyncio.sleep(visitor.pace.spend(EVENTS_PER_SOCKET))
            await self._app(scope, _paced(receive, visitor), send)
        finally:
            visitor.sockets -= 1
            self._forget(address)

    def _forget(self, address: str) -> None:
        """Not before its debt is paid, or reconnecting would clear that."""
        visitor = self._visitors.get(address)
        if visitor is None or visitor.sockets:
            return
        if debt := visitor.pace.debt():
            asyncio.get_running_loop().call_later(debt, self._forget, address)
        else:
            del self._visitors[address]


def _paced(receive: Receive, visitor: Visitor) -> Receive:
    own = Pace(SOCKET_EVENTS_PER_SECOND, SOCKET_BURST)

    async def paced_receive() -> Message:
        message = await receive()
        if message["type"] == "websocket.receive":
            events = (
                1 + len(message.get("text") or message.get("bytes") or "") // CHARACTERS_PER_EVENT
            )
            if wait := max(own.spend(events), visitor.pace.spend(events)):
                await asyncio.sleep(wait)
        return message

    return paced_receive
