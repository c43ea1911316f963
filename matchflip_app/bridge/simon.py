"""The browser's share of Simon: the playback, the tones, and presses by finger or key."""

from typing import Any, TypedDict

import reflex as rx
from reflex.vars.function import FunctionVar

from .scripts import hook, library, trigger
from .views import Trigger, View

SCRIPT = "simon/toy.js"


class SimonToy(rx.Component):
    """Plays the nearest host's game for the components inside. A pad is `{id, key, hertz}`."""

    library = library(SCRIPT)
    tag = "SimonToy"

    pads: rx.Var[list[dict[str, Any]]]


class SimonPad(rx.Component):
    library = library("simon/pad.js")
    tag = "SimonPad"

    pad: rx.Var[str]


class Toy(TypedDict):
    """`phase` and `pressed` are ahead of the host's. `lost` is false again after a reload."""

    phase: str
    pressed: int
    lost: bool
    start: Any
    repeat: Any


def toy_view() -> View[Toy]:
    return hook(SCRIPT, "useToy", Toy)


def toy_action(name: str) -> Trigger:
    """The event trigger for "start" or "repeat"."""
    return trigger(getattr(toy_view(), name).to(FunctionVar).call())
