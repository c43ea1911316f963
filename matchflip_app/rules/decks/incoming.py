"""The check on a deck that a stranger may have written: in an upload, or in a link."""

from __future__ import annotations

from ..messages import MessageError, message
from .deck import (
    FEWEST_PAIRS,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_PAIRS,
    VERSION,
    Deck,
    DeckPair,
    Side,
    is_filled,
    is_language,
)

__all__ = ["UNFIT", "check_deck"]

LONGEST_ID, LONGEST_MODEL = 40, 200
LONGEST_PARTS = {
    "text": LONGEST_TEXT,
    "description": LONGEST_TEXT,
    "emoji": 32,
    "picture": LONGEST_ID,
    "sound": LONGEST_ID,
}

UNFIT = message("shared.unfit")


def check_deck(raw: object) -> Deck:
    """The deck with its whole pairs and known fields only. Raises `MessageError` for no deck."""
    if not isinstance(raw, dict):
        raise MessageError(UNFIT)
    if raw.get("version", VERSION) != VERSION:
        raise MessageError(message("shared.too_new"))
    given = raw.get("pairs")
    if not isinstance(given, list) or len(given) > MOST_PAIRS:
        raise MessageError(UNFIT)
    pairs = [_pair(pair, at) for at, pair in enumerate(given)]
    pairs = [pair for pair in pairs if all(is_filled(side) for side in pair["sides"])]
    if len(pairs) < FEWEST_PAIRS:
        raise MessageError(message("shared.too_few", count=FEWEST_PAIRS))
    if len({pair["id"] for pair in pairs}) < len(pairs):
        raise MessageError(UNFIT)
    tags = _two(raw.get("languages", ["", ""]))
    return {
        "version": VERSION,
        "name": _text(raw.get("name"), LONGEST_NAME),
        "languages": [str(tag) if is_language(tag) else "" for tag in tags],
        "model": _text(raw.get("model"), LONGEST_MODEL),
        "pairs": pairs,
    }


def _pair(raw: object, at: int) -> DeckPair:
    if not isinstance(raw, dict):
        raise MessageError(UNFIT)
    sides = [_side(side) for side in _two(raw.get("sides"))]
    return {"id": _text(raw.get("id"), LONGEST_ID) or str(at), "sides": sides}


def _side(raw: object) -> Side:
    if not isinstance(raw, dict):
        raise MessageError(UNFIT)
    side: Side = {}
    for part, longest in LONGEST_PARTS.items():
        if value := _text(raw.get(part), longest):
            side[part] = value
    return side


def _two(raw: object) -> list[object]:
    if not isinstance(raw, list) or len(raw) != 2:
        raise MessageError(UNFIT)
    return raw


def _text(raw: object, longest: int) -> str:
    if raw is None:
        return ""
    if not isinstance(raw, str) or len(raw) > longest:
        raise MessageError(UNFIT)
    return raw.strip(" \t\r\n")
