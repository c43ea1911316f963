"""The daily's calendar: a month of days, and the board of the one that is chosen."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Any, TypedDict

from .boards.board import board_name
from .boards.links import write_code
from .daily_calendar import FIRST_ORDINAL, board_of
from .messages import Text
from .rankings import DAY_MS
from .standing import Entry

__all__ = ["CalendarView", "Day", "Month", "chosen_day", "month_view"]

DAYS_BACK = 366
SAMPLE_SIZE = 4


class Day(TypedDict):
    """`day` counts from 1970, and `date` within its month. Only an `open` one can be chosen."""

    day: int
    date: int
    open: bool


class Month(TypedDict):
    """The chosen `day` and its month, which begins `lead` days after a Monday.

    `earlier` and `later` are a day in the months beside it, or 0. The day's ranking is `final`
    once no player on earth has that date, and `code` is its board's link's.
    """

    today: int
    day: int
    lead: int
    days: list[Day]
    earlier: int
    later: int
    final: bool
    name: Text
    sample: list[str]
    colours: list[str]
    code: str


class CalendarView(TypedDict):
    """The month, and its chosen day's ranking or the `problem` with reading that."""

    month: Month
    entries: list[Entry]
    players: int
    loading: bool
    problem: Text
    heard: int


def chosen_day(asked: Any, today: int) -> int:
    """What a browser asked for, as a form's text, if that day can be chosen. Otherwise today."""
    known = {str(day): day for day in range(today - DAYS_BACK, today + 1)}
    return known.get(asked, today) if isinstance(asked, str) else today


def month_view(day: int, today: int, now: int) -> Month:
    chosen = date.fromordinal(FIRST_ORDINAL + day)
    start = chosen.replace(day=1)
    length = ((start + timedelta(31)).replace(day=1) - start).days
    first, oldest, board = day - chosen.day + 1, today - DAYS_BACK, board_of(day)
    return {
        "today": today,
        "day": day,
        "lead": start.weekday(),
        "days": [
            {"day": first + at, "date": at + 1, "open": oldest <= first + at <= today}
            for at in range(length)
        ],
        "earlier": first - 1 if first > oldest else 0,
        "later": first + length if first + length <= today else 0,
        "final": day < now // DAY_MS - 1,
        "name": board_name(board),
        "sample": [pair["emoji"] for pair in board["pairs"][:SAMPLE_SIZE]],
        "colours": board["colours"],
        "code": write_code(board),
    }
