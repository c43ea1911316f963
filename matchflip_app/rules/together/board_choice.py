"""The board that a table plays on: the classic one, or any theme's."""

from __future__ import annotations

from typing import Any, TypedDict

from ..boards.board import DEFAULT_DIFFICULTY, is_difficulty
from ..boards.text import THEME_MISSING, theme_refusal
from ..faces import grid
from ..game import Plain
from ..games.classic import PAIRS

CLASSIC: Plain = {"name": "Classic", "pairs": PAIRS, "colours": [], "back": "?", "model": ""}


class Look(TypedDict):
    """All that may be known of a board before a card is turned. No `colours` are the classic.

    `remark` says why a model did not make all of it, as it was meant to.
    """

    name: str
    model: str
    remark: str
    colours: list[str]
    back: str
    columns: int
    rows: int


def wants_theme(form: Plain) -> bool:
    """With no theme typed, the board is the classic one."""
    return theme_refusal(form.get("theme")) != THEME_MISSING


def choice_problem(form: Plain) -> str:
    """Why the form names no board, in words for the player, or "" if it names one."""
    return theme_refusal(form.get("theme")) if wants_theme(form) else ""


def chosen_difficulty(form: Plain) -> str:
    difficulty: Any = form.get("difficulty")
    return difficulty if is_difficulty(difficulty) else DEFAULT_DIFFICULTY


def look(board: Plain) -> Look:
    columns, rows = grid(len(board["pairs"]))
    return {
        "name": board["name"],
        "model": board["model"],
        "remark": board.get("remark", ""),
        "colours": board["colours"],
        "back": board["back"],
        "columns": columns,
        "rows": rows,
    }
