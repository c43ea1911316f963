"""What a deck holds, and its limits."""

from __future__ import annotations

from typing import Any, NotRequired, TypedDict

from ..faces import Face, Pair
from ..messages import Text, message

__all__ = [
    "FEWEST_PAIRS", "LONGEST_EMOJI", "LONGEST_NAME", "LONGEST_TEXT", "MEDIA_TYPES", "MOST_PAIRS",
    "ON_DEVICE", "VERSION", "Deck", "DeckPair", "Side", "is_emoji", "is_filled", "is_language",
    "is_medium", "playable",
]  # fmt: skip

VERSION = 1
FEWEST_PAIRS, MOST_PAIRS = 2, 5000
LONGEST_NAME, LONGEST_TEXT, LONGEST_EMOJI = 80, 300, 16
# What a medium's address starts with when this browser holds it.
ON_DEVICE = "media:"
# By the extension in a medium's id. None of these can run.
MEDIA_TYPES = {
    "gif": "image/gif", "jpg": "image/jpeg", "png": "image/png", "webp": "image/webp",
    "aac": "audio/aac", "flac": "audio/flac", "m4a": "audio/mp4", "mp3": "audio/mpeg",
    "ogg": "audio/ogg", "wav": "audio/wav", "webm": "audio/webm",
}  # fmt: skip
# Among the older signs, those that are drawn as emoji without U+FE0F.
OLD_EMOJI = "✋✊☕⛺⛪⛲⛽⚓⛵⌛⏳⌚⏰⭐⛅☔⚡⛄✨⚽⚾⛳♿⛔⏩⏪⏫⏬♈♉♊♋♌♍♎♏♐♑♒♓⛎❌❎➕➖➗❓❔❕❗⭕✅➰➿⚫⚪⬛⬜"  # noqa: E501


class Side(TypedDict):
    """`picture` and `sound` are media's ids, which follow from their bytes.

    `description` is the picture's, for screen readers.
    """

    text: NotRequired[str]
    emoji: NotRequired[str]
    picture: NotRequired[str]
    description: NotRequired[str]
    sound: NotRequired[str]


class DeckPair(TypedDict):
    id: str
    sides: list[Side]


class Deck(TypedDict):
    """`languages` has a tag, or "", for each side. `model` is the one that drafted it, or ""."""

    version: int
    name: str
    languages: list[str]
    model: str
    pairs: list[DeckPair]


def is_filled(side: Side) -> bool:
    return any(side.get(part) for part in ("text", "emoji", "picture", "sound"))


def is_medium(value: Any, part: str) -> bool:
    """Whether `value` is the id of a "picture", or of a "sound"."""
    if not isinstance(value, str) or value[32:33] != "." or value[:32].strip("0123456789abcdef"):
        return False
    return MEDIA_TYPES.get(value[33:], "").startswith("image/" if part == "picture" else "audio/")


def is_language(value: Any) -> bool:
    """Whether `value` has the shape of a tag such as "es" or "zh-Hant"."""
    if not isinstance(value, str) or len(value) > 35:
        return False
    letters, digits = "abcdefghijklmnopqrstuvwxyz", "0123456789"
    first, *rest = value.lower().split("-")
    has_language = len(first) in (2, 3) and not first.strip(letters)
    return has_language and all(
        1 < len(one) < 9 and not one.strip(letters + digits) for one in rest
    )


def playable(pair: DeckPair, languages: list[str], media_at: str = ON_DEVICE) -> Pair:
    """The pair as a board holds it. A medium's address is `media_at` and its id."""
    faces = [_face(pair["sides"][at], languages[at], media_at) for at in (0, 1)]
    return {"id": pair["id"], "faces": faces}


def _face(side: Side, language: str, media_at: str) -> Face:
    face: Face = {"name": _name(side)}
    for part in ("text", "emoji"):
        if value := side.get(part):
            face[part] = value
    # An emoji that was typed as text is drawn as large as any other.
    if "emoji" not in face and is_emoji(face.get("text", "")):
        face["emoji"] = face.pop("text")
    for part in ("picture", "sound"):
        if value := side.get(part):
            face[part] = media_at + value
    if language and "text" in face:
        face["language"] = language
    return face


def is_emoji(text: str) -> bool:
    """Whether `text` is one picture: a key, a flag, a pictograph, or several that are joined."""
    if not 0 < len(text) <= LONGEST_EMOJI:
        return False
    if text[1:] == "\ufe0f\u20e3":
        return True
    if all(0x1F1E6 <= ord(letter) <= 0x1F1FF for letter in text):
        return len(text) == 2
    return all(
        part
        and (0x1F000 <= ord(part[0]) <= 0x1FAFF or part[0] in OLD_EMOJI or part[1:2] == "\ufe0f")
        and all(one == "\ufe0f" or 0x1F3FB <= ord(one) <= 0x1F3FF for one in part[1:])
        for part in text.split("\u200d")
    )


def _name(side: Side) -> Text:
    words = side.get("text") or side.get("description") or side.get("emoji")
    return words or (message("face.picture") if side.get("picture") else message("face.sound"))
