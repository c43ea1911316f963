"""What a place that keeps rooms must be able to do."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

# All that is left of an idle room, so that its code is told from one that never was.
CLEARED = ""
CLEARED_MS = 7 * 24 * 3_600_000


class StorageDownError(Exception):
    """The storage cannot be reached just now."""


class Storage(ABC):
    """Rooms as text, by code. It has no locks, so a process that dies holds nobody up."""

    def __init__(self) -> None:
        self._bells: dict[str, set[asyncio.Event]] = {}

    @abstractmethod
    async def read(self, code: str) -> tuple[str | None, int]:
        """A room's text, or CLEARED, or None; and the time, by a clock all processes share."""

    @abstractmethod
    async def swap(self, code: str, old: str | None, new: str, expires: int, ring: bool) -> bool:
        """Store `new` only if the text is still `old`. With `ring`, ring the room's bells."""

    @contextmanager
    def bell(self, code: str) -> Iterator[asyncio.Event]:
        """An event that is set when the room changes. A ring may be lost, so read now and then."""
        bell = asyncio.Event()
        self._bells.setdefault(code, set()).add(bell)
        try:
            yield bell
        finally:
            self._bells[code].remove(bell)
            if not self._bells[code]:
                del self._bells[code]

    def _ring(self, code: str) -> None:
        for bell in self._bells.get(code, ()):
            bell.set()


def wall_clock() -> int:
    return time.time_ns() // 1_000_000
