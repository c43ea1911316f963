import asyncio
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from matchflip_app.store import tables
from matchflip_app.store.database import DatabaseDownError
from matchflip_app.store.leaderboard import Leaderboard
from matchflip_app.store.shelf import Shelf
from tests.support.finishes import NOW, finish
from tests.support.npm import ROOT
from tests.support.services import run

FIXTURES = Path(__file__).with_name("fixtures")
START_ON_SIGNAL = """
import asyncio, pathlib, sys
from matchflip_app.store.database import Database
place = sys.argv[1]
database = Database(place if "://" in place else pathlib.Path(place), patience=60)
print("ready", flush=True)
input()
sys.exit(not asyncio.run(database.is_up()))
"""


def differences(connection):
    return compare_metadata(MigrationContext.configure(connection), tables.metadata)


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    assert run(database.read(differences)) == []


def test_processes_that_start_together_migrate_in_turn(place, connect):
    command = [sys.executable, "-c", START_ON_SIGNAL, str(place)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen(command, cwd=ROOT, **pipes) for _ in range(3)]
    for process in processes:
        assert process.stdout.readline() == "ready\n"
    for process in processes:
        print(file=process.stdin, flush=True)
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert run(connect(place).read(differences)) == []


def test_a_database_from_the_first_schema_is_upgraded_with_all_that_it_held(place, connect):
    if isinstance(place, Path):
        place.parent.mkdir()
        with closing(sqlite3.connect(place)) as connection:
            connection.executescript((FIXTURES / "0001.sqlite.sql").read_text(encoding="utf-8"))
    else:
        with psycopg.connect(place) as connection:
            connection.execute((FIXTURES / "0001.postgresql.sql").read_text(encoding="utf-8"))
    database = connect(place)
    board = Leaderboard(database)
    assert run(database.read(differences)) == []
    assert run(Shelf(database, lambda: NOW / 1000).get("kept")) == b"\x00\xff"
    assert not run(board.post(finish(950, id="first-round"), "cy", "Cy"))
    newcomer = finish(920)
    assert run(board.post(newcomer, "cy", "Cy"))
    assert run(board.place(newcomer, "cy"))["rank"] == 2
    entries = run(board.standings("classic/all", ""))["entries"]
    assert [entry["nickname"] for entry in entries] == ["李", "Cy", "'; --"]


def test_a_database_from_a_newer_version_is_left_alone(database, place, connect, caplog):
    run(database.write(lambda c: c.execute(text("UPDATE alembic_version SET version_num = 'x'"))))
    assert not run(connect(place).is_up())
    assert "newer version of Match Flip" in caplog.text


def test_a_stopped_database_is_told_once_and_used_again_when_it_is_back(
    postgresql, connect, caplog
):
    address = postgresql.new_database().replace("@", ":hunter2@")
    shelf, newcomer = Shelf(connect(address)), connect(postgresql.new_database())
    run(shelf.put("key", b"value", 600))
    with postgresql.stopped():
        for _ in range(3):
            with pytest.raises(DatabaseDownError):
                run(shelf.get("key"))
        assert caplog.text.count("The database is down") == 1
        assert not run(newcomer.is_up())
    assert run(shelf.get("key")) == b"value"
    assert run(newcomer.is_up())
    assert "hunter2" not in caplog.text


def test_a_silent_database_holds_up_neither_the_event_loop_nor_the_next_caller(connect):
    async def ask_twice(database):
        first = asyncio.create_task(database.is_up())
        await asyncio.sleep(0)
        assert not first.done()
        assert not await first
        second = asyncio.create_task(database.is_up())
        await asyncio.sleep(0)
        assert second.result() is False

    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"postgresql://matchflip@127.0.0.1:{silent.getsockname()[1]}/silent"
        run(ask_twice(connect(address, patience=0.2)))


def test_a_damaged_file_is_an_outage_and_is_not_overwritten(tmp_path, connect):
    file = tmp_path / "scores.sqlite3"
    file.write_bytes(b"not a database" * 100)
    assert not run(connect(file).is_up())
    assert file.read_bytes() == b"not a database" * 100


def test_a_database_that_can_only_be_read_takes_no_writes(postgresql, connect):
    address = postgresql.new_database()
    assert run(connect(address).takes_writes())
    replica = connect(f"{address}?options=-c%20default_transaction_read_only%3Don")
    assert (run(replica.is_up()), run(replica.takes_writes())) == (True, False)
