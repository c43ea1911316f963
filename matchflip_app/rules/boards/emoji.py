"""Which emoji a board may hold, what they are called, and which look alike."""

from __future__ import annotations

from typing import Any

from ..faces import Symbol
from .emoji_table import FAMILIES

LONGEST_EMOJI = 16
JOINER, KEYCAP = "\u200d", "\u20e3"
SKIN_TONES, FLAG_LETTERS, PICTURES = ("🏻", "🏿"), ("🇦", "🇿"), ("🀀", "\U0001faff")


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


def proper(emoji: str) -> str:
    """An allowed emoji, as it must be written to be drawn as one."""
    return _TABLE[bare(emoji)][0]


def family(emoji: str) -> int:
    """A number that allowed emoji share if they are easily confused."""
    return _TABLE[bare(emoji)][2]


def typed_emoji(text: str) -> tuple[list[str], list[str]]:
    """The emoji in `text` that are allowed, without their skin tones, and those that are not."""
    signs: list[str] = []
    for letter in bare(text):
        last = signs[-1] if signs else ""
        ends_flag = len(last) == 1 and _within(last, FLAG_LETTERS) and _within(letter, FLAG_LETTERS)
        if last and (letter in (JOINER, KEYCAP) or last[-1] == JOINER or ends_flag):
            signs[-1] += letter
        elif not _within(letter, SKIN_TONES):
            signs.append(letter)
    allowed, others = [], []
    for sign in signs:
        # A joined emoji that is too new, such as the polar bear, is still its first part.
        forms = [form for form in (sign, sign.split(JOINER)[0]) if form in _TABLE]
        if forms and forms[0] not in allowed:
            allowed.append(forms[0])
        elif not forms and _within(sign[0], PICTURES) and sign not in others:
            others.append(sign)
    return allowed, others


def _within(letter: str, span: tuple[str, str]) -> bool:
    return span[0] <= letter <= span[1]
