"""The library's side of a deck in play, and of its practice."""

from typing import Any, TypedDict

import reflex as rx
from reflex.vars.function import FunctionVar

from ..rules.decks.deck import Side
from ..rules.messages import Text
from .game import send
from .scripts import hook, library, trigger
from .views import Trigger, View

__all__ = [
    "DeckInPlay", "HardPair", "PracticeFigures", "address_of", "deck_in_play", "keep_copy",
    "open_again", "practice_figures", "resize_board",
]  # fmt: skip

PLAYING, PRACTICE = "decks/playing.js", "decks/practice.js"


class Opening(TypedDict):
    """Until the address's deck `is_open`, the game's view may still be of another.

    A `problem` that `may_pass` is worth another try.
    """

    is_open: bool
    problem: Text
    may_pass: bool
    addressOf: Any
    reopen: Any
    keep: Any


class HardPair(TypedDict):
    sides: list[Side]
    misses: int


class Figures(TypedDict):
    new: int
    learning: int
    known: int
    due: int
    hardest: list[HardPair]


class DeckInPlay(rx.Component):
    """Inside the host of rules/games/deck.py."""

    library = library(PLAYING)
    tag = "DeckInPlay"


class PracticeFigures(rx.Component):
    library = library(PRACTICE)
    tag = "PracticeFigures"

    deck: rx.Var[str]


def deck_in_play() -> View[Opening]:
    return hook(PLAYING, "useDeckInPlay", Opening)


def address_of(way: str) -> rx.Var[str]:
    """Of the same deck, played another way."""
    return deck_in_play().addressOf.to(FunctionVar).call(way).to(str)


def keep_copy() -> Trigger:
    """Saves a deck from a link to the library, and goes there."""
    return trigger(deck_in_play().keep.to(FunctionVar).call())


def open_again() -> Trigger:
    return trigger(deck_in_play().reopen.to(FunctionVar).call())


def resize_board() -> Trigger:
    """The `on_change` of a `select` of numbers of pairs."""
    return trigger(send("resize", size=rx.Var("Number(event.target.value)")), "event")


def practice_figures() -> View[Figures]:
    """Of the nearest `PracticeFigures`."""
    return hook(PRACTICE, "usePracticeFigures", Figures)
