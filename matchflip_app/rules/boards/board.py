"""A theme board, and its six sizes."""

from __future__ import annotations

from typing import Any, TypedDict

from ..faces import Symbol
from ..messages import Text, message

DIFFICULTIES = ("easy", "medium", "hard", "expert")
# For the youngest players. Luck decides so much of these that they have no rankings.
SMALL_SIZES = ("tiny", "little")
SIZES = SMALL_SIZES + DIFFICULTIES
DEFAULT_DIFFICULTY = "medium"
PAIR_COUNTS = {"tiny": 2, "little": 4, "easy": 6, "medium": 8, "hard": 12, "expert": 18}

FEWEST_HINTS, MOST_HINTS = 5, 8


class Board(TypedDict):
    """`colours` is two of "#rrggbb", `back` an emoji, and `model` empty for a built-in board.

    A `surprise` has nothing to do with its theme, which the generator could not place.
    """

    name: str
    theme: str
    pairs: list[Symbol]
    colours: list[str]
    back: str
    hints: list[str]
    model: str
    surprise: bool


def is_difficulty(value: Any) -> bool:
    return isinstance(value, str) and value in PAIR_COUNTS


def difficulty_of(pair_count: int) -> str:
    """The difficulty with this many pairs, or "" if there is none."""
    for difficulty in SIZES:
        if PAIR_COUNTS[difficulty] == pair_count:
            return difficulty
    return ""


def pack_name(name: str) -> Text:
    """A name that another language translates if it is a pack's, and otherwise leaves alone."""
    return message("board.name", name=name)


def board_name(board: Any) -> Text:
    """A surprise is openly called one. Boards of the first release have that in their names."""
    name = board["name"]
    # The classic board and a deck's have no theme.
    if "theme" not in board:
        return name
    if board.get("surprise") and not name.startswith("Surprise: "):
        return message("theme.surprise_name", name=pack_name(name))
    return pack_name(name)
