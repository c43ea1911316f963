"""A racer's side of a race: each step of their run, and what they may see of it."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from ..board_view import board_effects, board_view
from ..chance import Chance
from ..decks.dealing import is_wide, media_of
from ..game import Effect, Plain, Step, read_action
from ..match import MatchRound
from ..match_view import MatchView, match_effects, match_view
from ..messages import Text, message
from ..together.names import called
from .about import About, about, closing
from .challenge import Comparison, compared
from .course import Course, pairs_in
from .race import Race, stage_of
from .racer import Racer, Standing
from .report import Missed, missed_pairs
from .run import Run

__all__ = [
    "Door", "Outcome", "RacerPageView", "RacerView", "outcome_of", "placing_of",
    "step",
]  # fmt: skip

OWN_COUNTDOWN_MS = 3000

Stage = Literal["waiting", "ready", "countdown", "playing", "finished", "over"]


class RacerView(MatchView):
    """The board's fields are those of the race's way, and blank while there is no board.

    A racer is `waiting` for a live race's start, or `ready` to begin when they like. The race is
    `over` for one who had not finished. `found`, `moves`, `misses` and `timer` are the whole run's.
    """

    stage: Stage
    race: About
    name: Text
    closes: Text
    media: list[str]
    countdown: int
    board: int
    wide: bool
    found: int


class Placing(TypedDict):
    """`place` is 0 for one who did not finish. Until it is `final`, others may yet do better."""

    place: int
    racers: int
    final: bool


class Outcome(TypedDict):
    """What a racer is told afterwards. Only a challenge has a `comparison`.

    `upload` is the code of the race's deck, if it has one.
    """

    placing: Placing
    own: Standing
    missed: list[Missed]
    comparison: Comparison | None
    upload: str


class Door(TypedDict):
    """A tab that is `invited` knows its race. One bound for a `room` has typed a room's code.

    `problem` belongs beside the form's `field`. A `challenger` has the result to beat.
    """

    phase: Literal["outside", "invited", "inside", "room"]
    code: str
    names_given: bool
    challenger: Standing | None
    field: str
    problem: Text


class RacerPageView(RacerView):
    """There is an `outage` while the server cannot store a step."""

    door: Door
    outcome: Outcome | None
    outage: bool


def step(
    race: Race, course: Course, racer: Racer, saved: Any, action: Any, now: int, seed: str
) -> Step:
    """What is saved is the `run`, which is None until it begins, and the racer's `progress`."""
    action, stage = read_action(action), stage_of(race, now)
    run, progress = Run.restore(race, course, saved), racer["progress"]
    board = run.board if run else 0
    if stage in ("countdown", "running") and not (progress["finished"] and run is None):
        run = run or _begun(race, course, action, now)
        if run:
            run.play(action, now, Chance(seed))
            before, progress = progress, run.progress(now).copy()
            if progress["found"] == before["found"]:
                progress["time"] = before["time"]
    view: Any = {
        "stage": _stage(race, run, progress["finished"], now),
        "race": about(race, course),
        "name": called(racer["called"]),
        "closes": closing(race, now),
        "media": media_of(pairs_in(course)),
        "countdown": run.due - now if run and run.due and not run.round else 0,
        "board": run.board if run else 0,
    }
    effects: list[Effect] = []
    if run and view["stage"] == "playing":
        view.update(_board(run, now))
        effects = _effects(run, is_new=run.board != board)
    view.update({name: progress[name] for name in ("found", "moves", "misses")})
    return {
        "saved": {"run": run.save() if run else None, "progress": progress},
        "view": view,
        "effects": effects,
        "wake": run.wake if run and stage != "over" else None,
    }


def placing_of(race: Race, standings: list[Standing], number: int, now: int) -> Placing:
    is_done = race["kind"] == "live" and all(row["place"] for row in standings)
    return {
        "place": max([row["place"] for row in standings if row["number"] == number] + [0]),
        "racers": len(standings),
        "final": is_done or stage_of(race, now) == "over",
    }


def outcome_of(
    race: Race, course: Course, racer: Racer, standings: list[Standing], now: int
) -> Outcome | None:
    """For a racer whose run is behind them. None if they are no longer in the standings."""
    own = [row for row in standings if row["number"] == racer["number"]]
    if not own:
        return None
    return {
        "placing": placing_of(race, standings, racer["number"], now),
        "own": own[0],
        "missed": missed_pairs(course, [racer]),
        "comparison": compared(race, standings, racer["number"], now),
        "upload": course["upload"],
    }


def _begun(race: Race, course: Course, action: Plain, now: int) -> Run | None:
    """Whoever comes late to a live race gets a countdown and a clock of their own."""
    if race["kind"] != "live" and action["type"] != "begin":
        return None
    if stage_of(race, now) == "countdown":
        return Run(race, course, race["starts"])
    return Run(race, course, now if course["layout"] else now + OWN_COUNTDOWN_MS)


def _stage(race: Race, run: Run | None, has_finished: bool, now: int) -> Stage:
    stage = stage_of(race, now)
    if has_finished and (run is None or run.due is None or stage == "over"):
        return "finished"
    if stage in ("over", "waiting"):
        return stage
    if run is None:
        return "ready"
    return "playing" if run.round else "countdown"


def _board(run: Run, now: int) -> Plain:
    round_ = run.round
    assert round_
    if isinstance(round_, MatchRound):
        view: Plain = dict(match_view(round_, run.pairs, now))
    else:
        view = dict(board_view(round_, run.pairs))
    view["timer"] = {"elapsed": run.elapsed(now), "running": round_.running}
    view["wide"] = is_wide(run.pairs)
    return view


def _effects(run: Run, is_new: bool) -> list[Effect]:
    """Only the last board's last pair is a win."""
    round_, boards = run.round, len(run.course["boards"])
    assert round_
    if isinstance(round_, MatchRound):
        effects = match_effects(round_, run.pairs)
    else:
        effects = board_effects(round_, run.pairs)
    for effect in effects:
        if effect["kind"] == "win" and not run.is_on_last_board:
            effect["kind"], effect["say"] = "match", message("join.board_cleared")
    if is_new:
        say = message("join.board_of", board=run.board, boards=boards)
        effects.insert(
            0, {"kind": "your_turn", "say": say if run.board > 1 else message("join.go")}
        )
    return effects
