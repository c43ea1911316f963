"""A challenge: an open race on one layout, whose racers all see each other's results."""

from __future__ import annotations

from typing import Any, TypedDict

from ..chance import Chance
from ..faces import pairs_of
from ..game import Plain
from ..messages import Text, message
from ..pairs import Round
from ..rankings import CLASSIC, THEMED
from ..together.board_choice import CLASSIC_BOARD, look_of
from .course import Course, new_course
from .race import Race, stage_of
from .racer import Progress, Standing

__all__ = [
    "ChallengeView", "Comparison", "Contender", "WonRound", "challenger_in", "compared",
    "reshuffled", "won_round",
]  # fmt: skip

VERSION = 1


class WonRound(TypedDict):
    """A solo round, as a challenge's `course`, its first racer's `progress` and its `extra`."""

    course: Course
    progress: Progress
    extra: Plain


class Contender(Standing):
    """One who `had_help` used what nobody else in a challenge can: a Peek, a hint or a pause."""

    is_you: bool
    had_help: bool


class Comparison(TypedDict):
    """`sides` is the challenger and, once there is one, a friend. `everyone` has finished.

    Friends can still come while it `is_open`. `rematch_by` is somebody else who has asked for a
    rematch, and `news` counts that and the results.
    """

    sides: list[Contender]
    everyone: list[Contender]
    verdict: Text
    is_open: bool
    rematch_by: Text
    news: int


class ChallengeView(TypedDict):
    """The making of a challenge or a rematch. `address` is for links, if the page's own is not."""

    heard: int
    address: str
    needs_name: bool
    is_lost: bool
    problem: Text


def won_round(game: object, saved: Any, round_id: object) -> WonRound | None:
    """None unless `saved` is the round of that id, won, in the classic game or on a theme."""
    round_ = Round.restore(saved) if game in (CLASSIC, THEMED) else None
    if round_ is None or round_.id != round_id or not round_.won:
        return None
    board = CLASSIC_BOARD if game == CLASSIC else saved["themed"]["board"]
    course = new_course("play", look_of(board), pairs_of(board["pairs"]))
    course["layout"] = {"deck": round_.deck, "sides": round_.sides}
    had_help = round_.hints > 0 or round_.unranked in ("pause", "copied")
    return {
        "course": course,
        "progress": {
            "begun": True,
            "finished": True,
            "found": round_.matches,
            "moves": round_.moves,
            "misses": round_.misses,
            "time": round_.elapsed(0),
            "relaxed": round_.relaxed,
            "mistakes": [],
        },
        "extra": {"version": VERSION, "first_had_help": had_help},
    }


def reshuffled(course: Course, chance: Chance) -> Course:
    """The course of a rematch: the same pairs, in a layout that nobody has seen."""
    dealt, again = Round.deal(len(course["boards"][0]), chance), course.copy()
    again["layout"] = {"deck": dealt.deck, "sides": dealt.sides}
    return again


def challenger_in(race: Race, standings: list[Standing]) -> Standing | None:
    """Whose result is there to be beaten. In a rematch, nobody's is until one has finished."""
    finished = [row for row in standings if row["place"] and race["kind"] == "challenge"]
    return min(finished, key=lambda row: row["number"]) if finished else None


def compared(race: Race, standings: list[Standing], number: int, now: int) -> Comparison | None:
    """For the racer of this number, once they have finished a challenge.

    Each friend is set against the challenger, and the challenger against the best friend.
    """
    extra = race["extra"]
    everyone = [_contender(row, number, extra) for row in standings if row["place"]]
    challenger = challenger_in(race, standings)
    if challenger is None or not any(one["is_you"] for one in everyone):
        return None
    friends = [one for one in everyone if one["number"] != challenger["number"]]
    sides = [_contender(challenger, number, extra)]
    sides += ([one for one in friends if one["is_you"]] or friends)[:1]
    others = [one for one in everyone if not one["is_you"]]
    askers = [one["name"] for one in others if one["number"] == extra.get("rematch_by")]
    return {
        "sides": sides,
        "everyone": everyone,
        "verdict": _verdict(sides[0], sides[1]) if friends else "",
        "is_open": stage_of(race, now) != "over",
        "rematch_by": askers[0] if askers else "",
        "news": len(everyone) + len(askers),
    }


def _contender(row: Standing, number: int, extra: Plain) -> Contender:
    had_help = row["number"] == 1 and extra.get("first_had_help", False)
    contender: Any = dict(row, is_you=row["number"] == number, had_help=had_help)
    return contender


def _verdict(one: Standing, other: Standing) -> Text:
    if one["place"] == other["place"]:
        return message("challenge.draw")
    winner, loser = (one, other) if one["place"] < other["place"] else (other, one)
    if winner["moves"] == loser["moves"]:
        return message("challenge.won_on_time", name=winner["name"])
    fewer = loser["moves"] - winner["moves"]
    return message("challenge.won_on_moves", name=winner["name"], count=fewer)
