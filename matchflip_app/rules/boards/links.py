"""A board as text that fits in a link: "<version>.<the board in base64url>.<checksum>".

The checksum catches accidents. Anyone can write a link, so its board is checked like a model's.
"""

from __future__ import annotations

from binascii import a2b_base64, hexlify
from hashlib import sha256
from typing import Any

from ..faces import Symbol
from ..messages import MessageError, message
from .board import FEWEST_HINTS, Board
from .checks import check_board
from .emoji import pair_for
from .text import is_fit_to_share

VERSION = "2"
# The first version wrote the board's digits in one run.
UNBROKEN_VERSION = "1"
# Messaging apps cut a link at a run of some 300 letters and digits, so a hyphen follows each run.
RUN = 200
CHECKSUM_DIGITS = 10
LONGEST_CODE = 8000
# Past this a QR code gets hard to scan, so a link sheds the hints that a board can spare.
EASY_TO_SCAN = 900
DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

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
    parts = code.split(".", 2) if isinstance(code, str) and len(code) <= LONGEST_CODE else []
    if len(parts) != 3 or not all(letter in DIGITS for letter in parts[0] + parts[1]):
        raise MessageError(LINK_DAMAGED)
    version, body, _ = parts
    sealed = _sealed(version, body)
    # The sentence that a link stands in may leave its punctuation on the end.
    after = code[len(sealed) :][:1]
    if not code.startswith(sealed) or (after and after in DIGITS[:-2]):
        raise MessageError(LINK_DAMAGED)
    if version == VERSION:
        body = "".join(body[at : at + RUN] for at in range(0, len(body), RUN + 1))
    elif version != UNBROKEN_VERSION:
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
    text = "\n".join("\t".join(line) for line in lines)
    digits = _base64url(text.encode())
    return _sealed(VERSION, "-".join(digits[at : at + RUN] for at in range(0, len(digits), RUN)))


def _base64url(data: bytes) -> str:
    """MicroPython's own encoder takes longer over a board than making the board does."""
    digits = []
    for start in range(0, len(data), 3):
        three = data[start : start + 3]
        bits = int.from_bytes(three, "big") << 8 * (3 - len(three))
        digits += [DIGITS[bits >> shift & 63] for shift in (18, 12, 6, 0)][: len(three) + 1]
    return "".join(digits)


def _unpacked(body: str) -> dict[str, Any]:
    padded = body.replace("-", "+").replace("_", "/") + "=" * (-len(body) % 4)
    lines = a2b_base64(padded.encode()).decode().split("\n")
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


def _sealed(version: str, body: str) -> str:
    text = version + "." + body
    return text + "." + hexlify(sha256(text.encode()).digest()).decode()[:CHECKSUM_DIGITS]
