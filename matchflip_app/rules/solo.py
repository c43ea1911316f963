"""A round of pairs for one player, on any board: the clock, Peek, Pause, Restart and the result."""

from __future__ import annotations

from typing import Any, TypedDict

from .board_view import BoardView, board_effects, board_view
from .chance import Chance
from .coach import par
from .faces import Pair
from .game import Expectation, Plain, Step
from .lights import nudge
from .pairs import Round
from .review import Review, review_view
from .score import score


class Timer(TypedDict):
    elapsed: int
    running: bool


class Result(TypedDict):
    """A won round. `unranked` is empty, or the reason why it cannot enter a ranking."""

    id: str
    pairs: int
    moves: int
    seconds: int
    score: int
    lapses: int
    par: int
    relaxed: bool
    unranked: str


class SoloView(BoardView):
    """`peek` is whether that is still charged. A won round has `reviewable` lapses to show."""

    timer: Timer
    peek: bool
    paused: bool
    lights: str
    result: Result | None
    reviewable: int
    review: Review | None


FRESH: Plain = {
    "faces": {}, "turnable": 2, "held": False, "moves": 0, "matches": 0,
    "timer": {"elapsed": 0, "running": False}, "peek": True, "paused": False, "result": None,
    "lights": "", "reviewable": 0, "review": None,
}  # fmt: skip
EXPECTED: dict[str, Expectation] = {
    "restart": {"needs": [], "deals": True, "view": FRESH},
    "peek": {"needs": ["peek", "turnable"], "deals": False, "view": {"peek": False, "turnable": 0}},
    "pause": {"needs": ["turnable"], "deals": False, "view": {"paused": True, "turnable": 0}},
    "resume": {"needs": [], "deals": False, "view": {"paused": False}},
}


def play(round_: Round | None, pair_count: int, action: Plain, now: int, chance: Chance) -> Round:
    """The round after `action`: the same one, or a fresh deal."""
    if round_ is None or round_.pair_count != pair_count:
        return Round.deal(pair_count, chance)
    if action["type"] == "restart":
        fresh = Round.deal(pair_count, chance, round_.number + 1)
        fresh.events.append(("deal", []))
        return fresh
    round_.settle(now)
    round_.excuse(outages_in(action))
    kind, relaxed = action["type"], action.get("relaxed") is True
    if kind == "unrank" and not round_.won:
        # Another tab has this deck too. If nothing of it has shown, a new one does as well.
        if round_.started is None and not round_.peeked and not round_.unranked:
            return Round.deal(pair_count, chance, round_.number)
        round_.unrank("copied")
    elif not is_meant_for(round_, action):
        pass
    elif kind == "turn":
        round_.turn(action.get("place"), now, relaxed)
    elif kind == "peek":
        round_.peek(now, relaxed)
    elif kind == "pause":
        round_.pause(now)
    elif kind == "resume":
        round_.resume(now)
    elif kind == "review":
        round_.review(action.get("number"))
    return round_


def outages_in(action: Plain) -> list[list[int]]:
    """When the host was down. A server puts this in every action, over whatever a browser did."""
    spans = action.get("outages")
    return [
        span
        for span in (spans if isinstance(spans, list) else [])
        if isinstance(span, list) and [type(moment) for moment in span] == [int, int]
    ]


def is_meant_for(round_: Round, action: Plain) -> bool:
    """An action names the round it was made in, so that a late one cannot touch the next."""
    number = action.get("round")
    return type(number) is int and number == round_.number


def result(round_: Round) -> Result | None:
    if not round_.won:
        return None
    seconds = round_.elapsed(0) // 1000
    return {
        "id": round_.id,
        "pairs": round_.pair_count,
        "moves": round_.moves,
        "seconds": seconds,
        "score": score(round_.pair_count, round_.moves, seconds, round_.hints),
        "lapses": round_.lapses,
        "par": par(round_.pair_count),
        "relaxed": round_.relaxed,
        "unranked": round_.unranked,
    }


def to_step(round_: Round, pairs: list[Pair], now: int) -> Step:
    """The step that leaves `round_` as it is now. Its view is a `SoloView`."""
    view: Any = board_view(round_, pairs)
    view["timer"] = {"elapsed": round_.elapsed(now), "running": round_.running}
    view["peek"], view["paused"] = not round_.peeked, round_.paused
    view["result"], view["lights"] = result(round_), nudge(round_)
    view["reviewable"], view["review"] = len(round_.lapsed) if round_.won else 0, None
    if round_.reviewing:
        view.update(review_view(round_, pairs))
    return {
        "saved": round_.save(),
        "view": view,
        "effects": board_effects(round_, pairs),
        "wake": round_.deadline,
    }
