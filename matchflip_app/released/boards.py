"""Built-in boards and their links, as released."""

from typing import Any

from ..rules.boards import built_in
from ..rules.boards.board import DIFFICULTIES, PAIR_COUNTS, Board, board_name
from ..rules.boards.checks import check_name, check_pairs
from ..rules.boards.links import board_from_code
from ..rules.boards.topics import topics_of
from ..rules.chance import Chance
from ..rules.faces import Symbol, grid
from .english import english, raising

GRIDS = {difficulty: grid(PAIR_COUNTS[difficulty]) for difficulty in DIFFICULTIES}
OWN_NAME = "A Board of Your Own"


class LinkError(Exception):
    """Its one argument is a message for the player."""


read_code = raising(LinkError)(board_from_code)


def with_full_name(board: Board) -> Board:
    """A surprise says so in its name."""
    return {**board, "name": english(board_name(board))}


def make_board(theme: str, difficulty: str, seed: str, last: list[str] | None = None) -> Board:
    return with_full_name(built_in.make_board(theme, difficulty, seed, last))


def built_on(given: list[Symbol], theme: str, count: int, chance: Chance, last: list[str]) -> Board:
    board = with_full_name(built_in.built_on(given, theme, count, chance, last))
    return {**board, "name": OWN_NAME} if given and not topics_of(theme) else board


def complete_board(
    theme: str, difficulty: str, seed: str, pairs: Any, look: Any, model: str
) -> Board:
    board = built_in.complete_board(theme, difficulty, seed, pairs, look, model)
    if isinstance(look, dict) and check_name(look.get("name")):
        return board
    is_own = check_pairs(pairs, 1) and not topics_of(theme)
    return {**board, "name": OWN_NAME} if is_own else with_full_name(board)
