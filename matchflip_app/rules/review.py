"""After a win, the board as it lay at each lapse."""

from __future__ import annotations

from typing import TypedDict

from .board_view import DOWN, MATCHED, UP, face_at
from .faces import Pair
from .game import Plain
from .lights import CARD, WRONG, lights_on
from .messages import Message, message
from .pairs import Round

__all__ = ["Review", "review_view"]


class Review(TypedDict):
    """The lapse that the board shows. `number` counts from 1."""

    number: int
    told: Message


def review_view(round_: Round, pairs: list[Pair]) -> Plain:
    """What differs in the view of a round that is being reviewed."""
    move, first, second, found, knew_twin = round_.lapsed[round_.reviewing - 1]
    lit = {second: WRONG}
    name = face_at(round_, pairs, first)["name"]
    if knew_twin:
        lit[round_.twin(first)] = CARD
        told = message("review.knew_twin", move=move, name=name)
    else:
        other = face_at(round_, pairs, second)["name"]
        told = message("review.knew_other", move=move, name=name, other=other)
    marks = dict.fromkeys(round_.matched[:found], MATCHED)
    marks.update(dict.fromkeys([first] + list(lit), UP))
    return {
        "marks": "".join([marks.get(place, DOWN) for place in range(len(round_.deck))]),
        "faces": {str(place): face_at(round_, pairs, place) for place in marks},
        "lights": lights_on(round_, lit),
        "review": {"number": round_.reviewing, "told": told},
    }
