"""Opens, changes and follows rooms in storage.

No process owns a room. Whoever comes by settles what is due, and a change is stored only if
nothing else was stored meanwhile; otherwise it is made again on the newer room.
"""

import json
import secrets
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ...rules.chance import Chance
from ...rules.game import Plain
from ...rules.together.room import Room
from ...rules.together.room_code import new_code
from .audience import Audience, Change, Follower, Sight
from .storage import CLEARED, Storage, StorageDownError

COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class NoRoomError(Exception):
    """A room that is `unreadable` is as good as `expired`."""

    def __init__(self, expired: bool, unreadable: bool = False) -> None:
        self.expired = expired
        self.unreadable = unreadable


class Keeper:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._audiences: dict[str, Audience] = {}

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

    async def change(self, code: str, change: Change | None = None) -> Sight:
        """The room after what is due and after `change`, which may run twice; and the time."""
        while True:
            old, now = await self._storage.read(code)
            room = _restore(old)
            room.settle(now)
            if change:
                change(room, now)
            new = _text(room.save())
            if ring := _play_in(new) != _play_in(old or ""):
                room.revision += 1
                new = _text(room.save())
            if new == old or await self._storage.swap(code, old, new, room.expires, ring):
                return room, now

    async def follow(
        self, code: str, player: str, tab: str, is_open: Callable[[], bool]
    ) -> AsyncGenerator[Sight | None]:
        """Keep a tab present and the room's deadlines met, and yield the room when it has news.

        That the room is gone is the last news, and is None.
        """
        follower = Follower(player, tab, is_open)
        try:
            with self._among_audience(code, follower) as audience:
                while await follower.has_news.wait() and is_open():
                    follower.has_news.clear()
                    if isinstance(audience.failure, NoRoomError):
                        yield None
                        return
                    if audience.failure:
                        raise audience.failure
                    yield audience.latest
        finally:
            with suppress(NoRoomError, StorageDownError):
                await self.change(code, lambda room, now: room.drop(player, tab, now))

    @contextmanager
    def _among_audience(self, code: str, follower: Follower) -> Iterator[Audience]:
        audience = self._audiences.get(code)
        if audience is None or audience.failure:
            audience = self._audiences[code] = Audience(
                partial(self.change, code), self._storage.bell(code)
            )
        audience.welcome(follower)
        try:
            yield audience
        finally:
            audience.dismiss(follower)
            if not audience.followers and self._audiences.get(code) is audience:
                del self._audiences[code]


def _text(saved: Plain) -> str:
    return COMPACT.encode(saved)


def _play_in(text: str) -> str:
    """The part of a room's text that people see. It comes first, and the leases next."""
    return text.rpartition(',"leases":')[0]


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
