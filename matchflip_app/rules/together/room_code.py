"""A room's code, made to be read aloud and typed on a phone."""

from __future__ import annotations

from typing import Any

from ..chance import Chance

# None of these looks like another letter or digit, and without vowels they spell no word.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 5
LONGEST_TYPED = 64


def new_code(chance: Chance) -> str:
    return "".join(ALPHABET[chance.below(len(ALPHABET))] for _ in range(LENGTH))


def read_code(typed: Any) -> str | None:
    """The code in what a player typed, whatever its case or spaces. None if it can be no code."""
    if not isinstance(typed, str) or len(typed) > LONGEST_TYPED:
        return None
    code = "".join(typed.split()).upper()
    return code if len(code) == LENGTH and all(sign in ALPHABET for sign in code) else None
