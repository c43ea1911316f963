"""Which faces a player cannot tell apart."""

from __future__ import annotations

from ..faces import Face

try:
    from unicodedata import normalize
except ImportError:
    # MicroPython has none, so a browser hands the rules text that is composed already.
    normalize = None

__all__ = ["likeness"]

# MicroPython's `lower` knows only ASCII. These are (first, last, step, distance to the small one).
CAPITALS = (
    (0x41, 0x5A, 1, 32), (0xC0, 0xD6, 1, 32), (0xD8, 0xDE, 1, 32), (0x100, 0x12E, 2, 1),
    (0x132, 0x136, 2, 1), (0x139, 0x147, 2, 1), (0x14A, 0x176, 2, 1), (0x178, 0x178, 1, -121),
    (0x179, 0x17D, 2, 1), (0x1A0, 0x1A0, 1, 1), (0x1AF, 0x1AF, 1, 1), (0x1CD, 0x1DB, 2, 1),
    (0x218, 0x21A, 2, 1), (0x386, 0x386, 1, 38), (0x388, 0x38A, 1, 37), (0x38C, 0x38C, 1, 64),
    (0x38E, 0x38F, 1, 63), (0x391, 0x3A1, 1, 32), (0x3A3, 0x3AB, 1, 32), (0x400, 0x40F, 1, 80),
    (0x410, 0x42F, 1, 32), (0x48A, 0x4BE, 2, 1), (0x4D0, 0x4FE, 2, 1), (0x531, 0x556, 1, 48),
    (0x1EA0, 0x1EFE, 2, 1),
)  # fmt: skip
# Spaces, and what takes no room at all, as inclusive ranges.
BLANKS = (
    (0x09, 0x0D), (0x20, 0x20), (0xA0, 0xA0), (0xAD, 0xAD), (0x2000, 0x200F), (0x2028, 0x202F),
    (0x2060, 0x2069), (0x3000, 0x3000), (0xFE0E, 0xFE0F), (0xFEFF, 0xFEFF),
)  # fmt: skip

FOLDED = {"ς": "σ", "İ": "i", "’": "'"}
for _first, _last, _step, _distance in CAPITALS:
    FOLDED.update({chr(code): chr(code + _distance) for code in range(_first, _last + 1, _step)})
for _first, _last in BLANKS:
    FOLDED.update({chr(code): "" for code in range(_first, _last + 1)})


def likeness(face: Face) -> str:
    """The same for faces that look the same or, with nothing to look at, sound the same."""
    words, picture = _folded(face.get("emoji", "") + face.get("text", "")), face.get("picture", "")
    return f"{words} {picture}" if words or picture else face.get("sound", "")


def _folded(text: str) -> str:
    if text and max(text) < "\x80":
        return "".join(text.lower().split())
    composed = normalize("NFC", text) if normalize else text
    return "".join([FOLDED.get(letter, letter) for letter in composed])
