"""The server's host for any game: it stores the round, publishes the view, and sleeps."""

import asyncio
import secrets
import time
from typing import Any, ClassVar

import reflex as rx

from ..bridge.game import Answer
from ..bridge.state_access import start_task, unproxied
from ..rules.game import Plain, Step, is_index, read_action
from ..services.outages import outages
from .saved_rounds import SavedRounds


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class GameState(SavedRounds, mixin=True):
    """A subclass names its `game`, takes its vars from `view_vars`, and defines `_step`."""

    game: ClassVar[str]

    answer: rx.Field[Answer] = rx.field(
        default_factory=lambda: {"step": 0, "heard": 0, "wake": None, "effects": []}
    )
    _due: int | None = None

    def _step(self, saved: Plain | None, action: Plain, now: int, seed: str) -> Step:
        raise NotImplementedError

    def _forget_page(self) -> None:
        """A page has opened, which knows nothing that was published before."""

    def _follow_ups(self) -> list[Any]:
        """Background tasks of the game's own that the last action calls for."""
        return []

    @rx.event
    async def act(self, action: Any = None) -> Any:
        """Take one action from the browser. The rules check all that is in it."""
        action = {**read_action(action), "outages": outages()}
        opening = action["type"] == "open"
        if opening:
            self._forget_page()
            await self._adopt(action.get("former"))
        due = self._due
        self._publish(await self._advance(action), action.get("serial"))
        # On opening, the task that slept until a deadline may have died with its process.
        if self._due is not None and (opening or self._due != due):
            await start_task(type(self).settle)
        return self._follow_ups() or None

    @rx.event(background=True)
    async def settle(self) -> None:
        """Sleep until the round's deadline, and step. Calling it early or twice does no harm."""
        due = self._due
        while due is not None:
            await asyncio.sleep(max(0, due - now_ms() + 1) / 1000)
            async with self:
                state = unproxied(self)
                if state._due != due:
                    return
                state._publish(await state._advance({"type": "wake"}))
                due = state._due

    async def _advance(self, action: Plain) -> Step:
        """Step the saved round. A game that keeps its round elsewhere overrides this."""
        saved, now = self._load_round(self.game), now_ms()
        if self.game in self.get_value("_copied"):
            self._copied.remove(self.game)
            saved = self._step(saved, {"type": "unrank"}, now, secrets.token_hex(16))["saved"]
        step = self._step(saved, action, now, secrets.token_hex(16))
        self._store_round(self.game, step["saved"])
        return step

    def _publish(self, step: Step, serial: Any = None) -> None:
        # `get_value` skips the change-tracking proxy that reading a list or dict would make.
        for name, value in step["view"].items():
            if self.get_value(name) != value:
                setattr(self, name, value)
        self._due = step["wake"]
        last = self.get_value("answer")
        self.answer = {
            "step": last["step"] + 1,
            "heard": serial if is_index(serial, 2**53) else last["heard"],
            "wake": None if self._due is None else max(0, self._due - now_ms()),
            "effects": step["effects"],
        }
