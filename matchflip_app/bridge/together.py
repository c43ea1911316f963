"""The browser's share of playing together: the address, a screen's start, the clock and decks."""

from typing import Any, TypedDict

import reflex as rx
from reflex.vars.function import FunctionVar

from ..rules.messages import Text
from ..rules.together.deck_boards import TableDeck
from .scripts import function, hook, library, trigger
from .views import Trigger, View

ADDRESS, DECKS = "together/address.js", "together/decks.js"


class ListedDeck(TypedDict):
    id: str
    name: str


class DeckChoice(TypedDict):
    """`chosen` is the id of one of the library's `decks`, or ""."""

    decks: list[ListedDeck]
    chosen: str
    problem: Text
    uploading: bool
    choose: Any
    start: Any
    openRoom: Any
    rematch: Any


def query() -> rx.vars.ObjectVar:
    return hook(ADDRESS, "useQuery", dict[str, str])


def enter_screen() -> Trigger:
    return trigger(function("together/screens.js", "enterScreen").call())


def deck_choice() -> View[DeckChoice]:
    """Of the nearest `ChoosingDeck`."""
    return hook(DECKS, "useDeckChoice", DeckChoice)


def choose_deck() -> Trigger:
    """The `on_change` of a `select` of decks' ids."""
    return trigger(deck_choice().choose.to(FunctionVar).call(rx.Var("event.target.value")), "event")


def start_on_device(form: rx.Var[dict[str, str]], ask: bool | rx.Var[bool]) -> Trigger:
    """Sends "start", with a `board` from the chosen deck if there is one."""
    action = {"type": "start", "form": form, "ask": ask}
    return trigger(deck_choice().start.to(FunctionVar).call(action))


def rematch_on_device(deck: View[TableDeck]) -> Trigger:
    """Sends "deal", with the deck's next `board` if the table has a deck."""
    return trigger(deck_choice().rematch.to(FunctionVar).call(deck))


def create_room(form: rx.Var[dict[str, str]]) -> Trigger:
    """Sends "create", with the code of the chosen deck's `upload` if there is one."""
    return trigger(deck_choice().openRoom.to(FunctionVar).call({"type": "create", "form": form}))


class ChoosingDeck(rx.Component):
    """Inside the host that its triggers send to."""

    library = library(DECKS)
    tag = "ChoosingDeck"


class DeckMovesOn(rx.Component):
    library = library(DECKS)
    tag = "DeckMovesOn"

    deck: rx.Var[TableDeck]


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
