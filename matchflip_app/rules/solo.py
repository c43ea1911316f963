"""A round of pairs for one player, on any board: the clock, Peek, Restart and the result."""

from __future__ import annotations

from typing import Any, TypedDict

from .chance import Chance
from .coach import par
from .game import Plain, Step
from .pairs import Round
from .pairs_view import BoardView, Pair, board_effects, board_view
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
    timer: Timer
    peek: bool
    result: Result | None


def play(round_: Round | None, pair_count: int, action: Plain, now: int, chance: Chance) -> Round:
    """The round after `action`: the same one, or a fresh deal."""
    if round_ is None or round_.pair_count != pair_count:
        return Round.deal(pair_count, chance)
    if action["type"] == "restart":
        fresh = Round.deal(pair_count, chance, round_.number + 1)
        fresh.events.append(("deal", []))
        return fresh
    round_.settle(now)
    relaxed = action.get("relaxed") is True
    if action["type"] == "unrank" and not round_.won:
        # Another tab has this deck too. If nothing of it has shown, a new one does as well.
        if round_.started is None and not round_.peeked and not round_.unranked:
            return Round.deal(pair_count, chance, round_.number)
        round_.unrank("copied")
    elif action["type"] == "turn" and is_meant_for(round_, action):
        round_.turn(action.get("place"), now, relaxed)
    elif action["type"] == "peek" and is_meant_for(round_, action):
        round_.peek(now, relaxed)
    return round_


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


def outcome(round_: Round, pairs: list[Pair], now: int) -> Step:
    """The step that leaves `round_` as it is now. Its view is a `SoloView`."""
    view: Any = board_view(round_, pairs)
    view["timer"] = {
        "elapsed": round_.elapsed(now),
        "running": round_.started is not None and not round_.won,
    }
    view["peek"] = not round_.peeked
    view["result"] = result(round_)
    return {
        "saved": round_.save(),
        "view": view,
        "effects": board_effects(round_, pairs),
        "wake": round_.deadline,
    }
