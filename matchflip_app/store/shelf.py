"""Bytes under a key, for a while: the same for every process, and still there after a restart."""

import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, delete, select

from .database import Database, DatabaseDownError
from .tables import shelf, upsert

SWEEP_EVERY_MS = 60_000
SWEEP_AT_MOST = 1_000


class Shelf:
    """Every method raises `DatabaseDownError` during an outage."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock
        self._next_sweep = 0

    async def get(self, key: str) -> bytes | None:
        query = select(shelf.c.value).where(shelf.c.key == key, shelf.c.expires > self._now())
        return await self._database.read(lambda connection: connection.scalar(query))

    async def put(self, key: str, value: bytes, seconds: float) -> None:
        await self._store(key, value, seconds, over=None)

    async def put_if_absent(self, key: str, value: bytes, seconds: float) -> bool:
        """Whether this call stored its value. Of several at once, exactly one does."""
        return await self._store(key, value, seconds, over=shelf.c.expires <= self._now())

    async def swap(self, key: str, old: bytes | None, new: bytes, seconds: float) -> bool:
        """Store `new` only if `get` would still give `old`, and say whether it did."""
        if old is None:
            return await self.put_if_absent(key, new, seconds)
        now = self._now()
        change = (
            shelf.update()
            .where(shelf.c.key == key, shelf.c.value == old, shelf.c.expires > now)
            .values(value=new, expires=now + round(seconds * 1000))
        )
        return await self._database.write(
            lambda connection: connection.execute(change).rowcount > 0
        )

    async def delete(self, key: str) -> None:
        removal = delete(shelf).where(shelf.c.key == key)
        await self._database.write(lambda connection: connection.execute(removal).close())

    def _now(self) -> int:
        return round(self._clock() * 1000)

    async def _store(
        self, key: str, value: bytes, seconds: float, over: ColumnElement[bool] | None
    ) -> bool:
        await self._sweep()
        fields = {"value": value, "expires": self._now() + round(seconds * 1000)}

        def store(connection: Connection) -> bool:
            insert = upsert(connection, shelf).values(key=key, **fields)
            insert = insert.on_conflict_do_update(index_elements=["key"], set_=fields, where=over)
            return connection.scalar(insert.returning(shelf.c.key)) is not None

        return await self._database.write(store)

    async def _sweep(self) -> None:
        now = self._now()
        if now < self._next_sweep:
            return
        self._next_sweep = now + SWEEP_EVERY_MS
        expired = select(shelf.c.key).where(shelf.c.expires <= now).limit(SWEEP_AT_MOST)
        removal = delete(shelf).where(shelf.c.key.in_(expired.with_for_update(skip_locked=True)))
        swept = await self._database.write(lambda connection: connection.execute(removal).rowcount)
        if swept == SWEEP_AT_MOST:
            self._next_sweep = now


class ForgivingShelf:
    """Boards still come while the database is down. They are just not kept."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def get(self, key: str) -> bytes | None:
        with suppress(DatabaseDownError):
            return await self._shelf.get(key)

    async def put(self, key: str, value: bytes, seconds: float) -> None:
        with suppress(DatabaseDownError):
            await self._shelf.put(key, value, seconds)

    async def swap(self, key: str, old: bytes | None, new: bytes, seconds: float) -> bool:
        with suppress(DatabaseDownError):
            return await self._shelf.swap(key, old, new, seconds)
        return True

    async def delete(self, key: str) -> None:
        with suppress(DatabaseDownError):
            await self._shelf.delete(key)
