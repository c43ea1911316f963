"""The deck that is open: its rows, their pictures and sounds, and its copies."""

from typing import TypedDict

import reflex as rx

from ..rules.messages import Text
from .decks import SmallCard, Summary
from .scripts import function, hook, library, trigger
from .views import Trigger, View

__all__ = [
    "Attaching", "EditedSide", "KeepCopies", "KeepOpen", "Microphone", "OpenDeck", "Printing",
    "Row", "Rows", "SavedField", "Typed", "add_pair", "attach_file", "attach_to", "attaching",
    "attaching_rows", "delete_deck", "delete_pair", "detach", "export_deck", "export_remark",
    "open_deck", "print_deck", "printing", "rows", "save_again", "saving", "search_for",
    "set_language", "toggle_recording", "turn_page", "undo_delete_pair",
]  # fmt: skip

EDITOR = "decks/editor.js"
ATTACHMENTS = "decks/attachments.js"
COPIES = "decks/copies.js"
EVENT = rx.Var("event")


class OpenDeck(Summary):
    """`status` is "loading", "ready", "missing" or "blocked". `problem` is with `typed_name`."""

    status: str
    typed_name: str
    problem: Text
    languages: list[str]
    is_new: bool


class Typed(TypedDict):
    text: str
    problem: Text


class EditedSide(TypedDict):
    card: SmallCard
    text: Typed
    emoji: Typed
    description: Typed


class Row(TypedDict):
    """The row that `is_next` becomes a pair once something is put in it."""

    id: str
    number: int
    deleted: bool
    is_next: bool
    sides: list[EditedSide]


class Rows(TypedDict):
    """One page: the pairs from `first` to `last`, of the `total` that hold `query`."""

    rows: list[Row]
    first: int
    last: int
    total: int
    query: str
    is_long: bool
    has_more: bool
    has_room: bool


class Attaching(TypedDict):
    """`recording` is the side that the microphone is on for, or -1."""

    problem: Text
    recording: int
    can_record: bool


class Printing(TypedDict):
    sheets: list[list[SmallCard]]
    columns: int


class KeepOpen(rx.Component):
    """Keeps `open_deck()` and `rows()` up to date. `unnamed` is what a new deck is called."""

    library = library(EDITOR)
    tag = "KeepOpen"

    deck: rx.Var[str]
    most: rx.Var[int]
    unnamed: rx.Var[str]


class SavedField(rx.Component):
    """An `element` whose text is saved as a `part` of a `pair`'s `side`, or else of the deck."""

    library = library(EDITOR)
    tag = "SavedField"

    element: rx.Var[str]
    pair: rx.Var[str]
    side: rx.Var[int]
    part: rx.Var[str]
    text: rx.Var[str]


class Microphone(rx.Component):
    """Stops a recording when it leaves the page."""

    library = library(ATTACHMENTS)
    tag = "Microphone"


class KeepCopies(rx.Component):
    """Drops `printing()` and `export_remark()` when the deck changes."""

    library = library(COPIES)
    tag = "KeepCopies"

    deck: rx.Var[str]


def open_deck() -> View[OpenDeck]:
    return hook(EDITOR, "useDeck", OpenDeck)


def rows() -> View[Rows]:
    return hook(EDITOR, "useRows", Rows)


def saving() -> rx.Var[str]:
    """How the edits stand: "saved", "saving", or why they are not saved, "full" or "blocked"."""
    return hook(EDITOR, "useSaving", str)


def save_again() -> Trigger:
    return trigger(function(EDITOR, "saveAgain").call())


def set_language(side: int) -> Trigger:
    return trigger(function(EDITOR, "setLanguage").call(side, EVENT), "event")


def search_for() -> Trigger:
    return trigger(function(EDITOR, "searchFor").call(EVENT), "event")


def turn_page(step: int) -> Trigger:
    return trigger(function(EDITOR, "turnPage").call(step))


def add_pair() -> Trigger:
    return trigger(function(EDITOR, "addPair").call())


def delete_pair(pair: rx.Var[str]) -> Trigger:
    return trigger(function(EDITOR, "deletePair").call(pair))


def undo_delete_pair(pair: rx.Var[str]) -> Trigger:
    return trigger(function(EDITOR, "undoDeletePair").call(pair))


def delete_deck() -> Trigger:
    return trigger(function(EDITOR, "deleteOpenDeck").call())


def attach_to(pair: rx.Var[str], dialog: str) -> Trigger:
    return trigger(function(ATTACHMENTS, "attachTo").call(pair, dialog))


def attaching() -> View[Attaching]:
    return hook(ATTACHMENTS, "useAttaching", Attaching)


def attaching_rows() -> rx.Var[list[Row]]:
    """The row of `attach_to`, or none if it has gone."""
    return hook(ATTACHMENTS, "useAttachingRows", list[Row])


def attach_file(side: int, part: str) -> Trigger:
    """The `on_change` of a file input. `part` is "picture" or "sound"."""
    return trigger(function(ATTACHMENTS, "attachFile").call(side, part, EVENT), "event")


def detach(side: int, part: str) -> Trigger:
    return trigger(function(ATTACHMENTS, "detach").call(side, part))


def toggle_recording(side: int) -> Trigger:
    return trigger(function(ATTACHMENTS, "toggleRecording").call(side))


def export_deck(kind: str) -> Trigger:
    """`kind` is the file's ending: "matchflip" or "csv"."""
    return trigger(function(COPIES, "exportOpenDeck").call(kind))


def export_remark() -> rx.Var:
    return hook(COPIES, "useExportRemark", Text)


def print_deck() -> Trigger:
    return trigger(function(COPIES, "printOpenDeck").call())


def printing() -> View[Printing]:
    return hook(COPIES, "usePrinting", Printing)
