"""Keeps one visitor's sockets from taking the process away from everyone else.

The counts are this process's own, since it is this process's time that they protect.
"""

import asyncio
from contextlib import closing

from reflex.utils.exec import is_prod_mode
from starlette.types import ASGIApp, Receive, Scope, Send

from ..services.schools import classes_of
from ..services.settings import settings
from ..store.visitors import visitor_address
from .origins import is_allowed_origin
from .pace import POLICY_VIOLATION, PacedSocket, Visitor

# For each class behind the address.
SOCKETS_PER_VISITOR = 140
# Three classes that connect at once all get in. Any more try again.
LONGEST_WAIT_TO_OPEN_SECONDS = 6
REFUSAL = {"type": "websocket.close", "code": POLICY_VIOLATION}


def visitor_of_scope(scope: Scope) -> str:
    lines = [value for name, value in scope.get("headers", ()) if name == b"x-forwarded-for"]
    peer = (scope.get("client") or [""])[0]
    return visitor_address(peer, b",".join(lines).decode("latin-1"), settings().trusted_proxies)


class SocketGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._visitors: dict[str, Visitor] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        address, classes = visitor_of_scope(scope), classes_of(settings())
        visitor = self._visitors.get(address) or Visitor(classes)
        if (
            visitor.sockets >= SOCKETS_PER_VISITOR * classes
            or visitor.is_shut_out
            or visitor.wait_to_open() > LONGEST_WAIT_TO_OPEN_SECONDS
            or not is_allowed_origin(scope, settings(), any_port=not is_prod_mode())
        ):
            await send(REFUSAL)
            return
        self._visitors[address] = visitor
        try:
            await asyncio.sleep(visitor.open())
            if visitor.is_shut_out:
                await send(REFUSAL)
                return
            with closing(PacedSocket(receive, visitor)) as socket:
                await self._app(scope, socket.receive, send)
        finally:
            visitor.sockets -= 1
            self._forget(address)

    def _forget(self, address: str) -> None:
        """Not before its debt is paid, or reconnecting would clear that."""
        visitor = self._visitors.get(address)
        if visitor is None or visitor.sockets:
            return
        if debt := visitor.debt():
            asyncio.get_running_loop().call_later(debt + 1, self._forget, address)
        else:
            del self._visitors[address]
