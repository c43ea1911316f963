"""The browser's share of a deck's faces: their media, their fitted words and their voices."""

from collections.abc import Mapping
from typing import TypedDict

import reflex as rx

from ..rules.faces import Face
from ..rules.game import Expectation
from .pairs import CardFace, foresee_pairs
from .scripts import function, hook, library
from .views import View

__all__ = [
    "DeckFace", "FittedLists", "MediaReady", "VoiceOfTaps", "VoiceOfTurns", "board_media",
    "cut_text", "foresee_any", "in_lists",
]  # fmt: skip

MEDIA, FACE, VOICE = "pairs/media_ready.js", "pairs/deck_face.js", "pairs/voice.js"
MATCH = "pairs/match.js"


class Media(TypedDict):
    """`missing` says that a picture or a sound could not be loaded."""

    ready: bool
    missing: bool


class MediaReady(rx.Component):
    """The boards inside take no tap until all `addresses` are loaded.

    `deck` is the library's deck that holds those which are on this device.
    """

    library = library(MEDIA)
    tag = "MediaReady"

    addresses: rx.Var[list[str]]
    deck: rx.Var[str]


class DeckFace(CardFace):
    library = library(FACE)
    tag = "DeckFace"

    listed: rx.Var[bool]


class VoiceOfTurns(rx.Component):
    library = library(VOICE)
    tag = "VoiceOfTurns"

    marks: rx.Var[str]
    faces: rx.Var[dict[str, Face]]


class VoiceOfTaps(rx.Component):
    library = library(VOICE)
    tag = "VoiceOfTaps"

    faces: rx.Var[dict[str, Face]]


class FittedLists(rx.Component):
    library = library(MATCH)
    tag = "FittedLists"

    faces: rx.Var[dict[str, Face]]


def board_media() -> View[Media]:
    """Of the nearest `MediaReady`."""
    return hook(MEDIA, "useMedia", Media)


def cut_text() -> rx.Var[str]:
    """The text of a card that is up and has no room for all of it, or ""."""
    return hook(FACE, "useCutText", str)


def in_lists(fronts: rx.Var[int]) -> rx.Var:
    """A `CardGrid`'s `move`, for two lists."""
    return function(MATCH, "inLists").call(fronts)


def foresee_any(expected: Mapping[str, Expectation]) -> rx.Var:
    """A `pairs_host`'s `foresee`, for boards that may be Match's."""
    return function(MATCH, "foreseeAny").call(foresee_pairs(expected))
