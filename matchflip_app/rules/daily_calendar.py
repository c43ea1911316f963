"""Which day it is for a player, and which board that day has. Days count from 1970-01-01."""

from __future__ import annotations

from datetime import date
from typing import Any

from .daily_boards import board_of, pack_of
from .rankings import DAY_MS

__all__ = ["board_of", "clock_shift", "day_at", "iso_date", "pack_of", "until_midnight"]

FIRST_ORDINAL = date(1970, 1, 1).toordinal()


def clock_shift(local: Any, now: int) -> int:
    """How far a browser's wall clock is ahead of UTC, or 0 if its date is over a day out."""
    if type(local) is not int or abs(local // DAY_MS - now // DAY_MS) > 1:
        return 0
    return local - now


def day_at(now: int, shift: int) -> int:
    return (now + shift) // DAY_MS


def until_midnight(now: int, shift: int) -> int:
    return DAY_MS - (now + shift) % DAY_MS


def iso_date(day: int) -> str:
    return date.fromordinal(FIRST_ORDINAL + day).isoformat()
