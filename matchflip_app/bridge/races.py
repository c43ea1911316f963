"""The browser's share of races: a deck on its way up, the countdown, and results to keep."""

from typing import Literal, TypedDict

import reflex as rx
from reflex.event import passthrough_event_spec

from ..rules.faces import Pair
from ..rules.messages import Text
from ..rules.races.report import Cell
from .scripts import function, hook, library, trigger
from .views import Trigger, View

__all__ = [
    "DeckRaceForm", "DownloadButton", "GoTo", "KeepButton", "RaceDeck", "StartingCount",
    "celebrate", "on_server", "race_deck", "scroll_to_report",
]  # fmt: skip

FORM, PAGE, RESULTS = "races/deck_form.js", "races/page.js", "races/results.js"


class RaceDeck(TypedDict):
    """`problem` is why its last upload failed."""

    status: Literal["reading", "ready", "sending", "missing"]
    name: str
    pairs: int
    problem: Text


class DeckRaceForm(rx.Component):
    """Uploads as many of the `deck`'s pairs as its field "pairs" says, and adds their `upload`."""

    library = library(FORM)
    tag = "DeckRaceForm"

    deck: rx.Var[str]
    on_send: rx.EventHandler[passthrough_event_spec(dict)]


def race_deck() -> View[RaceDeck]:
    """The deck of the page's `DeckRaceForm`."""
    return hook(FORM, "useRaceDeck", RaceDeck)


class StartingCount(rx.Component):
    library = library(PAGE)
    tag = "StartingCount"

    left: rx.Var[int]


class GoTo(rx.Component):
    library = library(PAGE)
    tag = "GoTo"

    address: rx.Var[str]


class DownloadButton(rx.Component):
    library = library(RESULTS)
    tag = "DownloadButton"

    table: rx.Var[list[list[Cell]]]
    name: rx.Var[Text]


class KeepButton(rx.Component):
    """Saves a race's `upload`, or `only` some of its pairs, as a deck, and opens that."""

    library = library(RESULTS)
    tag = "KeepButton"

    upload: rx.Var[str]
    only: rx.Var[list[Pair]]
    name: rx.Var[Text]


def celebrate() -> Trigger:
    return trigger(function(PAGE, "celebrate").call())


def scroll_to_report() -> Trigger:
    return trigger(function(PAGE, "scrollToReport").call())


def on_server(address: rx.Var[str]) -> rx.Var[str]:
    """A medium's address, for a frontend that may be served from elsewhere."""
    return function("host/connection.js", "onServer").call(address).to(str)
