"""What anybody with a race's code may know of it."""

from __future__ import annotations

from typing import TypedDict

from ..board_view import Look
from ..messages import Text, message
from .course import Course, pairs_in
from .race import DAY_MS, Kind, Race, Way

__all__ = ["About", "about", "closing"]

HOUR_MS = 3_600_000


class About(TypedDict):
    code: str
    kind: Kind
    way: Way
    look: Look
    pairs: int
    boards: int


def about(race: Race, course: Course) -> About:
    return {
        "code": race["code"],
        "kind": race["kind"],
        "way": race["way"],
        "look": course["look"],
        "pairs": len(pairs_in(course)),
        "boards": len(course["boards"]),
    }


def closing(race: Race, now: int) -> Text:
    """When a race that each runs in their own time closes."""
    left = race["ends"] - now
    if race["kind"] == "live" or left <= 0:
        return ""
    if left >= 2 * DAY_MS:
        return message("race.closes_in_days", count=(left + DAY_MS // 2) // DAY_MS)
    if left > HOUR_MS:
        return message("race.closes_in_hours", count=(left + HOUR_MS // 2) // HOUR_MS)
    return message("race.closes_soon")
