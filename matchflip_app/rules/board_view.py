"""What a player may see and hear of a round of pairs. No hidden card gets past this file."""

from __future__ import annotations

from typing import TypedDict

from .card_room import shape
from .faces import Face, Pair
from .game import Effect
from .messages import Message, Text, message
from .pairs import Round

__all__ = [
    "DOWN", "MATCHED", "UP", "BoardView", "Look", "board_effects", "board_view", "face_at",
]  # fmt: skip

DOWN, UP, MATCHED = "d", "u", "m"


class Look(TypedDict):
    """What may be known of a board with all its cards down.

    `model` is empty for a built-in board, and no `colours` are the classic ones.
    """

    name: Text
    model: str
    colours: list[str]
    back: str


class BoardView(TypedDict):
    """`marks` has a letter for each card's state, and `faces` those that show, by place.

    `turnable` taps would count before the board is busy. While it is `held`, any card takes one.
    """

    round: int
    columns: int
    rows: int
    faces: dict[str, Face]
    marks: str
    turnable: int
    held: bool
    moves: int
    matches: int


def face_at(round_: Round, pairs: list[Pair], place: int) -> Face:
    return pairs[round_.deck[place]]["faces"][round_.sides[place]]


def board_view(round_: Round, pairs: list[Pair]) -> BoardView:
    places = range(len(round_.deck))
    marks = "".join([_mark(round_, place) for place in places])
    columns, rows = shape([face for pair in pairs for face in pair["faces"]])
    return {
        "round": round_.number,
        "columns": columns,
        "rows": rows,
        "faces": {str(at): face_at(round_, pairs, at) for at in places if marks[at] != DOWN},
        "marks": marks,
        "turnable": round_.turnable,
        "held": round_.held and not round_.paused,
        "moves": round_.moves,
        "matches": round_.matches,
    }


def board_effects(round_: Round, pairs: list[Pair]) -> list[Effect]:
    """The round's latest events. A miss was told of when its second card turned."""
    return [
        {
            "kind": "win" if kind == "match" and round_.won else kind,
            "say": _telling(round_, kind, places, pairs),
        }
        for kind, places in round_.events
        if kind != "miss"
    ]


def _mark(round_: Round, place: int) -> str:
    if round_.paused or round_.is_down(place):
        return DOWN
    return MATCHED if place in round_.matched else UP


def _telling(round_: Round, kind: str, places: list[int], pairs: list[Pair]) -> Message:
    names = [face_at(round_, pairs, place)["name"] for place in places]
    if kind == "turn" and len(places) == 2 and round_.twin(places[0]) != places[1]:
        return message("round.miss", name=names[-1])
    if kind == "turn":
        return message("round.turn", name=names[-1])
    if kind == "match" and round_.won:
        return message("round.win")
    if kind == "match":
        return message("round.match", found=round_.matches, count=len(pairs))
    if kind == "peek":
        return message("round.peek", names=names)
    return message(f"round.event.{kind}")
