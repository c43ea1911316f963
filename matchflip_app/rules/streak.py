"""Streaks of local calendar days with a win.

A moment is `at`, in milliseconds since 1970 UTC, with `offset`, the minutes by which the player's
clock was ahead of UTC. A day is a number, from 1 January 1970. A run is `[first day, last day]`.
"""

from __future__ import annotations

from .game import Plain

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS
DAYLIGHT_SAVING_MINUTES = 60
# The world's clocks span 26 hours, so a flight west can set the date back by two days.
FURTHEST_BACK = 2


def local_day(at: int, offset: int) -> int:
    return (at + offset * MINUTE_MS) // DAY_MS


def joined(runs: list[list[int]]) -> list[list[int]]:
    """The same days as runs that neither overlap nor touch, oldest first."""
    result: list[list[int]] = []
    for first, last in sorted(runs):
        if result and first <= result[-1][1] + 1:
            result[-1][1] = max(result[-1][1], last)
        else:
            result.append([first, last])
    return result


def length(run: list[int]) -> int:
    return run[1] - run[0] + 1


def days_won(at: int, offset: int, previous: Plain | None) -> list[int]:
    """The run that a win adds: its own day, and any date that a flight skipped on the way."""
    day = local_day(at, offset)
    if previous and previous["at"] <= at < _end_of_grace(previous, offset):
        return sorted([local_day(previous["at"], previous["offset"]), day])
    return [day, day]


def current(runs: list[list[int]], latest: Plain | None, now: int, offset: int) -> tuple[int, int]:
    """The current streak, and the moment at which it ends without another win."""
    today = local_day(now, offset)
    begun = [run for run in runs if run[0] <= today + FURTHEST_BACK]
    if not begun:
        return 0, 0
    ends = _end_of_next_day(begun[-1][1], offset)
    if latest and latest["at"] <= now:
        ends = max(ends, _end_of_grace(latest, offset))
    return (length(begun[-1]), ends) if now < ends else (0, 0)


def _end_of_grace(win: Plain, offset: int) -> int:
    """After a flight, the day after a win lasts for as long as it does by either clock."""
    if abs(offset - win["offset"]) <= DAYLIGHT_SAVING_MINUTES:
        return 0
    clocks = (offset, win["offset"])
    return max(_end_of_next_day(local_day(win["at"], clock), clock) for clock in clocks)


def _end_of_next_day(day: int, offset: int) -> int:
    return (day + 2) * DAY_MS - offset * MINUTE_MS
