"""Uploaded decks. A code opens one, and its owner's key changes or withdraws it."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TypedDict

from sqlalchemy import ColumnElement, Connection, delete, func, select

from ..rules.decks.deck import Deck
from ..rules.messages import MessageError, message
from .database import Database, DatabaseDownError
from .deck_upload import Upload
from .engines import take_turn
from .tables import deck_media, shared_decks

__all__ = ["GoneError", "Heading", "SharedDecks", "StorageFullError", "folder_of"]

DAY_MS = 24 * 3600 * 1000
# How long a deck outlasts its last use: one with a link, and one for a room or a race.
KEPT_MS = {False: 366 * DAY_MS, True: 2 * DAY_MS}
# A use is noted no more often than this, so that a class opening a deck is one write.
RENEW_EVERY_MS = DAY_MS // 24
# No letters that are read for each other. A brief code is never typed, so it can be long.
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
CODE_LENGTHS = {False: 12, True: 26}
# About what a row and its index entries take.
ROW_BYTES = 300


class Heading(TypedDict):
    name: str
    pairs: int


class GoneError(MessageError):
    """No deck has that code, or the key is not its owner's."""

    def __init__(self) -> None:
        super().__init__(message("shared.gone"))


class StorageFullError(MessageError):
    def __init__(self) -> None:
        super().__init__(message("upload.full"))


def folder_of(code: str) -> str:
    """What a deck's media are found under. The code cannot be had back from it."""
    return _digest(code)


class SharedDecks:
    """Every method raises `DatabaseDownError` during an outage."""

    def __init__(
        self, database: Database, room_bytes: int, clock: Callable[[], float] = time.time
    ) -> None:
        self._database = database
        self._room_bytes = room_bytes
        self._clock = clock

    async def add(self, upload: Upload, brief: bool = False) -> tuple[str, str]:
        """The new deck's code and key. Raises `StorageFullError`."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTHS[brief]))
        key = secrets.token_urlsafe(24)
        await self._database.write(lambda db: self._store(db, code, key, upload, brief))
        return code, key

    async def replace(self, code: str, key: str, upload: Upload) -> None:
        """Raises `GoneError` or `StorageFullError`. A deck in a room or a race never changes."""

        def replace(connection: Connection) -> None:
            take_turn(connection, "decks")
            old = delete(shared_decks).where(self._owned(code, key), ~shared_decks.c.brief)
            if not connection.execute(old).rowcount:
                raise GoneError
            self._store(connection, code, key, upload, brief=False)

        await self._database.write(replace)

    async def withdraw(self, code: str, key: str) -> bool:
        return await self._delete(self._owned(code, key)) > 0

    async def take_down(self, code: str) -> Heading | None:
        """A host's removal, which needs no key. Gives what was removed."""
        heading = await self.heading(code)
        await self._delete(shared_decks.c.id == folder_of(code))
        return heading

    async def sweep(self) -> None:
        await self._delete(shared_decks.c.expires <= self._now())

    async def get(self, code: str) -> Deck | None:
        """The deck, which this use keeps for longer."""
        written = await self.written(code)
        return json.loads(written) if written else None

    async def written(self, code: str) -> bytes | None:
        """What `get` gives, as JSON."""
        columns = shared_decks.c
        query = select(columns.deck, columns.brief, columns.expires)
        query = query.where(self._current(folder_of(code)))
        row = await self._database.read(lambda db: db.execute(query).first())
        if row and row.expires < self._now() + KEPT_MS[row.brief] - RENEW_EVERY_MS:
            # A database that is full can still be read from.
            with suppress(DatabaseDownError):
                await self.keep(code, KEPT_MS[row.brief] / 1000)
        return row.deck if row else None

    async def heading(self, code: str) -> Heading | None:
        query = select(shared_decks.c.heading).where(self._current(folder_of(code)))
        written = await self._database.read(lambda db: db.scalar(query))
        return json.loads(written) if written else None

    async def keep(self, code: str, seconds: float) -> None:
        """Keep the deck for at least this long, used or not."""
        until = self._now() + round(seconds * 1000)
        is_sooner = self._current(folder_of(code)) & (shared_decks.c.expires < until)
        change = shared_decks.update().where(is_sooner).values(expires=until)
        await self._database.write(lambda db: db.execute(change).close())

    async def medium(self, folder: str, medium: str) -> bytes | None:
        query = select(deck_media.c.content).join(shared_decks)
        query = query.where(self._current(folder), deck_media.c.id == medium)
        return await self._database.read(lambda db: db.scalar(query))

    def _store(
        self, connection: Connection, code: str, key: str, upload: Upload, brief: bool
    ) -> None:
        deck, folder = _json(upload.deck), folder_of(code)
        size = sum(ROW_BYTES + len(content) for content in (deck, *upload.media.values()))
        take_turn(connection, "decks")
        connection.execute(delete(shared_decks).where(shared_decks.c.expires <= self._now()))
        used = connection.scalar(select(func.sum(shared_decks.c.bytes))) or 0
        if used + size > self._room_bytes:
            raise StorageFullError
        heading: Heading = {"name": upload.deck["name"], "pairs": len(upload.deck["pairs"])}
        row = shared_decks.insert().values(
            id=folder,
            owner=_digest(key),
            brief=brief,
            bytes=size,
            expires=self._now() + KEPT_MS[brief],
            heading=_json(heading),
            deck=deck,
        )
        connection.execute(row)
        if upload.media:
            media = upload.media.items()
            rows = [{"deck": folder, "id": name, "content": content} for name, content in media]
            connection.execute(deck_media.insert(), rows)

    async def _delete(self, which: ColumnElement[bool]) -> int:
        def remove(connection: Connection) -> int:
            # Or an update that is under way would put the deck back.
            take_turn(connection, "decks")
            return connection.execute(delete(shared_decks).where(which)).rowcount

        return await self._database.write(remove)

    def _current(self, folder: str) -> ColumnElement[bool]:
        return (shared_decks.c.id == folder) & (shared_decks.c.expires > self._now())

    def _owned(self, code: str, key: str) -> ColumnElement[bool]:
        return self._current(folder_of(code)) & (shared_decks.c.owner == _digest(key))

    def _now(self) -> int:
        return round(self._clock() * 1000)


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _json(value: Deck | Heading) -> bytes:
    # JSON can spell half of a surrogate pair, which is no text.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
