"""What pages show of a player's progress."""

from __future__ import annotations

from datetime import date
from typing import TypedDict

from . import streak
from .game import Plain
from .progress_format import VERSION

CLASSIC = "classic"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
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
    name: str
    difficulty: str
    score: int
    moves: int
    seconds: int
    date: str


class Bar(TypedDict):
    """`height` is a percentage of the chart's."""

    lapses: int
    height: int
    label: str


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


def report(progress: Plain) -> Report:
    peak = max([LOWEST_PEAK] + [round_["lapses"] for round_ in progress["recent"]])
    return {
        "bests": [_row(best, "") for best in progress["bests"]],
        "top": [_row(round_, _date(round_)) for round_ in progress["top"]],
        "chart": [_bar(round_, peak) for round_ in progress["recent"]],
        "peak": peak,
    }


def _row(round_: Plain, day: str) -> Row:
    return {
        "name": round_["name"],
        "difficulty": round_["difficulty"],
        "score": round_["score"],
        "moves": round_["moves"],
        "seconds": round_["seconds"],
        "date": day,
    }


def _bar(round_: Plain, peak: int) -> Bar:
    lapses = round_["lapses"]
    count = "1 lapse" if lapses == 1 else f"{lapses} lapses"
    return {
        "lapses": lapses,
        "height": 100 * lapses // peak,
        "label": round_["name"] + ", " + _date(round_) + ": " + count,
    }


def _date(round_: Plain) -> str:
    number = streak.local_day(round_["at"], round_["offset"])
    day = date.fromordinal(date(1970, 1, 1).toordinal() + number)
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
