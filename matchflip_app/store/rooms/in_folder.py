"""Rooms for a single process: in its memory, with a file each so that they outlive a restart."""

import logging
import os
from collections.abc import Callable
from pathlib import Path

from .storage import CLEARED, CLEARED_MS, Storage, wall_clock

RETRY_MS = 1_000
SWEEP_MS = 60_000

logger = logging.getLogger(__name__)


class FolderStorage(Storage):
    """No method awaits anything, which is what makes a swap atomic.

    A file's modification time is set to the time when its room expires.
    """

    def __init__(self, folder: Path, clock: Callable[[], int] = wall_clock) -> None:
        super().__init__()
        self._folder = folder
        self._clock = clock
        self._next_sweep = self._next_retry = 0
        self._unwritten: set[str] = set()
        self._rooms = {
            file.stem: (file.read_text("utf-8", "replace"), file.stat().st_mtime_ns // 1_000_000)
            for file in folder.glob("*.json")
        }

    async def read(self, code: str) -> tuple[str | None, int]:
        now = self._clock()
        if now >= self._next_sweep:
            self._next_sweep = now + SWEEP_MS
            self._sweep(now)
        if now >= self._next_retry:
            self._next_retry = now + RETRY_MS
            self._write_again()
        return self._text(code, now), now

    async def swap(self, code: str, old: str | None, new: str, expires: int, ring: bool) -> bool:
        if self._text(code, self._clock()) != old:
            return False
        # What rings no bell is a lease, which a restart ends anyway.
        if ring or old is None or expires != self._rooms[code][1]:
            self._write(code, new, expires)
        self._rooms[code] = (new, expires)
        if ring:
            self._ring(code)
        return True

    def _text(self, code: str, now: int) -> str | None:
        if code not in self._rooms:
            return None
        text, expires = self._rooms[code]
        return text if now < expires else CLEARED

    def _sweep(self, now: int) -> None:
        for code, (text, expires) in list(self._rooms.items()):
            if now >= expires + CLEARED_MS:
                del self._rooms[code]
                self._write(code, None, expires)
            elif now >= expires and text != CLEARED:
                self._rooms[code] = (CLEARED, expires)
                self._write(code, CLEARED, expires)

    def _write_again(self) -> None:
        """Catch up after a full disk, or a folder that was deleted with every room in it."""
        if not self._folder.exists():
            self._unwritten.update(self._rooms)
        for code in list(self._unwritten):
            self._write(code, *self._rooms[code])
            if code in self._unwritten:
                return

    def _write(self, code: str, text: str | None, expires: int) -> None:
        file, draft = self._folder / f"{code}.json", self._folder / f"{code}.draft"
        try:
            if text is None:
                self._unwritten.discard(code)
                file.unlink(missing_ok=True)
                return
            if not self._folder.exists():
                self._folder.mkdir(mode=0o700, parents=True)
                self._unwritten.update(self._rooms)
            draft.write_text(text, "utf-8")
            os.utime(draft, ns=(0, expires * 1_000_000))
            draft.replace(file)
            self._unwritten.discard(code)
        except OSError as error:
            if not self._unwritten:
                logger.warning("Rooms cannot be stored, and play on in memory: %s", error)
            if text is not None:
                self._unwritten.add(code)
