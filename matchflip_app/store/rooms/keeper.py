"""Opens, changes and follows rooms in storage.

No process owns a room. Whoever comes by settles what is due, and a change is stored only if
nothing else was stored meanwhile; otherwise it is made again on the newer room.
"""

import asyncio
import json
import secrets
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from ...rules.chance import Chance
from ...rules.game import Plain
from ...rules.together.person import RENEW_MS
from ...rules.together.room import Room
from ...rules.together.room_code import new_code
from .storage import CLEARED, Storage, StorageDownError

Change = Callable[[Room, int], object]


class NoRoomError(Exception):
    """A room that is `unreadable` is as good as `expired`."""

    def __init__(self, expired: bool, unreadable: bool = False) -> None:
        self.expired = expired
        self.unreadable = unreadable


class Keeper:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def open(self, board: Plain, player: str, name: str) -> str:
        """Make a room with `player` as its host, and return its code."""
        while True:
            code = new_code(Chance(secrets.token_hex()))
            taken, now = await self._storage.read(code)
            room = Room(board, now)
            room.enter(player, name, "", now)
            room.drop(player, "", now)
            text = _text(room.save())
            if taken is None and await self._storage.swap(
                code, None, text, room.expires, ring=False
            ):
                return code

    async def change(self, code: str, change: Change | None = None) -> tuple[Room, int]:
        """The room after what is due and after `change`, which may run twice; and the time."""
        while True:
            old, now = await self._storage.read(code)
            room = _restore(old)
            before = _text(room.save()["play"])
            room.settle(now)
            if change:
                change(room, now)
            saved = room.save()
            new, ring = _text(saved), _text(saved["play"]) != before
            if new == old or await self._storage.swap(code, old, new, room.expires, ring):
                return room, now

    async def follow(
        self, code: str, player: str, tab: str, is_open: Callable[[], bool]
    ) -> AsyncGenerator[None]:
        """Keep a tab present and the room's deadlines met, and yield when there is news.

        That the room is gone is the last news.
        """

        def renew(room: Room, now: int) -> None:
            room.attend(player, tab, now)

        clock = asyncio.get_running_loop().time
        shown, renew_at = None, clock()
        try:
            with self._storage.bell(code) as bell:
                while is_open():
                    bell.clear()
                    is_due = clock() >= renew_at
                    if is_due:
                        renew_at = clock() + RENEW_MS / 1000
                    try:
                        room, now = await self.change(code, renew if is_due else None)
                    except NoRoomError:
                        yield
                        return
                    news = _text(room.save()["play"])
                    wake = min(renew_at, clock() + (room.wake - now) / 1000)
                    if news != shown:
                        shown = news
                        yield
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(wake):
                            await bell.wait()
        finally:
            with suppress(NoRoomError, StorageDownError):
                await self.change(code, lambda room, now: room.drop(player, tab, now))


def _text(saved: Plain) -> str:
    return json.dumps(saved, separators=(",", ":"))


def _restore(text: str | None) -> Room:
    if text is None or text == CLEARED:
        raise NoRoomError(expired=text == CLEARED)
    try:
        room = Room.restore(json.loads(text))
    except ValueError:
        room = None
    if room is None:
        # Damaged, or from another version.
        raise NoRoomError(expired=True, unreadable=True)
    return room
