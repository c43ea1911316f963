"""The database, for code on the event loop: work runs in threads, and an outage is told at once."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock
from typing import TypeVar

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from . import schema, tables
from .engines import CONNECTIONS, postgresql_engine, sqlite_engine, take_turn

Answer = TypeVar("Answer")

PATIENCE_SECONDS = 5.0
# A refusal costs nothing to hear again. Silence does, so nobody asks for a while after it.
REST_SECONDS = 3.0
SLOW_SECONDS = 1.0
TRIAL_KEY = "health"

log = logging.getLogger(__name__)


class DatabaseDownError(Exception):
    """The database gave no answer. A write that raised this may or may not have happened."""


class Database:
    """A SQLite file or a PostgreSQL address. It connects and migrates when it is first used."""

    def __init__(self, place: Path | str, patience: float = PATIENCE_SECONDS) -> None:
        self.engine = sqlite_engine(place) if isinstance(place, Path) else postgresql_engine(place)
        self._patience = patience
        self._threads = ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="database")
        self._migrating = Lock()
        self._migrated = False
        self._outage = ""
        self._rest_until = 0.0

    async def read(self, work: Callable[[Connection], Answer]) -> Answer:
        return await self._ask(work, writes=False)

    async def write(self, work: Callable[[Connection], Answer]) -> Answer:
        """Run `work` in one transaction, which is on disk by the time that this returns."""
        return await self._ask(work, writes=True)

    async def is_up(self) -> bool:
        try:
            await self.read(
                lambda connection: connection.scalar(select(tables.shelf.c.key).limit(1))
            )
        except DatabaseDownError:
            return False
        return True

    async def takes_writes(self) -> bool:
        """A database that is full, locked or a read-only replica still answers `is_up`."""
        fields = {"value": secrets.token_bytes(8), "expires": 0}

        def store(connection: Connection) -> None:
            insert = tables.upsert(connection, tables.shelf).values(key=TRIAL_KEY, **fields)
            connection.execute(insert.on_conflict_do_update(index_elements=["key"], set_=fields))

        try:
            await self.write(store)
        except DatabaseDownError:
            return False
        return True

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    async def _ask(self, work: Callable[[Connection], Answer], writes: bool) -> Answer:
        asked = time.monotonic()
        if asked < self._rest_until:
            raise DatabaseDownError(self._outage)
        job = asyncio.wrap_future(self._threads.submit(self._transact, work, writes))
        try:
            answer = await asyncio.wait_for(job, self._patience)
        except IntegrityError:
            raise
        except (DBAPIError, OSError, schema.NewerSchemaError) as error:
            self._note_outage(error, asked)
            raise DatabaseDownError(self._outage) from None
        if self._outage:
            log.warning("The database is back.")
            self._outage = ""
        return answer

    def _note_outage(self, error: Exception, asked: float) -> None:
        reason = str(getattr(error, "orig", error)).partition("\n")[0] or "it does not answer"
        if not self._outage:
            log.warning("The database is down: %s", reason)
        self._outage = reason
        if time.monotonic() - asked >= min(SLOW_SECONDS, self._patience):
            self._rest_until = time.monotonic() + REST_SECONDS

    def _transact(self, work: Callable[[Connection], Answer], writes: bool) -> Answer:
        self._migrate()
        with self.engine.execution_options(writes=writes).begin() as connection:
            return work(connection)

    def _migrate(self) -> None:
        with self._migrating:
            if not self._migrated:
                with self.engine.execution_options(writes=True).begin() as connection:
                    take_turn(connection, "migrations")
                    schema.upgrade(connection)
                self._migrated = True
