"""The browser's share of playing together: the address, the forms and the turn's clock."""

from typing import Any

import reflex as rx

from .scripts import function, hook, library, trigger

ADDRESS = "together/address.js"
SCREENS = "together/screens.js"


def query() -> Any:
    return hook(ADDRESS, "useQuery", dict[str, str])


def page_fields() -> Any:
    """Every field on the page, as it is when the event that carries this fires."""
    return function(SCREENS, "pageFields").call()


def enter_screen() -> Any:
    return trigger(function(SCREENS, "enterScreen").call())


def focus_field(name: str) -> Any:
    return trigger(function(SCREENS, "focusField").call(name))


class CodeInAddress(rx.Component):
    library = library(ADDRESS)
    tag = "CodeInAddress"

    code: rx.Var[str]


class TurnClock(rx.Component):
    """Counts `left` of `whole` ms down, afresh for each `go`."""

    library = library("together/turn_clock.js")
    tag = "TurnClock"

    left: rx.Var[int]
    whole: rx.Var[int]
    go: rx.Var[int]
