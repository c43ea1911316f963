"""What every pairs game publishes: the deck's faces, moves and matches, and the timer and Peek."""

from typing import Any

import reflex as rx

from ..rules.board_view import UP, BoardView
from ..rules.faces import Face
from ..rules.game import Step
from ..rules.solo import SoloView
from .game import GameState
from .view_vars import view_vars


class BoardState(view_vars(BoardView), GameState, mixin=True):
    """A var travels whole, so `faces` leaves out the matched cards that the page has already."""

    _showing: rx.Field[dict[str, Face]] = rx.field(default_factory=dict)

    def _forget_page(self) -> None:
        self._showing = {}

    def _publish(self, step: Step, serial: Any = None) -> None:
        view, known = step["view"], self.get_value("_showing")
        news = {
            place: face
            for place, face in view["faces"].items()
            if view["marks"][int(place)] == UP or known.get(place) != face
        }
        self._showing = view["faces"]
        super()._publish({**step, "view": {**view, "faces": news}}, serial)


class SoloState(view_vars(SoloView), BoardState, mixin=True):
    pass
