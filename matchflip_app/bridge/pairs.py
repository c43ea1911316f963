"""The browser's share of a pairs board: taps and focus, the lingering face, the ticking."""

from dataclasses import dataclass
from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec

from .game import act, send
from .scripts import function, library, trigger

FORESEE_PAIRS = function("pairs/foresee.js", "foreseePairs")


@dataclass(frozen=True)
class PairsActions:
    turn: Any
    peek: Any
    restart: Any


def pairs_actions() -> PairsActions:
    """Triggers for the nearest host's round."""
    turn = trigger(send("turn", place=rx.Var("place")), "place")
    return PairsActions(turn=turn, peek=act("peek"), restart=act("restart"))


class CardGrid(rx.Component):
    library = library("pairs/card_grid.js")
    tag = "CardGrid"

    columns: rx.Var[int]
    marks: rx.Var[str]
    turnable: rx.Var[int]
    held: rx.Var[bool]
    on_turn: rx.EventHandler[passthrough_event_spec(int)]


class CardButton(rx.Component):
    library = library("pairs/card_grid.js")
    tag = "CardButton"

    place: rx.Var[int]
    turned: rx.Var[bool]


class CardFace(rx.Component):
    library = library("pairs/card_face.js")
    tag = "CardFace"

    symbol: rx.Var[str]
    mark: rx.Var[str]
    round: rx.Var[int]
    picture: rx.Var[Any]


class Ticking(rx.Component):
    library = library("pairs/ticking.js")
    tag = "Ticking"

    timer: rx.Var[Any]
