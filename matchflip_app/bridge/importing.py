"""The browser's import in hand: a paste, a file or photos, and their preview."""

from typing import TypedDict

import reflex as rx

from ..rules.decks.lists.choices import Choice
from ..rules.messages import Text
from .scripts import function, hook, library, trigger
from .views import Trigger, View

__all__ = [
    "FileDrop", "PasteField", "Preview", "SaveForm", "Saving", "ShownSide", "Skip", "Work",
    "export_import", "import_saving", "import_work", "is_importing", "on_import", "previewed",
    "read_field",
]  # fmt: skip

SCRIPT = "decks/importing.js"
FIELDS = "decks/import_fields.js"


class Work(TypedDict):
    """The reading that is under way, or why the last one was refused."""

    busy: bool
    percent: int
    problem: Text


class ShownSide(TypedDict):
    """`picture` is an address."""

    text: str
    emoji: str
    picture: str
    description: str
    sound: bool


class Skip(TypedDict):
    """`row` is 0 where a file's rows have no numbers."""

    row: int
    text: str
    reason: Text


class Preview(TypedDict):
    """`shown` and `skips` are only the first of `pairs` and `skipped`.

    `text` is a pasted list that is `editable`, and `lost` counts media that could not be used.
    """

    of_photos: bool
    editable: bool
    text: str
    named: bool
    name: str
    model: str
    pairs: int
    shown: list[list[ShownSide]]
    skipped: int
    repeats: int
    lost: int
    skips: list[Skip]
    choices: list[Choice]
    doubts: list[Text]
    # Whether it has had a doubt, which leaves its choices open.
    unsure: bool


class Saving(TypedDict):
    """`namesake` is the id of a deck in the library that has the preview's name."""

    saving: bool
    failed: bool
    namesake: str


class PasteField(rx.Component):
    """A textarea whose list is read when it is pasted or, if `live`, as it is typed."""

    library = library(FIELDS)
    tag = "PasteField"

    live: rx.Var[bool]
    text: rx.Var[str]
    placeholder: rx.Var[str]


class FileDrop(rx.Component):
    """Takes files that are dropped on the page, and has its children while some hover."""

    library = library(FIELDS)
    tag = "FileDrop"


class SaveForm(rx.Component):
    """Saves the preview and opens its deck. A submit button's value is a deck to update."""

    library = library(FIELDS)
    tag = "SaveForm"

    unnamed: rx.Var[str]
    fewest_pairs: rx.Var[int]


def is_importing() -> rx.Var[bool]:
    """Whether there is a preview to show."""
    return hook(SCRIPT, "useImport", bool)


def previewed() -> View[Preview]:
    return hook(SCRIPT, "useImportPreview", Preview)


def import_work() -> View[Work]:
    return hook(SCRIPT, "useImportWork", Work)


def import_saving() -> View[Saving]:
    return hook(SCRIPT, "useImportSaving", Saving)


def on_import(handler: str) -> Trigger:
    """One of the script's event handlers, by its name."""
    return trigger(function(SCRIPT, handler).call(rx.Var("event")), "event")


def read_field(field: str) -> Trigger:
    """Reads the list in the `PasteField` of this id."""
    return trigger(function(FIELDS, "readField").call(field))


def export_import(unnamed: rx.Var[str]) -> Trigger:
    return trigger(function(SCRIPT, "exportImport").call(unnamed))
