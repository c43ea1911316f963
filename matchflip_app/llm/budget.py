"""Limits on calls, so that a public site cannot drain its host's key."""

import asyncio
from datetime import UTC, datetime
from typing import NamedTuple, Protocol

from .orders import Visitor
from .shelved import Shelf
from .trouble import Cause, ModelError

DAY_SECONDS = 24 * 3600


class Allowance(NamedTuple):
    """Calls an hour. An address has room for a class of 35."""

    name: str
    player: int
    address: int


# Ten boards for a player, and three with their hints for each of the class.
WORDS = Allowance("model-calls", player=30, address=35 * 15)
# Two Expert boards for a player, and one for each of the class.
PICTURES = Allowance("picture-calls", player=36, address=35 * 18)


class RateLimits(Protocol):
    async def allow(self, rate: str, *key: str) -> bool: ...


class Budget:
    def __init__(self, limits: RateLimits, shelf: Shelf, daily_calls: int) -> None:
        self._limits = limits
        self._shelf = shelf
        self._daily_calls = daily_calls
        self._counting = asyncio.Lock()

    async def spend(self, visitor: Visitor, allowance: Allowance) -> None:
        """Count one call that is about to be made, or raise."""
        if not self._daily_calls:
            raise ModelError(Cause.DAILY_BUDGET)
        for calls, *key in (
            (allowance.player, "player", visitor.player),
            (allowance.address, "address", visitor.address),
        ):
            if not await self._limits.allow(f"{calls}/hour", allowance.name, *key):
                raise ModelError(Cause.VISITOR_BUDGET)
        if not await self._spend_from_today():
            raise ModelError(Cause.DAILY_BUDGET)

    async def _spend_from_today(self) -> bool:
        """The shelf's count outlasts a restart, and the limit's an outage of the shelf."""
        key = f"model-calls:1:{datetime.now(UTC).date()}"
        if not await self._limits.allow(f"{self._daily_calls}/day", key):
            return False
        async with self._counting:
            while int((spent := await self._shelf.get(key)) or 0) < self._daily_calls:
                if await self._shelf.swap(key, spent, b"%d" % (int(spent or 0) + 1), DAY_SECONDS):
                    return True
        return False
