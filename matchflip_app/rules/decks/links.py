"""A small deck of text and emoji, as a code that a link carries whole.

The text is not compressed, so a code can never unpack to more than its own length.
"""

from __future__ import annotations

from ..link_codes import LONGEST_CODE, seal, text_of, unseal
from ..messages import Message, MessageError, message
from .deck import Deck, Side
from .incoming import UNFIT, check_deck

__all__ = ["code_or_refusal", "deck_or_refusal"]

VERSION = "1"
# ASCII's own separators: between lines, a line's fields, and a side's text and emoji.
LINE, FIELD, PART = "\x1e", "\x1f", "\x1d"


def code_or_refusal(draft: object) -> dict[str, str | Message]:
    """`code` is empty for a deck that no link can hold."""
    try:
        return {"code": _code(check_deck(draft))}
    except MessageError as error:
        return {"refusal": error.message}


def deck_or_refusal(code: object) -> dict[str, Deck | Message]:
    try:
        return {"deck": _deck(code)}
    except MessageError as error:
        return {"refusal": error.message}


def _code(deck: Deck) -> str:
    sides = [side for pair in deck["pairs"] for side in pair["sides"]]
    if any("picture" in side or "sound" in side for side in sides):
        return ""
    head = [_plain(field) for field in [deck["name"], deck["model"]] + deck["languages"]]
    rows = [[_side_text(side) for side in pair["sides"]] for pair in deck["pairs"]]
    text = LINE.join(FIELD.join(line) for line in [head] + rows)
    code = seal(VERSION, text)
    # There is room for the punctuation that a sentence may leave on the end.
    return code if len(code) <= LONGEST_CODE - 10 else ""


def _deck(code: object) -> Deck:
    parts = unseal(code)
    if not parts:
        raise MessageError(message("shared.damaged"))
    if parts[0] != VERSION:
        raise MessageError(message("shared.too_new"))
    try:
        lines = [line.split(FIELD) for line in text_of(parts[1]).split(LINE)]
        name, model, first, second = lines[0]
    except ValueError:
        raise MessageError(UNFIT) from None
    pairs = [{"sides": [_side(text) for text in line]} for line in lines[1:]]
    return check_deck({"name": name, "model": model, "languages": [first, second], "pairs": pairs})


def _side_text(side: Side) -> str:
    text, emoji = _plain(side.get("text", "")), _plain(side.get("emoji", ""))
    return text + PART + emoji if emoji else text


def _side(text: str) -> Side:
    parts = text.split(PART)
    return {"text": parts[0], "emoji": parts[1] if len(parts) > 1 else ""}


def _plain(text: str) -> str:
    return text.replace(LINE, " ").replace(FIELD, " ").replace(PART, " ")
