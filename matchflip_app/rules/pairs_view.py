"""What a player may see and hear of a round of pairs. No hidden card gets past this file."""

from __future__ import annotations

from typing import TypedDict

from .game import Effect
from .pairs import Round

DOWN, UP, MATCHED = "d", "u", "m"


class Pair(TypedDict):
    emoji: str
    label: str


class BoardView(TypedDict):
    """`deck` has each card's symbol, empty while it is down, and `marks` a letter for its state."""

    round: int
    deck: list[str]
    marks: str
    turnable: int
    held: bool
    moves: int
    matches: int


def board_view(round_: Round, pairs: list[Pair]) -> BoardView:
    marks = [
        MATCHED if place in round_.matched else DOWN if round_.is_down(place) else UP
        for place in range(len(round_.deck))
    ]
    return {
        "round": round_.number,
        "deck": [
            "" if mark == DOWN else pairs[pair]["emoji"] for mark, pair in zip(marks, round_.deck)
        ],
        "marks": "".join(marks),
        "turnable": round_.turnable,
        "held": round_.held,
        "moves": round_.moves,
        "matches": round_.matches,
    }


def board_effects(round_: Round, pairs: list[Pair]) -> list[Effect]:
    """The round's latest events, in words."""
    effects: list[Effect] = []
    for kind, places in round_.events:
        labels = [pairs[round_.deck[place]]["label"] for place in places]
        if kind == "turn":
            missed = len(places) == 2 and round_.deck[places[0]] != round_.deck[places[1]]
            effects.append({"kind": kind, "say": labels[-1] + (". No match." if missed else ".")})
        elif kind == "match" and round_.won:
            effects.append({"kind": "win", "say": "That was the last pair."})
        elif kind == "match":
            effects.append({"kind": kind, "say": f"Match: {round_.matches} of {len(pairs)} pairs."})
        elif kind == "peek":
            effects.append({"kind": kind, "say": "Peek: " + ", ".join(labels) + "."})
        elif kind == "deal":
            effects.append({"kind": kind, "say": "New round."})
    return effects
