"""The tabs in this process that follow one room. One task looks after the room for them all."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack, suppress

from ...rules.together.person import RENEW_MS
from ...rules.together.room import Room

__all__ = ["Audience", "Change", "Follower", "Sight"]

Change = Callable[[Room, int], object]
# A room, and the time at which it was so.
Sight = tuple[Room, int]

# Rooms renew their leases on these ticks, since waking the process costs more than renewing does.
TICK_SECONDS = 0.25


class Follower:
    def __init__(self, player: str, tab: str, is_open: Callable[[], bool]) -> None:
        self.player, self.tab, self.is_open = player, tab, is_open
        self.has_news = asyncio.Event()


class Audience:
    """`latest` is shared, so nobody changes it. After a `failure` there is no more news."""

    def __init__(
        self,
        change: Callable[[Change], Awaitable[Sight]],
        bell: AbstractContextManager[asyncio.Event],
    ) -> None:
        self.followers: set[Follower] = set()
        self.latest: Sight | None = None
        self.failure: Exception | None = None
        self._change = change
        self._leased: set[Follower] = set()
        self._at_the_end = ExitStack()
        self._bell = self._at_the_end.enter_context(bell)
        self._at_the_end.callback(asyncio.create_task(self._keep_up()).cancel)

    def welcome(self, follower: Follower) -> None:
        self.followers.add(follower)
        self._bell.set()

    def dismiss(self, follower: Follower) -> None:
        self.followers.remove(follower)
        if not self.followers:
            self._at_the_end.close()

    async def _keep_up(self) -> None:
        """Renew every lease in one change, and meet the room's deadlines."""
        clock = asyncio.get_running_loop().time
        renew_at = clock()
        try:
            while True:
                self._bell.clear()
                is_due = clock() >= renew_at - TICK_SECONDS
                if is_due:
                    renew_at = TICK_SECONDS * round((clock() + RENEW_MS / 1000) / TICK_SECONDS)
                room, now = await self._look(renew_all=is_due)
                wake = min(renew_at, clock() + (room.wake - now) / 1000)
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(wake):
                        await self._bell.wait()
        except Exception as error:
            self.failure = error
            for follower in self.followers:
                follower.has_news.set()

    async def _look(self, renew_all: bool) -> Sight:
        present = {follower for follower in self.followers if follower.is_open()}
        new, closed = present - self._leased, self.followers - present
        renewing = present if renew_all else new

        def renew(room: Room, now: int) -> None:
            # One that went while the room was being read has given its lease back.
            room.attend_all([(one.player, one.tab) for one in renewing & self.followers], now)

        last = self.latest
        self.latest = room, _ = await self._change(renew)
        is_news = last is None or room.revision != last[0].revision
        self._leased = present
        for follower in (present if is_news else new) | closed:
            follower.has_news.set()
        return self.latest
