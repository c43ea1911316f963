"""What a host's tab and a racer's have in common. A race is with its keeper, and in no State."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import reflex as rx

from ..bridge import sockets
from ..bridge.state_access import start_task, unproxied
from ..rules.game import Plain, Step, read_action
from ..store.daily_tables import PATIENCE_SECONDS
from ..store.database import DatabaseDownError
from ..store.races.watch import Lookout
from .game import GameState, now_ms

__all__ = ["RaceTabState", "in_outage", "patience_for", "showing"]

# How soon a tab asks again of a database that has failed it.
RETRY_MS = 2000


class RaceTabState(GameState, mixin=True):
    """The page's address names the race and the browser's secret the player, so a tab that loses
    this State, or its whole process, loses nothing.
    """

    _player: str = ""
    _code: str = ""

    async def _keep_up(self, socket: str) -> None:
        """Call `_catch_up` whenever there is news, for as long as the tab stays in its race."""
        raise NotImplementedError

    def _awaited(self) -> object:
        """What `_keep_up` is about. When that changes, it starts again."""
        return self._code

    async def _advance(self, action: Plain, lookout: Lookout | None = None) -> Step:
        raise NotImplementedError

    @rx.event
    async def act(self, action: Any = None) -> Any:
        """Take one action from the browser, on the way to a race or in it."""
        action, awaited = read_action(action), self._awaited()
        opening = action["type"] == "open"
        if opening:
            self._forget_page()
            # The task that slept until a deadline may have died with its process.
            self._due = None
        await self._answer(action)
        return type(self).follow if opening or self._awaited() != awaited else None

    @rx.event(background=True, supersedes=True)
    async def follow(self) -> None:
        socket = self.router.session.session_id
        try:
            await self._keep_up(socket)
        except Exception:
            # With Redis down, not even a notice can be published. A closed socket is one.
            await sockets.hang_up(socket)
            raise

    async def _catch_up(self, socket: str, lookout: Lookout) -> None:
        async with self:
            state = unproxied(self)
            if state._player:
                await state._answer({"type": "sync"}, lookout)
            else:
                # This State has expired. A new socket brings the page's address again.
                await sockets.hang_up(socket)

    async def _answer(self, action: Plain, lookout: Lookout | None = None) -> None:
        due = self._due
        self._publish(await self._advance(action, lookout), action.get("serial"))
        if self._due not in (None, due):
            await start_task(type(self).settle)


@asynccontextmanager
async def patience_for(action: Plain) -> AsyncIterator[None]:
    """A tap is answered before its browser gives up. The rest may queue behind a whole school."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS if action["type"] == "turn" else None):
            yield
    except TimeoutError:
        raise DatabaseDownError from None


def showing(view: Plain, wake: int | None = None) -> Step:
    return {"saved": {}, "view": view, "effects": [], "wake": wake}


def in_outage(**kept: object) -> Step:
    """The page stays as it is, and says why."""
    return showing({**kept, "outage": True}, now_ms() + RETRY_MS)
