"""The browser's share of playing together: the address, a screen's start and the turn's clock."""

import reflex as rx

from .scripts import function, hook, library, trigger
from .views import Trigger

ADDRESS = "together/address.js"


def query() -> rx.vars.ObjectVar:
    return hook(ADDRESS, "useQuery", dict[str, str])


def enter_screen() -> Trigger:
    return trigger(function("together/screens.js", "enterScreen").call())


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
