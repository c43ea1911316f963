"""What a race is run on. It never changes."""

from __future__ import annotations

from typing import TypedDict

from ..board_view import Look
from ..decks.dealing import MOST_TO_MATCH, fair_boards, fits_face_down, fits_face_up
from ..faces import Pair
from .race import Way

__all__ = ["MOST_PAIRS", "Course", "Layout", "is_twin", "new_course", "pairs_in"]

VERSION = 1
MOST_PAIRS = 60
MOST_TO_PLAY = 8


class Layout(TypedDict):
    """Where the cards lie, as a `Round` has it."""

    deck: list[int]
    sides: list[int]


class Course(TypedDict):
    """`boards` are played in a row. With no `layout`, each racer is dealt one of their own.

    `upload` is the code of the deck that the pairs are from, if they are, and `upload_key`
    withdraws it.
    """

    version: int
    upload: str
    upload_key: str
    look: Look
    boards: list[list[Pair]]
    layout: Layout | None


def new_course(way: Way, look: Look, pairs: list[Pair], upload: str = "") -> Course:
    """Face down, a theme's pairs are one board, as they are anywhere else."""
    if way == "match":
        boards = fair_boards(pairs, MOST_TO_MATCH if upload else MOST_TO_PLAY, fits_face_up)
    else:
        boards = fair_boards(pairs, MOST_TO_PLAY, fits_face_down) if upload else [pairs]
    return {
        "version": VERSION,
        "upload": upload,
        "upload_key": "",
        "look": look,
        "boards": boards,
        "layout": None,
    }


def is_twin(pair: Pair) -> bool:
    """Whether both of its cards show the same."""
    return pair["faces"][0] == pair["faces"][1]


def pairs_in(course: Course) -> list[Pair]:
    """A pair's place in this list is its number in the race."""
    return [pair for board in course["boards"] for pair in board]
