"""Which emoji a board may hold, what they are called, and which look alike."""

from __future__ import annotations

from typing import Any

from ..faces import Symbol
from .emoji_table import FAMILIES

LONGEST_EMOJI = 16


def bare(emoji: str) -> str:
    """Without U+FE0F, which only says how to draw it."""
    return emoji.replace("\ufe0f", "")


def _read_table() -> dict[str, tuple[str, str, int]]:
    table = {}
    for number, line in enumerate(FAMILIES.strip().split("\n")):
        for entry in line.split("|"):
            emoji, label = entry.split(" ", 1)
            table[bare(emoji)] = (emoji, label, number)
    return table


_TABLE = _read_table()


def pair_for(emoji: Any) -> Symbol | None:
    """The emoji in its proper form with its usual label, or None if it is not allowed."""
    if not isinstance(emoji, str) or len(emoji) > LONGEST_EMOJI:
        return None
    entry = _TABLE.get(bare(emoji).strip())
    return {"emoji": entry[0], "label": entry[1]} if entry else None


def family(emoji: str) -> int:
    """A number that allowed emoji share if they are easily confused."""
    return _TABLE[bare(emoji)][2]
