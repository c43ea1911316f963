"""What a player sees and hears of a round of Match."""

from __future__ import annotations

from typing import TypedDict

from .board_view import MATCHED, UP, BoardView
from .card_room import column_shares, has_text, is_listed, shape
from .faces import Face, Pair
from .game import Effect
from .match import MatchRound
from .messages import Message, message
from .solo import Timer

__all__ = ["OPEN", "WRONG", "Layout", "MatchView", "match_effects", "match_view"]

# A card lies open, until it is chosen and so `UP`, or `MATCHED`, or part of a wrong try.
OPEN, WRONG = "o", "w"


class Layout(TypedDict):
    """A grid or, with `shares` of the width, two lists of which the first has `fronts` cards."""

    fronts: int
    shares: list[int]
    wide: bool


class MatchView(BoardView):
    """`timer` includes the penalties."""

    layout: Layout
    misses: int
    timer: Timer
    paused: bool


def match_view(round_: MatchRound, pairs: list[Pair], now: int) -> MatchView:
    """Any spare answers' pairs come last in `pairs`."""
    places, fronts = range(len(round_.deck)), round_.pair_count
    cards = [_face_at(round_, pairs, place) for place in places]
    shares = column_shares(cards[:fronts], cards[fronts:]) if is_listed(cards) else []
    columns, rows = (2, len(cards) - fronts) if shares else shape(cards)
    return {
        "round": round_.number,
        "columns": columns,
        "rows": rows,
        "faces": {str(place): cards[place] for place in places},
        "marks": "".join([_mark(round_, place) for place in places]),
        "turnable": 0 if round_.won or round_.paused else len(cards),
        "held": False,
        "moves": round_.moves,
        "matches": round_.matches,
        "layout": {"fronts": fronts, "shares": shares, "wide": has_text(cards)},
        "misses": round_.misses,
        "timer": {"elapsed": round_.elapsed(now), "running": round_.running},
        "paused": round_.paused,
    }


def match_effects(round_: MatchRound, pairs: list[Pair]) -> list[Effect]:
    return [
        {
            "kind": "win" if kind == "match" and round_.won else kind,
            "say": _telling(round_, kind, places, pairs),
        }
        for kind, places in round_.events
    ]


def _face_at(round_: MatchRound, pairs: list[Pair], place: int) -> Face:
    return pairs[round_.deck[place]]["faces"][round_.side(place)]


def _mark(round_: MatchRound, place: int) -> str:
    if place in round_.matched:
        return MATCHED
    if place in round_.wrong:
        return WRONG
    return UP if place == round_.chosen else OPEN


def _telling(round_: MatchRound, kind: str, places: list[int], pairs: list[Pair]) -> Message:
    names = [_face_at(round_, pairs, place)["name"] for place in places]
    if kind == "choose":
        return message("match.chosen", name=names[0])
    if kind == "release":
        return message("match.released", name=names[0])
    if kind == "miss":
        return message("round.miss", name=names[1])
    if kind == "match" and round_.won:
        return message("round.win")
    if kind == "match":
        return message("round.match", found=round_.matches, count=round_.pair_count)
    return message(f"round.event.{kind}")
