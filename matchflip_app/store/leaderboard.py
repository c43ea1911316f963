"""Every player's best in each ranking."""

import time
from collections.abc import Callable
from typing import TypedDict, TypeVar

from sqlalchemy import ColumnElement, Connection, delete, select

from ..rules.rankings import Finish
from ..rules.standing import Entry, Place
from . import tallies
from .database import Database
from .engines import take_turn
from .nicknames import fold
from .rudeness import is_rude
from .tables import entries, players, posted_rounds, upsert

Answer = TypeVar("Answer")

TOP = 50


class Standings(TypedDict):
    """The top 50, and after them the player's own entry if it is lower."""

    entries: list[Entry]
    players: int


class Leaderboard:
    """Every method raises `DatabaseDownError` during an outage."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def post(self, finish: Finish, player: str, nickname: str) -> bool:
        """Enter a round where it beats the player's best. False if it has been posted before."""
        if finish["unranked"]:
            raise ValueError("An unranked round cannot be posted.")
        return await self._write(lambda connection: _post(connection, finish, player, nickname))

    async def place(self, finish: Finish, player: str) -> Place | None:
        """None if the round was posted and the player has no entry to show for it."""
        return await self._database.read(lambda connection: _place(connection, finish, player))

    async def standings(self, ranking: str, player: str) -> Standings:
        return await self._database.read(lambda connection: _standings(connection, ranking, player))

    async def rename(self, player: str, nickname: str) -> None:
        change = players.update().where(players.c.id == player).values(_names(nickname))
        await self._write(lambda connection: connection.execute(change).close())

    async def remove_player(self, player: str) -> int:
        """Forget a player and their entries, and say how many entries there were."""
        return await self._write(lambda connection: _remove(connection, players.c.id == player))

    async def remove_nickname(self, nickname: str) -> int:
        """The same for all who go by a nickname, whatever its case or spacing."""
        named = players.c.folded == fold(nickname)
        return await self._write(lambda connection: _remove(connection, named))

    async def _write(self, work: Callable[[Connection], Answer]) -> Answer:
        def in_turn(connection: Connection) -> Answer:
            # Writers share the tallies' top rows, and would otherwise deadlock over them.
            take_turn(connection, "leaderboard")
            return work(connection)

        return await self._database.write(in_turn)


def _names(nickname: str) -> dict[str, str]:
    return {"nickname": nickname, "folded": fold(nickname)}


def _key(finish: Finish) -> int:
    return tallies.sort_key(finish["score"], finish["moves"], finish["finished"])


def _is_entry_of(player: str, ranking: str) -> ColumnElement[bool]:
    return (entries.c.player == player) & (entries.c.ranking == ranking)


def _was_posted(connection: Connection, finish: Finish) -> bool:
    query = select(posted_rounds.c.id).where(posted_rounds.c.id == finish["id"])
    return connection.scalar(query) is not None


def _post(connection: Connection, finish: Finish, player: str, nickname: str) -> bool:
    if _was_posted(connection, finish):
        return False
    connection.execute(
        posted_rounds.insert().values(id=finish["id"], posted=time.time_ns() // 10**6)
    )
    insert = upsert(connection, players).values(id=player, **_names(nickname))
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=_names(nickname)))
    key = _key(finish)
    figures = {"sort_key": key} | {name: finish[name] for name in ("score", "moves", "seconds")}
    for ranking in finish["rankings"]:
        own = _is_entry_of(player, ranking)
        best = connection.scalar(select(entries.c.sort_key).where(own))
        if best is None:
            connection.execute(entries.insert().values(player=player, ranking=ranking, **figures))
            tallies.recount(connection, added=[(ranking, key)])
        elif key < best:
            connection.execute(entries.update().where(own).values(figures))
            tallies.recount(connection, added=[(ranking, key)], removed=[(ranking, best)])
    return True


def _place(connection: Connection, finish: Finish, player: str) -> Place | None:
    ranking, posted = finish["rankings"][0], _was_posted(connection, finish)
    query = select(entries.c.sort_key, entries.c.score).where(_is_entry_of(player, ranking))
    own = [(key, score) for key, score in connection.execute(query)]
    if posted and not own:
        return None
    key, score = min(own if posted else [*own, (_key(finish), finish["score"])])
    return {
        "rank": tallies.count_ahead(connection, ranking, key, player) + 1,
        "players": tallies.count_all(connection, ranking) + (0 if own else 1),
        "best": score,
        "posted": posted,
    }


def _standings(connection: Connection, ranking: str, player: str) -> Standings:
    rows = select(entries, players.c.nickname).join(players)
    top = rows.where(entries.c.ranking == ranking).order_by(entries.c.sort_key, entries.c.player)
    ranked = list(enumerate(connection.execute(top.limit(TOP)), start=1))
    if all(row.player != player for _, row in ranked):
        for row in connection.execute(rows.where(_is_entry_of(player, ranking))).all():
            ranked.append((tallies.count_ahead(connection, ranking, row.sort_key, player) + 1, row))
    return {
        "entries": [
            {
                "rank": rank,
                "nickname": "" if is_rude(row.nickname) else row.nickname,
                "score": row.score,
                "moves": row.moves,
                "seconds": row.seconds,
                "own": row.player == player,
            }
            for rank, row in ranked
        ],
        "players": tallies.count_all(connection, ranking),
    }


def _remove(connection: Connection, who: ColumnElement[bool]) -> int:
    theirs = delete(entries).where(entries.c.player.in_(select(players.c.id).where(who)))
    gone = connection.execute(theirs.returning(entries.c.ranking, entries.c.sort_key)).all()
    tallies.recount(connection, removed=[(ranking, key) for ranking, key in gone])
    connection.execute(delete(players).where(who))
    return len(gone)
