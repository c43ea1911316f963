"""Pairs, and the faces that their cards show."""

from __future__ import annotations

from typing import Any, NotRequired, TypedDict

from .messages import Text, message

__all__ = ["Face", "Pair", "Symbol", "emoji_name", "emoji_pair", "grid", "pairs_of"]

MOST_ROWS = 6


class Face(TypedDict):
    """What one card shows: any of `text`, `emoji`, `picture` and `sound`. `name` is spoken.

    `picture` and `sound` are addresses, and `language` is the text's.
    """

    name: Text
    text: NotRequired[str]
    emoji: NotRequired[str]
    picture: NotRequired[str]
    sound: NotRequired[str]
    language: NotRequired[str]


class Pair(TypedDict):
    """The two faces need not be alike. `id` is unique on its board, and no view holds it."""

    id: str
    faces: list[Face]


class Symbol(TypedDict):
    """How a theme board, and so a link or a model, gives a pair with one emoji on both cards."""

    emoji: str
    label: str


def emoji_name(symbol: Any) -> Text:
    """For a `Symbol` or a view of one: its label in English, and elsewhere Unicode's name."""
    return message("face.emoji", emoji=symbol["emoji"], label=symbol["label"])


def emoji_pair(emoji: str, name: Text, picture: str = "") -> Pair:
    face: Face = {"emoji": emoji, "name": name}
    if picture:
        face["picture"] = picture
    return {"id": emoji, "faces": [face, face]}


def pairs_of(stored: list[Any]) -> list[Pair]:
    """A board's pairs, each of which is stored as a `Pair` or as a `Symbol`."""
    return [one if "faces" in one else emoji_pair(one["emoji"], emoji_name(one)) for one in stored]


def grid(pair_count: int) -> tuple[int, int]:
    """Columns and rows on an upright phone: the fewest columns that leave it nearly square."""
    columns = 2
    while columns * min(columns + 2, MOST_ROWS) < 2 * pair_count:
        columns += 1
    return columns, -(-2 * pair_count // columns)
