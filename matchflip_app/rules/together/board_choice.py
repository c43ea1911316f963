"""The board that a table plays on: the classic one, any theme's, or one from a deck.

A board has 2 to 18 `pairs`, the fields of a `Look`, and perhaps a `remark` on who made it.
"""

from __future__ import annotations

from typing import Any

from ..board_view import Look
from ..boards.board import DEFAULT_DIFFICULTY, board_name, is_difficulty
from ..boards.built_in import make_board
from ..boards.doubts import remark_on
from ..boards.text import THEME_MISSING, theme_refusal
from ..game import Plain
from ..games.classic import PAIRS
from ..messages import Text, message

__all__ = [
    "CLASSIC_BOARD", "board_problem", "built_in_board", "chosen_difficulty", "look_of",
    "wants_theme",
]  # fmt: skip

CLASSIC_BOARD: Plain = {"name": message("classic.label"), "pairs": PAIRS}


def wants_theme(form: Plain) -> bool:
    """With no theme typed, the board is the classic one."""
    return theme_refusal(form.get("theme")) != THEME_MISSING


def board_problem(form: Plain) -> Text:
    """Why the form names no board, or "" if it names one."""
    return theme_refusal(form.get("theme")) if wants_theme(form) else ""


def chosen_difficulty(form: Plain) -> str:
    difficulty: Any = form.get("difficulty")
    return difficulty if is_difficulty(difficulty) else DEFAULT_DIFFICULTY


def built_in_board(form: Plain, seed: str) -> Plain:
    """For the form's theme, with a `remark` if the generator was unsure of that."""
    board = make_board(form["theme"], chosen_difficulty(form), seed)
    return dict(board, remark=remark_on(board))


def look_of(board: Plain) -> Look:
    return {
        "name": board_name(board) if "name" in board else "",
        "model": board.get("model", ""),
        "colours": board.get("colours", []),
        "back": board.get("back", "?"),
    }
