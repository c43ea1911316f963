"""Which rankings a finished round enters, and whether it may."""

from __future__ import annotations

from typing import Any, TypedDict

from .boards.board import DIFFICULTIES, difficulty_of
from .games import simon
from .pairs import Round
from .solo import result

DAY_MS = 86_400_000
DAILY, CLASSIC, SIMON = "daily", "classic", "simon"
THEMED = "themed"
GAMES = [DAILY, CLASSIC] + list(DIFFICULTIES) + [SIMON]
WEEK, ALL_TIME = "week", "all"


class Finish(TypedDict):
    """A round as the server judged it. `rankings` starts with the one that a player hears of."""

    id: str
    rankings: list[str]
    score: int
    moves: int
    seconds: int
    finished: int
    unranked: str


def daily_ranking(day: int) -> str:
    return f"{DAILY}/{day}"


def weekly_ranking(game: str, now: int) -> str:
    """Named by the week's Monday, in UTC. Day 0 was a Thursday."""
    day = now // DAY_MS
    return f"{game}/{day - (day + 3) % 7}"


def all_time_ranking(game: str) -> str:
    return f"{game}/{ALL_TIME}"


def rankings_of(game: str, finished: int) -> list[str]:
    return [weekly_ranking(game, finished), all_time_ranking(game)]


def pairs_finish(saved: Any, game: str) -> Finish | None:
    """None unless `saved` is a won round of pairs."""
    round_ = Round.restore(saved)
    won = result(round_) if round_ else None
    if round_ is None or won is None or round_.stopped is None:
        return None
    return {
        "id": won["id"],
        "rankings": rankings_of(game, round_.stopped),
        "score": won["score"],
        "moves": won["moves"],
        "seconds": won["seconds"],
        "finished": round_.stopped,
        "unranked": won["unranked"],
    }


def simon_finish(saved: Any) -> Finish | None:
    """None unless `saved` is a finished game with a level to its name."""
    round_ = simon.Round.restore(saved)
    if round_ is None or round_.phase != "over" or round_.score == 0:
        return None
    return {
        "id": round_.id,
        "rankings": rankings_of(SIMON, round_.since),
        "score": round_.score,
        "moves": 0,
        "seconds": 0,
        "finished": round_.since,
        "unranked": round_.unranked,
    }


def finish_of(game: str, saved: Any) -> Finish | None:
    """What the round that a host keeps under `game` came to. A theme ranks by its size.

    None for a game that is not named here, whatever its round looks like.
    """
    if game == SIMON:
        return simon_finish(saved)
    if game == CLASSIC:
        return pairs_finish(saved, CLASSIC)
    round_ = Round.restore(saved) if game == THEMED else None
    difficulty = difficulty_of(round_.pair_count) if round_ else ""
    return pairs_finish(saved, difficulty) if difficulty else None
