"""Limits on calls, so that a public site cannot drain its host's key.

The day pays for every call that reaches the service. A visitor pays only for what they got.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import NamedTuple, Protocol

from .cache import Shelf
from .errors import Cause, ModelError, NotSentError
from .inputs import Visitor

DAY_SECONDS = 24 * 3600


class Allowance(NamedTuple):
    """So many an hour, and then `cause`. `address` is for each class of 35 behind one."""

    name: str
    player: int
    address: int
    cause: Cause = Cause.VISITOR_BUDGET


# Ten boards for a player, and three with their hints for each of the class.
WORDS = Allowance("model-calls", player=30, address=35 * 15)
# Two Expert boards for a player, and one for each of the class.
PICTURES = Allowance("picture-calls", player=36, address=35 * 18)
# A board that is called off gives its player nothing, but the day has paid for its calls.
CANCELS = Allowance("cancelled-boards", player=20, address=35 * 5, cause=Cause.CANCELLED_OFTEN)


class RateLimits(Protocol):
    async def allow(self, rate: str, *key: str) -> bool: ...

    async def would_allow(self, rate: str, *key: str) -> bool: ...


class Budget:
    def __init__(
        self, limits: RateLimits, shelf: Shelf, daily_calls: int, classes: float = 1
    ) -> None:
        self._limits = limits
        self._shelf = shelf
        self._daily_calls = daily_calls
        self._classes = classes
        self._counting = asyncio.Lock()

    @asynccontextmanager
    async def call(self, visitor: Visitor, *allowances: Allowance) -> AsyncGenerator[None]:
        """The block makes one call. Raises unless the day and the allowances have room for it."""
        for allowance in allowances:
            for limit in self._limits_of(visitor, allowance):
                if not await self._limits.would_allow(*limit):
                    raise ModelError(allowance.cause)
        # The shelf's count outlasts a restart, and the limit's an outage of the shelf.
        rate, day = f"{self._daily_calls}/day", f"model-calls:1:{datetime.now(UTC).date()}"
        has_room = self._daily_calls and await self._limits.would_allow(rate, day)
        if not (has_room and await self._count(day, 1)):
            raise ModelError(Cause.DAILY_BUDGET)
        was_sent = True
        try:
            yield
        except NotSentError:
            was_sent = False
            raise
        finally:
            await (self._limits.allow(rate, day) if was_sent else self._count(day, -1))

    async def charge(self, visitor: Visitor, allowance: Allowance, count: int = 1) -> None:
        for limit in self._limits_of(visitor, allowance) * count:
            await self._limits.allow(*limit)

    async def _count(self, day: str, change: int) -> bool:
        """Change the day's count, unless that would pass its limit."""
        async with self._counting:
            while True:
                spent = await self._shelf.get(day)
                total = max(0, int(spent or 0) + change)
                if change > 0 and total > self._daily_calls:
                    return False
                if await self._shelf.swap(day, spent, b"%d" % total, DAY_SECONDS):
                    return True

    def _limits_of(self, visitor: Visitor, allowance: Allowance) -> list[tuple[str, ...]]:
        shared = round(allowance.address * self._classes)
        return [
            (f"{allowance.player}/hour", allowance.name, "player", visitor.player),
            (f"{shared}/hour", allowance.name, "address", visitor.address),
        ]
