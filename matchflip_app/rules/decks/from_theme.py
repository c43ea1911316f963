"""A theme's board as a deck: each emoji with itself, or with its name in a language."""

from __future__ import annotations

from typing import Any

from ..boards.board import Board
from ..boards.built_in import make_board
from ..boards.links import board_from_code
from ..boards.text import theme_refusal
from ..emoji_names import LANGUAGES, names_in
from ..faces import Symbol
from ..messages import MessageError, message
from .deck import LONGEST_NAME, VERSION, Side

__all__ = ["deck_of_link", "deck_of_theme"]

SIZE = "hard"


def deck_of_theme(theme: str, language: str, seed: str) -> dict[str, Any]:
    """A draft as `deck`, or else the `problem`. With no `language`, both cards are the emoji."""
    if problem := theme_refusal(theme):
        return {"problem": problem}
    board = make_board(theme, SIZE, seed)
    if board["surprise"]:
        return {"problem": message("from_theme.unknown")}
    return _deck(board, language)


def deck_of_link(code: str, language: str) -> dict[str, Any]:
    """As `deck_of_theme`, for the board in a link."""
    try:
        return _deck(board_from_code(code), language)
    except MessageError as error:
        return {"problem": error.message}


def _deck(board: Board, language: str) -> dict[str, Any]:
    symbols = board["pairs"]
    language = language if language in LANGUAGES else ""
    names = names_in(language, [symbol["emoji"] for symbol in symbols]) if language else {}
    deck = {
        "version": VERSION,
        "name": board["name"][:LONGEST_NAME],
        "languages": ["", language],
        "model": board["model"],
        "pairs": [{"sides": _sides(symbol, names.get(symbol["emoji"]))} for symbol in symbols],
    }
    return {"deck": deck}


def _sides(symbol: Symbol, name: str | None) -> list[Side]:
    face: Side = {"emoji": symbol["emoji"], "description": symbol["label"]}
    return [face, {"text": name} if name else face]
