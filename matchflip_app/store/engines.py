"""All that differs between SQLite and PostgreSQL: how to connect, and how writers take turns."""

import sqlite3
import time
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select

CONNECTIONS = 5
# The first with RETURNING.
OLDEST_SQLITE = (3, 35)
SQLITE_WAIT_SECONDS = 4
# An address in MATCHFLIP_DATABASE_URL can set any of these otherwise.
POSTGRESQL_OPTIONS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "client_encoding": "utf8",
    "application_name": "matchflip",
}


def sqlite_engine(file: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        file.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(
            file, timeout=SQLITE_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        _switch_to_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    engine = _engine(URL.create("sqlite", database=str(file)), creator=connect)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A reader that turns writer half-way is refused at once, where this one would wait.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def postgresql_engine(address: str) -> Engine:
    url = make_url(address).set(drivername="postgresql+psycopg")
    return _engine(url.set(query={**POSTGRESQL_OPTIONS, **url.query}), pool_pre_ping=True)


def take_turn(connection: Connection, queue: str) -> None:
    """Wait until no other transaction holds `queue`. On SQLite, every writer has waited already."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(crc32(f"matchflip {queue}".encode()))))


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(url, pool_size=CONNECTIONS, hide_parameters=True, **options)


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """The one statement that does not wait its turn when two processes open a new file."""
    give_up = time.monotonic() + SQLITE_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
