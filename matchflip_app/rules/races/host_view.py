"""What a race's host sees. It has no card, but for the pairs that the report names."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..faces import Pair
from ..messages import Text
from .about import About, about, closing
from .course import Course
from .race import DAY_MS, Race, stage_of
from .racer import Racer, Standing
from .report import Cell, Missed, missed_pairs, results_table, to_practise

__all__ = ["Desk", "HostPageView", "HostView", "Report", "host_view"]


class Report(TypedDict):
    """`days_kept` is how long it will still be there, and `upload` the code of the race's deck."""

    missed: list[Missed]
    to_practise: list[Pair]
    table: list[list[Cell]]
    upload: str
    days_kept: int


class HostView(TypedDict):
    """`round` is the heat. A live race is `done` while everybody in it has finished.

    `countdown` is in milliseconds. The host is `reporting` if they have asked for the report.
    """

    round: int
    stage: Literal["waiting", "countdown", "running", "done", "over"]
    race: About
    closes: Text
    countdown: int
    door_closed: bool
    standings_hidden: bool
    names_given: bool
    standings: list[Standing]
    finished: int
    reporting: bool
    report: Report | None


class Desk(TypedDict):
    """Where a tab stands: setting a race up, waiting for a model's board, or hosting.

    `problem` belongs beside the form's `field`. `address` is where racers type the code, and `link`
    has the code in it. Both are `unreachable` if only this machine can open them. `removed` is the
    racer whose removal can be undone, or 0. `remark` says how the board differs from its theme.
    """

    phase: Literal["setup", "making", "hosting"]
    field: str
    problem: Text
    address: str
    link: str
    unreachable: bool
    removed: int
    remark: Text


class HostPageView(HostView):
    desk: Desk
    outage: bool


def host_view(
    race: Race,
    course: Course,
    racers: list[Racer],
    standings: list[Standing],
    now: int,
    wants_report: bool = False,
) -> HostView:
    """While anybody may still be racing, the report would show answers, so it must be asked for."""
    stage, finished = stage_of(race, now), len([row for row in standings if row["place"]])
    is_done = race["kind"] == "live" and stage == "running" and 0 < finished == len(standings)
    has_report = wants_report or ((is_done or stage == "over") and not race["standings_hidden"])
    return {
        "round": race["heat"],
        "stage": "done" if is_done else stage,
        "race": about(race, course),
        "closes": closing(race, now),
        "countdown": (race["starts"] or 0) - now if stage == "countdown" else 0,
        "door_closed": race["door_closed"],
        "standings_hidden": race["standings_hidden"],
        "names_given": race["names_given"],
        "standings": standings,
        "finished": finished,
        "reporting": wants_report,
        "report": _report(race, course, racers, standings, now) if has_report else None,
    }


def _report(
    race: Race, course: Course, racers: list[Racer], standings: list[Standing], now: int
) -> Report:
    missed = missed_pairs(course, racers) if race["way"] == "match" else []
    return {
        "missed": missed,
        "to_practise": to_practise(course, missed),
        "table": results_table(course, standings),
        "upload": course["upload"],
        "days_kept": -((now - race["expires"]) // DAY_MS),
    }
