"""Copying a SQLite database into an empty PostgreSQL one: all of it, or nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from sqlalchemy import Connection, Engine, MetaData, Table, delete, func, inspect, select
from sqlalchemy.exc import DBAPIError

from . import schema, tables
from .database import TRIAL_KEY
from .engines import postgresql_engine, sqlite_engine, take_turn

__all__ = ["MoveError", "move"]

VERSION_TABLE = "alembic_version"
FAILURES = (DBAPIError, psycopg.Error, sqlite3.Error, schema.NewerSchemaError)


class MoveError(Exception):
    """Why nothing was copied, as a sentence for the host."""


def move(file: Path, address: str) -> dict[str, int]:
    """Copy every table that the two have once they are migrated, and return each one's rows."""
    try:
        with _alone_in(file) as source, _transaction(postgresql_engine(address)) as target:
            _prepare(target)
            theirs = inspect(target).get_table_names()
            counts = {
                table.name: _copy(table, source, target)
                for table in _tables_of(source)
                if table.name in theirs
            }
            target.commit()
    except FAILURES as error:
        raise MoveError(f"PostgreSQL cannot take the copy: {_reason(error)}") from None
    return counts


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    """It is rolled back unless the block commits it."""
    try:
        with engine.execution_options(writes=True).connect() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _alone_in(file: Path) -> Iterator[Connection]:
    """The file at this version's schema. That is rolled back, so its own release can still run."""
    try:
        with _transaction(sqlite_engine(file)) as source:
            # Refused while any other process has the file open, as every server has.
            source.connection.cursor().execute("PRAGMA locking_mode = EXCLUSIVE")
            source.begin()
            try:
                schema.upgrade(source)
            except schema.NewerSchemaError as error:
                raise MoveError(f"{file} cannot be read: {error}.") from None
            yield source
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        if not isinstance(cause, sqlite3.Error):
            raise
        if cause.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise MoveError(f"{file} is in use. Stop every Match Flip process first.") from None
        raise MoveError(f"{file} cannot be read: {_reason(error)}") from None


def _prepare(target: Connection) -> None:
    """Make sure that the target is empty and stays so, and give it this version's tables."""
    take_turn(target, "migrations")
    for table in _tables_of(target):
        target.exec_driver_sql(f"LOCK TABLE {_quoted(target, table.name)} IN EXCLUSIVE MODE")
        if table.name == tables.shelf.name and "key" in table.c:
            # `matchflip check` and `/health` leave this.
            target.execute(delete(table).where(table.c.key == TRIAL_KEY))
        if _count(table, target):
            raise MoveError(f"That database holds data already, in the table {table.name}.")
    schema.upgrade(target)


def _tables_of(connection: Connection) -> list[Table]:
    """Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != VERSION_TABLE]


def _copy(table: Table, source: Connection, target: Connection) -> int:
    """Values go as they are stored. Through their types, JSON's null would be SQL's."""
    name = _quoted(target, table.name)
    columns = ", ".join(_quoted(target, column.name) for column in table.c)
    driver: Any = target.connection.driver_connection
    with driver.cursor().copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
        for row in source.exec_driver_sql(f"SELECT {columns} FROM {name}"):
            copy.write_row(row)
    had, has = _count(table, source), _count(table, target)
    if has != had:
        raise MoveError(f"The table {table.name} has {had} rows, but its copy had {has}.")
    for column in table.c:
        if sequence := target.scalar(select(func.pg_get_serial_sequence(name, column.name))):
            target.execute(select(func.setval(sequence, func.max(column))))
    return has


def _count(table: Table, connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _quoted(connection: Connection, name: str) -> str:
    return connection.dialect.identifier_preparer.quote(name)


def _reason(error: Exception) -> str:
    """Later lines quote the statement, and the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".") + "."
