import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import func, insert, null, select

from matchflip_app.hosting import move_database
from matchflip_app.hosting.command import main
from matchflip_app.rules.chance import Chance
from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.rules.races.course import new_course
from matchflip_app.rules.races.race import new_race
from matchflip_app.rules.together.board_choice import CLASSIC_BOARD, look_of
from matchflip_app.services.running import SQLITE_FILE
from matchflip_app.services.settings import Settings
from matchflip_app.store import engines, tables
from matchflip_app.store.database import Database
from matchflip_app.store.deck_upload import read_upload
from matchflip_app.store.leaderboard import Leaderboard
from matchflip_app.store.races.keeper import RaceKeeper
from matchflip_app.store.shared_decks import SharedDecks
from matchflip_app.store.shelf import Shelf
from matchflip_app.store.tables import racers
from tests.support.bare_server import BareServer
from tests.support.finishes import NOW, finish
from tests.support.services import free_port, run
from tests.support.uploads import client, picture, with_medium

RELEASED = (Path(__file__).with_name("fixtures") / "0001.sqlite.sql").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    """A database with something in every table."""

    async def fill(database):
        await Leaderboard(database).post(finish(900), "ada", "李\\N 👨‍👩‍👧‍👦")
        await Shelf(database).put("kept", bytes(range(256)), 600)
        await SharedDecks(database, 100_000).add(read_upload(with_medium(picture())))
        keeper, course = RaceKeeper(database), new_course("play", look_of(CLASSIC_BOARD), PAIRS)
        race = await keeper.open(new_race("open", "play", "host", NOW, Chance("one")), course)
        row = {"race": race["id"], "number": 1, "revision": 0, "news": 0, "removed": True}
        for player, played in (("ada", null()), ("bo", None), ("cy", {"tab": "\t\n\0\\"})):
            racer = insert(racers).values(**row, player=player, called=7, progress={}, run=played)
            await database.write(lambda connection, racer=racer: connection.execute(racer))
        await database.takes_writes()

    with closing(Database(tmp_path / SQLITE_FILE, patience=60)) as database:
        run(fill(database))
    return tmp_path / SQLITE_FILE


@pytest.fixture
def target(postgresql):
    return postgresql.new_database().replace("@", ":hunter2@")


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Gives all that `matchflip move-database` says, which never has the password."""
    monkeypatch.setattr(engines, "SQLITE_WAIT_SECONDS", 0.1)

    def command(*arguments, works=False, **given):
        chosen = Settings(**{"data_dir": tmp_path, "database_url": None} | given)
        monkeypatch.setattr(move_database, "settings", lambda: chosen)
        with pytest.raises(SystemExit) as ending:
            main(["move-database", *arguments])
        said = "".join(capsys.readouterr()) + (ending.value.code or "")
        assert (ending.value.code == 0) == works, said
        assert "hunter2" not in said
        return said

    return command


def contents(place):
    def read(connection):
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in tables.metadata.tables.items()
        } | {"runs": connection.scalar(select(func.count(racers.c.run)))}

    with closing(Database(place, patience=60)) as database:
        return run(database.read(read))


def in_sqlite(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
        return list(connection.iterdump())


def in_postgresql(address, script):
    with psycopg.connect(address) as connection:
        cursor = connection.execute(script)
        return cursor.fetchall() if cursor.description else None


def has_no_tables(address):
    return not in_postgresql(address, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


def test_every_row_of_every_table_arrives_unchanged(command, file, target, connect):
    # As `matchflip check` does.
    assert run(connect(target).takes_writes())
    said = command(target, works=True)
    assert all(contents(file).values())
    assert contents(target) == contents(file)
    assert "  3  racers" in said


def test_the_last_releases_database_moves_and_is_left_as_it_was(command, tmp_path, target, connect):
    before = in_sqlite(tmp_path / SQLITE_FILE, RELEASED)
    command(works=True, database_url=target)
    assert in_sqlite(tmp_path / SQLITE_FILE, "") == before
    board, newcomer = Leaderboard(connect(target)), finish(920)
    assert not run(board.post(finish(950, id="first-round"), "cy", "Cy"))
    assert run(board.post(newcomer, "cy", "Cy"))
    assert run(board.place(newcomer, "cy"))["rank"] == 2
    entries = run(board.standings("classic/all", ""))["entries"]
    assert [entry["nickname"] for entry in entries] == ["李", "Cy", "'; --"]


def test_a_later_table_moves_too_and_its_numbers_go_on(command, file, target):
    in_sqlite(file, "CREATE TABLE later (id INTEGER PRIMARY KEY); INSERT INTO later VALUES (41)")
    in_postgresql(target, "CREATE TABLE later (id SERIAL PRIMARY KEY)")
    command(target, works=True)
    assert in_postgresql(target, "INSERT INTO later DEFAULT VALUES RETURNING id") == [(42,)]


def test_a_target_that_holds_data_is_refused(command, file, target, postgresql):
    command(target, works=True)
    assert "holds data already" in command(target)
    assert contents(target) == contents(file)
    anothers = postgresql.new_database()
    in_postgresql(anothers, "CREATE TABLE pupils AS SELECT 1 AS id")
    assert "holds data already, in the table pupils" in command(anothers)


def test_a_row_that_is_refused_leaves_the_target_empty(command, file, target):
    in_sqlite(file, "UPDATE racers SET race = 'gone'")
    assert "Nothing was copied. PostgreSQL cannot take the copy" in command(target)
    assert has_no_tables(target)


def test_a_row_that_goes_missing_is_noticed(command, file, target, connect):
    assert run(connect(target).is_up())
    in_postgresql(
        target,
        "CREATE FUNCTION lose() RETURNS trigger AS 'BEGIN RETURN NULL; END' LANGUAGE plpgsql;"
        "CREATE TRIGGER lose BEFORE INSERT ON racers FOR EACH ROW WHEN (NEW.player = 'bo')"
        "EXECUTE FUNCTION lose()",
    )
    assert "racers has 3 rows, but its copy had 2" in command(target)
    assert not any(contents(target).values())


def test_a_file_that_a_server_uses_is_refused(command, target, redis_server):
    # With Redis, a server holds no lock on its folder.
    with BareServer(REFLEX_REDIS_URL=redis_server.url) as server, client(server) as web:
        assert web.get("/health").is_success
        assert "is in use" in command(target, data_dir=server.data)
        assert web.get("/health").is_success
        server.kill()
        moving = [sys.executable, "-m", "matchflip_app", "move-database", target]
        subprocess.run(moving, cwd=server.folder, env=server.environment, check=True)


def test_a_source_that_is_missing_damaged_or_newer_is_named(command, tmp_path, target):
    file = tmp_path / SQLITE_FILE
    assert f"There is no database at {file}" in command(target)
    in_sqlite(file, RELEASED + "UPDATE alembic_version SET version_num = 'x'")
    assert f"{file} cannot be read: its schema, x, is from a newer version" in command(target)
    file.write_bytes(b"not a database" * 100)
    assert f"{file} cannot be read: file is not a database" in command(target)
    assert has_no_tables(target)


def test_a_wrong_address_is_explained_without_its_password(command, file, target):
    assert "Give PostgreSQL's address" in command()
    assert "starts with postgresql://" in command(target.replace("postgresql", "mysql"))
    assert "%40" in command(target.replace("hunter2", "a@hunter2"))
    assert "does not exist" in command(f"{target}_not")
    assert "refused" in command(f"postgresql://flip:hunter2@127.0.0.1:{free_port()}/flip")
