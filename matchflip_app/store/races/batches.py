"""Small writes that come together share one transaction, and so one wait for the disk."""

import asyncio

from sqlalchemy import Executable

from ...rules.game import Plain
from ..database import Database

__all__ = ["Batches"]


class Batches:
    """SQLite takes one writer at a time, and in no fair order. PostgreSQL needs none of this."""

    def __init__(self, database: Database, statement: Executable) -> None:
        self._database, self._statement = database, statement
        self._turn = asyncio.Lock()
        self._gathering: tuple[list[Plain], asyncio.Task[list[int]]] | None = None

    async def write(self, values: Plain) -> int:
        """How many rows the statement changed. They are on disk by the time that this returns."""
        if self._database.engine.dialect.name != "sqlite":
            return (await self._store([values]))[0]
        if self._gathering is None:
            batch: list[Plain] = []
            self._gathering = batch, asyncio.create_task(self._store_in_turn(batch))
        batch, storing = self._gathering
        place = len(batch)
        batch.append(values)
        return (await asyncio.shield(storing))[place]

    async def _store_in_turn(self, batch: list[Plain]) -> list[int]:
        async with self._turn:
            self._gathering = None
            return await self._store(batch)

    async def _store(self, batch: list[Plain]) -> list[int]:
        return await self._database.write(
            lambda connection: [connection.execute(self._statement, one).rowcount for one in batch]
        )
