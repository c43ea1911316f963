"""A race as one line of a browser's own list."""

from __future__ import annotations

from typing import TypedDict

from ..messages import Text, message
from .challenge import compared
from .course import Course
from .race import Race, stage_of
from .racer import Racer, Standing

__all__ = ["MOST_LISTED", "Listed", "listed"]

MOST_LISTED = 12


class Listed(TypedDict):
    """`news` counts what its player would want to see: results, and the call for a rematch."""

    code: str
    kind: str
    is_host: bool
    name: Text
    status: Text
    news: int


def listed(
    race: Race,
    course: Course,
    racers: list[Racer],
    standings: list[Standing],
    player: str,
    now: int,
) -> Listed | None:
    """None for a player who is neither its host nor in it."""
    numbers = [racer["number"] for racer in racers if racer["player"] == player]
    own = [row for row in standings if row["number"] in numbers]
    is_host = race["host"] == player
    if is_host:
        news = len([row for row in standings if row["place"]])
        status = message("races.finished", count=news) if news else message("races.no_result")
    elif own:
        status, news = _racers_line(race, standings, own[0], now)
    else:
        return None
    return {
        "code": race["code"],
        "kind": race["kind"],
        "is_host": is_host,
        "name": course["look"]["name"],
        "status": status,
        "news": news,
    }


def _racers_line(
    race: Race, standings: list[Standing], own: Standing, now: int
) -> tuple[Text, int]:
    is_over = stage_of(race, now) == "over"
    if not own["place"]:
        return message("races.missed") if is_over else message("races.your_go"), 0
    comparison = compared(race, standings, own["number"], now)
    if comparison is None and len(standings) == 1:
        return message("join.finished_alone"), 0
    if comparison is None:
        return message("races.placed", place=own["place"], count=len(standings)), 0
    if comparison["rematch_by"]:
        return message("challenge.rematch_asked", name=comparison["rematch_by"]), comparison["news"]
    waiting = message("challenge.unanswered") if is_over else message("challenge.waiting")
    return comparison["verdict"] or waiting, comparison["news"]
