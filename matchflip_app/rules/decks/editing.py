"""What is kept of the text that is typed into a deck."""

from __future__ import annotations

from typing import TypedDict

from ..messages import Text, message
from .deck import LONGEST_NAME, LONGEST_TEXT, is_emoji, is_language

__all__ = ["Kept", "kept"]

# Marks of direction and joiners stay, since a lesson's text may need them.
NEVER_SEEN = ((0x00, 0x1F), (0x7F, 0x9F), (0x200B, 0x200B), (0xD800, 0xDFFF), (0xFEFF, 0xFEFF))


class Kept(TypedDict):
    """`value` is None where the stored one stays."""

    value: str | None
    problem: Text


def kept(part: str, typed: str, unnamed: str = "") -> Kept:
    """`part` is a deck's "name" or "language", or a side's "text", "description" or "emoji".

    A deck whose name is left empty is called `unnamed`.
    """
    longest = LONGEST_NAME if part == "name" else LONGEST_TEXT
    # Far past the limit, so that its message comes, but a pasted book is not gone through.
    lines = [_tidy(line) for line in typed[: 4 * longest].replace("\t", " ").split("\n")]
    text = ("\n" if part == "text" else " ").join(line for line in lines if line)
    if part == "language":
        return {"value": text if text == "" or is_language(text) else None, "problem": ""}
    if part == "name" and not text:
        return {"value": unnamed, "problem": ""}
    if part == "emoji" and text and not is_emoji(text):
        return {"value": None, "problem": message("editor.not_emoji")}
    if len(text) > longest or len(typed) > 4 * longest:
        return {"value": text[:longest].strip(), "problem": message("editor.long", most=longest)}
    return {"value": text, "problem": ""}


def _tidy(line: str) -> str:
    seen = "".join(letter for letter in line if " " <= letter <= "~" or _is_seen(ord(letter)))
    return " ".join(word for word in seen.replace("\xa0", " ").split(" ") if word)


def _is_seen(code: int) -> bool:
    return not any(first <= code <= last for first, last in NEVER_SEEN)
