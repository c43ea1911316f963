"""Pairs that come as pictures: an album of photos, and H5P's Memory Game."""

from __future__ import annotations

from typing import Any

from ..deck import Side
from .entities import unescaped
from .rows import Entry, entry_of

__all__ = ["read_h5p_cards", "read_photos"]


def read_photos(names: list[str], offset: int) -> list[Entry]:
    """Each photo is an equal pair, described by its file's name, and named by its place."""
    entries = []
    for place, name in enumerate(names):
        stem = (name.rpartition(".")[0] or name).replace("_", " ")
        side: Side = {"picture": str(offset + place), "description": stem}
        entries.append(entry_of(offset + place + 1, [side, side]))
    return entries


def read_h5p_cards(cards: list[Any], offset: int) -> list[Entry]:
    """The `cards` of any version's content.json, which may hold anything at all."""
    entries = []
    for place, given in enumerate(cards):
        card = given if isinstance(given, dict) else {}
        # In version 1.0 a card is itself a picture.
        first = _side(card.get("image", card), card.get("audio"), card.get("imageAlt"), card)
        second = _side(card.get("match"), card.get("matchAudio"), card.get("matchAlt"), card)
        has_match = second.get("picture") or second.get("sound")
        entries.append(entry_of(offset + place + 1, [first, second if has_match else first]))
    return entries


def _side(picture: Any, sounds: Any, alt: Any, card: dict[str, Any]) -> Side:
    sound = sounds[0] if isinstance(sounds, list) and sounds else sounds
    description = unescaped(_text(alt) or _text(card.get("description")))
    return {"picture": _path(picture), "sound": _path(sound), "description": description}


def _path(file: Any) -> str:
    # The editor marks a file that it has not stored yet with "#tmp".
    return _text(file.get("path")).partition("#")[0] if isinstance(file, dict) else ""


def _text(value: Any) -> str:
    return value[:1000] if isinstance(value, str) else ""
