"""What pages show of a player's progress."""

from __future__ import annotations

from typing import TypedDict

from . import streak
from .boards.board import SIZES, pack_name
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


class Summary(TypedDict):
    """Stored beside the progress, so that a page can show it without the rules.

    It is true while the clock stays at `offset`, and `streak` only until the moment `until`.
    `daily` is the latest day whose ranked round was won, or 0.
    """

    version: int
    wins: int
    streak: int
    until: int
    offset: int
    longest: int
    simon: int
    daily: int


class Row(TypedDict):
    name: Text
    difficulty: Text
    score: int
    moves: int
    seconds: int
    date: Text


class Bar(TypedDict):
    """`height` is the percentage of the round's moves that were no lapse."""

    lapses: int
    height: int
    label: Message


class Daily(TypedDict):
    day: int
    score: int
    moves: int
    seconds: int


class Report(TypedDict):
    """`dailies` is by day."""

    bests: list[Row]
    top: list[Row]
    chart: list[Bar]
    dailies: dict[str, Daily]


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
        "daily": progress["dailies"][-1]["day"] if progress.get("dailies") else 0,
    }


def report_of(progress: Plain) -> Report:
    return {
        "bests": [_row(best, "") for best in progress["bests"]],
        "top": [
            _row(round_, message("scores.date", day=_day(round_))) for round_ in progress["top"]
        ],
        "chart": [_bar(round_) for round_ in progress["recent"]],
        "dailies": {str(daily["day"]): daily for daily in progress.get("dailies", [])},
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


def _bar(round_: Plain) -> Bar:
    lapses, moves = round_["lapses"], max(1, round_["moves"])
    return {
        "lapses": lapses,
        "height": max(0, 100 * (moves - lapses) // moves),
        "label": message("scores.bar", name=_name(round_), day=_day(round_), count=lapses),
    }


def _name(round_: Plain) -> Text:
    # Older progress has "Classic" for "classic", and "Medium" for "medium".
    name: str = round_["name"]
    if round_["difficulty"].lower() in SIZES:
        return pack_name(name)
    return name if round_["difficulty"] else GAME_LABELS.get(name.lower(), name)


def _difficulty(round_: Plain) -> Text:
    known = round_["difficulty"].lower()
    if known and all("0" <= digit <= "9" for digit in known):
        return message("count.pairs", count=int(known))
    return message(f"difficulty.{known}") if known in SIZES else round_["difficulty"]


def _day(round_: Plain) -> int:
    return streak.local_day(round_["at"], round_["offset"])
