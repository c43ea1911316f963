"""The top 50 and a player's own rank, with ten times as many rounds stored.

Each round is the best of a different player, in one ranking and one week, which is the hardest
case. Simon is measured too, because its few scores make for huge ties.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, text

from benchmarks.effort import samples
from matchflip_app.rules.rankings import DAY_MS
from matchflip_app.rules.score import score
from matchflip_app.store import tables, tallies
from matchflip_app.store.database import Database
from matchflip_app.store.leaderboard import Leaderboard
from tests.support.services import PostgreSQL

from .report import report_ratio

SIZES = samples((20_000, 200_000), (100_000, 1_000_000))
LOOKUPS = 300
MONDAY = 1_799_625_600_000


def classic_round(chance: random.Random) -> tuple[int, int, int]:
    moves = 10 + int(chance.gammavariate(3, 2))
    seconds = 12 + int(moves * chance.uniform(1, 3))
    return score(8, moves, seconds, 0), moves, seconds


def simon_round(chance: random.Random) -> tuple[int, int, int]:
    return 1 + int(chance.gammavariate(4, 2)), 0, 0


GAMES: dict[str, Callable[[random.Random], tuple[int, int, int]]] = {
    "classic": classic_round,
    "simon": simon_round,
}


def entries(rounds: int) -> Iterator[tuple[object, ...]]:
    chance = random.Random(rounds)
    for number in range(rounds):
        for game, play in GAMES.items():
            points, moves, seconds = play(chance)
            key = tallies.sort_key(points, moves, MONDAY + chance.randrange(7 * DAY_MS))
            yield f"{number:032x}", game, key, points, moves, seconds


def load(connection: Connection, table: Table, rows: Iterable[tuple[object, ...]]) -> None:
    """Each driver's own bulk path, since posting a million rounds would take an hour."""
    cursor: Any = connection.connection.cursor()
    if connection.dialect.name == "sqlite":
        cursor.execute("PRAGMA cache_size = -300000")
        cursor.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(table.c))})", rows)
        cursor.execute("PRAGMA cache_size = -2000")
    else:
        with cursor.copy(f"COPY {table} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)


def fill(connection: Connection, rounds: int) -> None:
    load(connection, tables.players, ((f"{n:032x}", str(n), str(n)) for n in range(rounds)))
    load(connection, tables.entries, entries(rounds))
    for shift in tallies.SHIFTS:
        counts = (
            f"SELECT ranking, {shift}, sort_key >> {shift}, count(*) FROM entries GROUP BY 1, 3"
        )
        connection.execute(text(f"INSERT INTO tallies {counts}"))
    connection.execute(text("ANALYZE"))


async def measure(name: str, places: list[Path | str], sizes: tuple[int, ...]) -> None:
    databases = [Database(place, patience=3600) for place in places]
    for database, size in zip(databases, sizes, strict=True):
        await database.write(lambda connection, size=size: fill(connection, size))
    chance = random.Random(0)
    for game in GAMES:
        times: list[list[float]] = [[] for _ in sizes]
        for _ in range(LOOKUPS):
            # Turn about, so that a busy moment slows both sizes alike.
            for database, size, taken in zip(databases, sizes, times, strict=True):
                player = f"{chance.randrange(size):032x}"
                start = time.perf_counter()
                standings = await Leaderboard(database).standings(game, player)
                taken.append((time.perf_counter() - start) * 1000)
                assert standings["players"] == size
                assert any(entry["own"] for entry in standings["entries"])
        small, large = map(statistics.median, times)
        report_ratio(f"{name}, {game}, {sizes[1]:,} rounds", large, small, "ms", at_most=3)
    for database in databases:
        database.close()


def main(sizes: tuple[int, ...] = SIZES) -> None:
    with tempfile.TemporaryDirectory() as folder, PostgreSQL() as server:
        asyncio.run(measure("SQLite", [Path(folder, f"{size}.sqlite3") for size in sizes], sizes))
        asyncio.run(measure("PostgreSQL", [server.new_database() for _ in sizes], sizes))
