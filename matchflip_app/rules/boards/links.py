"""A board as the code of a link. Anyone can write one, so its board is checked like a model's."""

from __future__ import annotations

from typing import Any

from ..faces import Symbol
from ..link_codes import RUN, seal, text_of, unseal
from ..messages import MessageError, message
from .board import FEWEST_HINTS, Board
from .checks import check_board
from .emoji import pair_for
from .text import is_fit_to_share

VERSION = "2"
# The first version wrote the board's digits in one run.
UNBROKEN_VERSION = "1"
# Past this a QR code gets hard to scan, so a link sheds the hints that a board can spare.
EASY_TO_SCAN = 900

LINK_DAMAGED = message("link.damaged")
LINK_TOO_NEW = message("link.too_new")
LINK_UNFIT = message("link.unfit")


def write_code(board: Board) -> str:
    hints = board["hints"]
    code = _code(board, hints)
    while len(code) > EASY_TO_SCAN and len(hints) > FEWEST_HINTS:
        hints = hints[:-1]
        code = _code(board, hints)
    return code


def board_from_code(code: Any) -> Board:
    """The board in a link's code. Raises `MessageError` for anything else."""
    parts = unseal(code)
    if parts is None:
        raise MessageError(LINK_DAMAGED)
    version, body = parts
    if version == UNBROKEN_VERSION:
        body = "-".join(body[at : at + RUN] for at in range(0, len(body), RUN))
    elif version != VERSION:
        raise MessageError(LINK_TOO_NEW)
    try:
        board = check_board(_unpacked(body))
    except Exception:  # MicroPython's base64 raises no narrower kind than this.
        board = None
    if board is None or not is_fit_to_share(board["theme"]):
        raise MessageError(LINK_UNFIT)
    return board


def _code(board: Board, hints: list[str]) -> str:
    theme = board["theme"] if is_fit_to_share(board["theme"]) else board["name"]
    surprise = "surprise" if board["surprise"] else ""
    lines = [
        [board["name"], theme, board["back"], board["model"], surprise],
        board["colours"],
        [_pair_text(pair) for pair in board["pairs"]],
        hints,
    ]
    return seal(VERSION, "\n".join("\t".join(line) for line in lines))


def _unpacked(body: str) -> dict[str, Any]:
    lines = text_of(body).split("\n")
    head, colours, pairs, hints = [line.split("\t") for line in lines]
    name, theme, back, model, surprise = head
    return {
        "name": name,
        "theme": theme,
        "pairs": [_read_pair(text) for text in pairs],
        "colours": colours,
        "back": back,
        "hints": hints,
        "model": model,
        "surprise": bool(surprise),
    }


def _pair_text(pair: Symbol) -> str:
    return pair["emoji"] if pair == pair_for(pair["emoji"]) else pair["emoji"] + " " + pair["label"]


def _read_pair(text: str) -> Symbol | None:
    parts = text.split(" ", 1)
    return {"emoji": parts[0], "label": parts[1]} if len(parts) == 2 else pair_for(text)
