"""The browser's library of decks: its tiles, a deck from a theme, and sides as small cards."""

from typing import Any, TypedDict

import reflex as rx

from ..rules.messages import Text
from .languages import page_language
from .scripts import function, hook, library, trigger
from .views import Trigger, View

__all__ = [
    "DecksPage", "DeletedDeck", "FromTheme", "KeepShelf", "Language", "Medium", "Shelf",
    "SmallCard", "Summary", "ThemeInAddress", "close_from_theme", "deleted_decks", "forget_deleted",
    "from_theme", "named_languages", "offer_from_theme", "opened_deck", "shelf", "show_maker",
    "type_new_deck", "undo_delete_deck",
]  # fmt: skip

ADDRESS = "decks/address.js"
SHELF = "decks/shelf.js"
FROM_THEME = "decks/from_theme.js"


class SmallCard(TypedDict):
    """A `Side` with all its parts, and the `style` that makes its words fit."""

    text: str
    emoji: str
    picture: str
    description: str
    sound: str
    style: dict[str, Any]


class Summary(TypedDict):
    """`pairs` counts the whole ones. `hue` is the deck's own colour, in degrees."""

    id: str
    name: str
    model: str
    pairs: int
    due: int
    glimpse: list[SmallCard]
    hue: int
    shared: bool


class Shelf(TypedDict):
    """`status` is "loading", "ready" or "blocked"."""

    status: str
    decks: list[Summary]


class DeletedDeck(TypedDict):
    id: str
    name: str


class FromTheme(TypedDict):
    """`name` and `glimpse` are of the board in the address, if it has one."""

    name: str
    glimpse: list[SmallCard]
    problem: Text
    is_busy: bool


class Language(TypedDict):
    tag: str
    name: str


class DecksPage(rx.Component):
    """Goes to the top, and takes the focus, when its `screen` changes."""

    library = library(ADDRESS)
    tag = "DecksPage"

    screen: rx.Var[str]


class KeepShelf(rx.Component):
    """Keeps `shelf()` up to date."""

    library = library(SHELF)
    tag = "KeepShelf"


class ThemeInAddress(rx.Component):
    library = library(FROM_THEME)
    tag = "ThemeInAddress"

    dialog: rx.Var[str]


class Medium(rx.Component):
    """An `element`, "img" or "audio", with one of a deck's media."""

    library = library("decks/small_card.js")
    tag = "Medium"

    element: rx.Var[str]
    deck: rx.Var[str]
    medium: rx.Var[str]
    alt: rx.Var[str]
    controls: rx.Var[bool]


def opened_deck() -> rx.Var[str]:
    """The id of the deck that the address names, or ""."""
    return hook(ADDRESS, "useOpenedDeck", str)


def shelf() -> View[Shelf]:
    return hook(SHELF, "useShelf", Shelf)


def show_maker() -> Trigger:
    return trigger(function(SHELF, "showMaker").call())


def type_new_deck() -> Trigger:
    return trigger(function(SHELF, "typeNewDeck").call())


def deleted_decks() -> rx.Var[list[DeletedDeck]]:
    return hook(SHELF, "useDeletedDecks", list[DeletedDeck])


def undo_delete_deck(deck_id: rx.Var[str]) -> Trigger:
    return trigger(function(SHELF, "undoDeleteDeck").call(deck_id))


def forget_deleted(deck_id: rx.Var[str]) -> Trigger:
    return trigger(function(SHELF, "forgetDeleted").call(deck_id))


def from_theme() -> View[FromTheme]:
    return hook(FROM_THEME, "useFromTheme", FromTheme)


def offer_from_theme() -> Trigger:
    """The `on_send` of a form with the fields `theme` and `language`."""
    return trigger(function(FROM_THEME, "offerFromTheme").call(rx.Var("fields")), "fields")


def close_from_theme() -> Trigger:
    return trigger(function(FROM_THEME, "closeFromTheme").call())


def named_languages(tags: list[str] | rx.Var[list[str]]) -> rx.Var[list[Language]]:
    """Only for what is never prerendered, as the names are the browser's."""
    return (
        function("decks/languages.js", "namedLanguages")
        .call(tags, page_language())
        .to(list[Language])
    )
