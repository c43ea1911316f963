"""The browser's share of the daily board: the player's clock."""

import reflex as rx
from reflex.event import no_args_event_spec

from .scripts import function, library

CLOCK = "clocks.js"


def wall_clock() -> rx.Var:
    """The player's date and time, as it is when the event that carries it fires."""
    return function(CLOCK, "wallClock").call()


class Countdown(rx.Component):
    library = library(CLOCK)
    tag = "Countdown"

    left: rx.Var[int]


class Alarm(rx.Component):
    library = library(CLOCK)
    tag = "Alarm"

    left: rx.Var[int]
    on_ring: rx.EventHandler[no_args_event_spec]
