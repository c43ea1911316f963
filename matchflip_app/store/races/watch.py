"""How a process hears of changes to races: one small question at a time, for all of its tabs."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..database import DatabaseDownError
from .keeper import Pulse, RaceKeeper, Sheet

__all__ = ["TICK_SECONDS", "Lookout", "Watch"]

TICK_SECONDS = 0.2


class Lookout:
    """What a process knows of one race. `pulse` is None at first, and once it is gone."""

    def __init__(self, keeper: RaceKeeper, code: str) -> None:
        self.followers = 0
        self.pulse: Pulse | None = None
        # Each counts up, so that a follower can tell whether it has missed anything.
        self.calls = self.changes = 0
        self._keeper, self._code = keeper, code
        self._called, self._changed = asyncio.Event(), asyncio.Event()
        self._reading = asyncio.Lock()
        self._sheet: tuple[int, Sheet] | None = None

    async def wait_for_call(self, heard: int, seconds: float) -> None:
        if self.calls == heard:
            await _wait(self._called, seconds)

    async def wait_for_change(self, seen: int, seconds: float) -> None:
        if self.changes == seen:
            await _wait(self._changed, seconds)

    async def sheet(self) -> Sheet:
        """As of the last tick at the earliest. However many ask, it is read once for a change."""
        async with self._reading:
            if self._sheet is None or self._sheet[0] != self.changes:
                self._sheet = (self.changes, await self._keeper.sheet(self._code))
            return self._sheet[1]

    def take(self, pulse: Pulse | None) -> None:
        last, self.pulse = self.pulse, pulse
        if pulse != last or not self.changes:
            self.changes += 1
            _ring(self._changed)
        if (pulse and pulse.call) != (last and last.call) or not self.calls:
            self.calls += 1
            _ring(self._called)


class Watch:
    def __init__(self, keeper: RaceKeeper) -> None:
        self._keeper = keeper
        self._lookouts: dict[str, Lookout] = {}
        self._ticking: asyncio.Task[None] | None = None

    @contextmanager
    def following(self, code: str) -> Iterator[Lookout]:
        lookout = self._lookouts.setdefault(code, Lookout(self._keeper, code))
        lookout.followers += 1
        self._ticking = self._ticking or asyncio.create_task(self._tick())
        try:
            yield lookout
        finally:
            lookout.followers -= 1
            if not lookout.followers:
                del self._lookouts[code]
            if self._ticking and not self._lookouts:
                self._ticking.cancel()
                self._ticking = None

    async def _tick(self) -> None:
        while True:
            asked = dict(self._lookouts)
            with suppress(DatabaseDownError):
                pulses = await self._keeper.pulses(asked)
                for code, lookout in asked.items():
                    lookout.take(pulses.get(code))
            await asyncio.sleep(TICK_SECONDS)


def _ring(bell: asyncio.Event) -> None:
    bell.set()
    bell.clear()


async def _wait(bell: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await bell.wait()
