"""A tab's wait for a model, which ends when the tab drops it or goes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

News = TypeVar("News")

SOCKET_CHECK_SECONDS = 0.5


class Errand:
    def __init__(self, ticket: str, is_wanted: Callable[[], bool]) -> None:
        self.ticket = ticket
        self.is_dropped = False
        self.is_hurried = False
        self.can_hurry = True
        self._is_wanted = is_wanted
        self._waiting: asyncio.Timeout | None = None
        self._check: asyncio.TimerHandle | None = None

    def drop(self) -> None:
        self.is_dropped = True
        if self._check:
            self._check.cancel()
        if self._waiting and not self._waiting.expired():
            self._waiting.reschedule(0)

    async def next(self, news: AsyncIterator[News]) -> News | None:
        """None at the end, or once dropped. Dropping cuts this wait short, and nothing else."""
        if self.is_dropped:
            return None
        try:
            async with asyncio.timeout(None) as self._waiting:
                return await anext(news, None)
        except TimeoutError:
            return None
        finally:
            self._waiting = None

    def watch(self) -> None:
        if self._is_wanted():
            self._check = asyncio.get_running_loop().call_later(SOCKET_CHECK_SECONDS, self.watch)
        else:
            self.drop()


# By tab. A tab's tasks run in the process that holds its socket, so this need not be shared.
_running: dict[str, Errand] = {}


def running_ticket(tab: str) -> str:
    errand = _running.get(tab)
    return errand.ticket if errand and not errand.is_dropped else ""


def hurry(tab: str) -> None:
    """End the wait, for a player who would rather have a built-in board now."""
    if (errand := _running.get(tab)) and errand.can_hurry and not errand.is_dropped:
        errand.is_hurried = True
        errand.drop()


def drop_unless(tab: str, ticket: str) -> None:
    if (errand := _running.get(tab)) and errand.ticket != ticket:
        errand.drop()


@contextmanager
def running(tab: str, ticket: str, is_wanted: Callable[[], bool]) -> Iterator[Errand]:
    errand = _running[tab] = Errand(ticket, is_wanted)
    try:
        errand.watch()
        yield errand
    finally:
        errand.drop()
        if _running.get(tab) is errand:
            del _running[tab]
