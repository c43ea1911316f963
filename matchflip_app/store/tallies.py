"""A rank among a million entries, without counting them.

Each entry has one number that sorts it: score, then moves, then time. Tallies count the entries
under each prefix of that number, at six lengths. Those ahead of an entry are the earlier siblings
of its six prefixes, 127 rows each at most, and the few that share its longest one.
"""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, func, select, union_all

from .tables import entries, tallies, upsert

SCORE_BITS, MOVES_BITS, TIME_BITS = 12, 10, 41
# 2025-01-01. From there, 41 bits of milliseconds last until 2094.
EPOCH_MS = 1_735_689_600_000
FAN_BITS = 7
SHIFTS = (56, 49, 42, 35, 28, 21)

COUNTS_AHEAD = union_all(
    *(
        select(func.sum(tallies.c.entries)).where(
            tallies.c.ranking == bindparam("ranking"),
            tallies.c.shift == shift,
            tallies.c.prefix >= bindparam(f"first_{shift}"),
            tallies.c.prefix < bindparam(f"own_{shift}"),
        )
        for shift in SHIFTS
    ),
    select(func.count()).where(
        entries.c.ranking == bindparam("ranking"),
        entries.c.sort_key.between(bindparam("first"), bindparam("key")),
        (entries.c.sort_key < bindparam("key")) | (entries.c.player < bindparam("player")),
    ),
)


def sort_key(score: int, moves: int, finished: int) -> int:
    """Lower is better."""
    key = 0
    for value, bits in (
        ((1 << SCORE_BITS) - 1 - score, SCORE_BITS),
        (moves, MOVES_BITS),
        (finished - EPOCH_MS, TIME_BITS),
    ):
        key = key << bits | min(max(value, 0), (1 << bits) - 1)
    return key


def recount(
    connection: Connection,
    added: Iterable[tuple[str, int]] = (),
    removed: Iterable[tuple[str, int]] = (),
) -> None:
    """Keep the tallies true to entries that came or went, each given as (ranking, sort key)."""
    changes = _prefixes(added)
    changes.subtract(_prefixes(removed))
    rows = [
        {"ranking": ranking, "shift": shift, "prefix": prefix, "entries": change}
        for (ranking, shift, prefix), change in changes.items()
        if change
    ]
    if rows:
        insert = upsert(connection, tallies)
        total = {"entries": tallies.c.entries + insert.excluded.entries}
        add = insert.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=total)
        connection.execute(add, rows)
    if lowered := [row for row in rows if row["entries"] < 0]:
        this_row = [column == bindparam(column.name) for column in tallies.primary_key]
        connection.execute(delete(tallies).where(*this_row, tallies.c.entries == 0), lowered)


def count_ahead(connection: Connection, ranking: str, key: int, player: str) -> int:
    bounds = {"ranking": ranking, "key": key, "player": player, "first": _floor(key, SHIFTS[-1])}
    for shift in SHIFTS:
        bounds |= {f"first_{shift}": _floor(key >> shift, FAN_BITS), f"own_{shift}": key >> shift}
    return sum(count or 0 for count in connection.scalars(COUNTS_AHEAD, bounds))


def count_all(connection: Connection, ranking: str) -> int:
    roots = (tallies.c.ranking == ranking, tallies.c.shift == SHIFTS[0])
    return connection.scalar(select(func.sum(tallies.c.entries)).where(*roots)) or 0


def _floor(number: int, bits: int) -> int:
    return number >> bits << bits


def _prefixes(keys: Iterable[tuple[str, int]]) -> Counter[tuple[str, int, int]]:
    return Counter((ranking, shift, key >> shift) for ranking, key in keys for shift in SHIFTS)
