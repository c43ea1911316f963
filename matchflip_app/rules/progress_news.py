"""What the latest win means beside the earlier ones: a milestone, a trend, a bigger board."""

from __future__ import annotations

from typing import TypedDict

from . import streak
from .boards.board import DEFAULT_DIFFICULTY, SIZES
from .game import Plain
from .messages import Text, message
from .progress_view import total_wins

__all__ = ["News", "news_of"]

WIN_MILESTONES = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000)
STREAK_MILESTONES = (3, 7, 14, 30, 50, 100, 200, 365, 500, 1000)
# A trend sets this many rounds of one size against as many before them.
TREND_ROUNDS = 5
PERFECT_ROUNDS_TO_GROW = 2


class News(TypedDict):
    """Of the round with this `id`. `size_up` is a difficulty to offer, or empty."""

    id: str
    milestone: Text
    trend: Text
    size_up: str


def news_of(progress: Plain) -> News:
    if not progress["recent"]:
        return {"id": "", "milestone": "", "trend": "", "size_up": ""}
    latest = progress["recent"][-1]
    lapses = [one["lapses"] for one in progress["recent"] if _size(one) == _size(latest)]
    return {
        "id": latest["id"],
        "milestone": _milestone(progress, latest),
        "trend": _trend(lapses),
        "size_up": _size_up(_size(latest), lapses),
    }


def _size(round_: Plain) -> str:
    """The classic and the daily board are as large as a medium one."""
    return round_["difficulty"].lower() or DEFAULT_DIFFICULTY


def _day(round_: Plain) -> int:
    return streak.local_day(round_["at"], round_["offset"])


def _milestone(progress: Plain, latest: Plain) -> Text:
    wins, earlier = total_wins(progress), progress["recent"][:-1]
    if wins == 1:
        return message("news.first_win")
    if wins in WIN_MILESTONES:
        return message("news.wins", count=wins)
    days = streak.length(progress["days"][-1]) if progress["days"] else 0
    if days in STREAK_MILESTONES and all(_day(one) != _day(latest) for one in earlier):
        return message("news.streak", count=days)
    return message("news.best") if _is_new_best(progress, latest) else ""


def _is_new_best(progress: Plain, latest: Plain) -> bool:
    """Only a round that beat another of its board, and that was not relaxed."""

    def scores(rounds: list[Plain]) -> list[int]:
        board = (latest["name"], latest["difficulty"])
        return [one["score"] for one in rounds if (one["name"], one["difficulty"]) == board]

    others = [one for one in progress["recent"] + progress["top"] if one["id"] != latest["id"]]
    beaten, score = scores(others), latest["score"]
    return bool(beaten) and max(beaten) < score and scores(progress["bests"]) == [score]


def _trend(lapses: list[int]) -> Text:
    if len(lapses) < 2 * TREND_ROUNDS:
        return ""
    now, before = sum(lapses[-TREND_ROUNDS:]), sum(lapses[-2 * TREND_ROUNDS : -TREND_ROUNDS])
    # Less than this could well be chance.
    is_better = before - now >= TREND_ROUNDS and 4 * now <= 3 * before
    if not is_better:
        return ""
    return message("news.better", percent=100 * (before - now) // before)


def _size_up(size: str, lapses: list[int]) -> str:
    is_easy = lapses[-PERFECT_ROUNDS_TO_GROW:] == [0] * PERFECT_ROUNDS_TO_GROW
    return SIZES[SIZES.index(size) + 1] if is_easy and size in SIZES[:-1] else ""
