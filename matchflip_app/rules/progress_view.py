"""What pages show of a player's progress."""

from __future__ import annotations

from typing import TypedDict

from . import streak
from .boards.board import SIZES
from .game import Plain
from .messages import Message, Text, message
from .progress_format import VERSION

CLASSIC, DAILY, PRACTICE = "classic", "daily", "practice"
# A round with no difficulty is stored under one of these names. Others are themes or decks.
GAME_LABELS = {
    CLASSIC: message("classic.label"),
    DAILY: message("daily.label"),
    PRACTICE: message("daily.practice"),
}
# The chart's scale starts here, so that a single lapse does not fill it.
LOWEST_PEAK = 4


class Summary(TypedDict):
    """Stored beside the progress, so that a page can show it without the rules.

    It is true while the clock stays at `offset`, and `streak` only until the moment `until`.
    """

    version: int
    wins: int
    streak: int
    until: int
    offset: int
    longest: int
    simon: int


class Row(TypedDict):
    name: Text
    difficulty: Text
    score: int
    moves: int
    seconds: int
    date: Text


class Bar(TypedDict):
    """`height` is a percentage of the chart's."""

    lapses: int
    height: int
    label: Message


class Report(TypedDict):
    bests: list[Row]
    top: list[Row]
    chart: list[Bar]
    peak: int


def total_wins(progress: Plain) -> int:
    return sum(device["wins"] for device in progress["devices"])


def summary(progress: Plain, now: int, offset: int) -> Summary:
    latest = progress["recent"][-1] if progress["recent"] else None
    days, until = streak.current(progress["days"], latest, now, offset)
    return {
        "version": VERSION,
        "wins": total_wins(progress),
        "streak": days,
        "until": until,
        "offset": offset,
        "longest": progress["longest"],
        "simon": progress["simon"],
    }


def report_of(progress: Plain) -> Report:
    peak = max([LOWEST_PEAK] + [round_["lapses"] for round_ in progress["recent"]])
    return {
        "bests": [_row(best, "") for best in progress["bests"]],
        "top": [
            _row(round_, message("scores.date", day=_day(round_))) for round_ in progress["top"]
        ],
        "chart": [_bar(round_, peak) for round_ in progress["recent"]],
        "peak": peak,
    }


def _row(round_: Plain, date: Text) -> Row:
    return {
        "name": _name(round_),
        "difficulty": _difficulty(round_),
        "score": round_["score"],
        "moves": round_["moves"],
        "seconds": round_["seconds"],
        "date": date,
    }


def _bar(round_: Plain, peak: int) -> Bar:
    lapses = round_["lapses"]
    return {
        "lapses": lapses,
        "height": 100 * lapses // peak,
        "label": message("scores.bar", name=_name(round_), day=_day(round_), count=lapses),
    }


def _name(round_: Plain) -> Text:
    # Older progress has "Classic" for "classic", and "Medium" for "medium".
    name: str = round_["name"]
    return name if round_["difficulty"] else GAME_LABELS.get(name.lower(), name)


def _difficulty(round_: Plain) -> Text:
    known = round_["difficulty"].lower()
    if known and all("0" <= digit <= "9" for digit in known):
        return message("count.pairs", count=int(known))
    return message(f"difficulty.{known}") if known in SIZES else round_["difficulty"]


def _day(round_: Plain) -> int:
    return streak.local_day(round_["at"], round_["offset"])
