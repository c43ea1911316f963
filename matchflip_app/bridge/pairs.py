"""The browser's share of a pairs board: taps and focus, the lingering face, the ticking."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec

from ..rules import solo
from ..rules.faces import Face
from ..rules.game import Expectation
from .game import act, game_host, of_view, send
from .scripts import function, library, trigger
from .views import Trigger

SCRIPT = "pairs/foresee.js"


@dataclass(frozen=True)
class PairsActions:
    turn: Trigger
    peek: Trigger
    restart: Trigger


def pairs_actions() -> PairsActions:
    """Triggers for the nearest host's round."""
    turn = trigger(send("turn", place=rx.Var("place")), "place")
    return PairsActions(turn=turn, peek=act("peek"), restart=act("restart"))


def foresee_pairs(expected: Mapping[str, Expectation]) -> rx.Var:
    return function(SCRIPT, "foreseePairs").call(dict(expected))


def pairs_host(
    *children: rx.Component, expected: Mapping[str, Expectation] | None = None, **game: Any
) -> rx.Component:
    """A `game_host` for any `BoardView`. Cards turn at once, and so does what is `expected`."""
    gather = function("pairs/gather.js", "gatherFaces")
    game.setdefault("foresee", foresee_pairs(expected or {}))
    return game_host(*children, gather=gather, **game)


def solo_host(
    *children: rx.Component, expected: Mapping[str, Expectation] = solo.EXPECTED, **game: Any
) -> rx.Component:
    """A `game_host` for any `SoloView`."""
    under_way = of_view(solo.SoloView, lambda view: view.timer.running | view.paused)
    return pairs_host(*children, expected=expected, under_way=under_way, **game)


class CardGrid(rx.Component):
    library = library("pairs/card_grid.js")
    tag = "CardGrid"

    columns: rx.Var[int]
    marks: rx.Var[str]
    turnable: rx.Var[int]
    held: rx.Var[bool]
    free: rx.Var[str]
    move: rx.Var[Any]
    on_turn: rx.EventHandler[passthrough_event_spec(int)]


class CardButton(rx.Component):
    library = library("pairs/card_grid.js")
    tag = "CardButton"

    place: rx.Var[int]
    turned: rx.Var[bool]


class CardFace(rx.Component):
    library = library("pairs/card_face.js")
    tag = "CardFace"

    face: rx.Var[Face | None]
    mark: rx.Var[str]
    round: rx.Var[int]


class Ticking(rx.Component):
    library = library("pairs/ticking.js")
    tag = "Ticking"

    timer: rx.Var[solo.Timer]
