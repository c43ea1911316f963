"""What the built-in generator owns up to about a board that it made."""

from __future__ import annotations

from typing import TypedDict

from ..messages import Text, message
from .board import Board
from .emoji import bare, proper
from .topics import read_theme

__all__ = ["SURPRISE", "Suggestion", "remark_on", "suggestions_for"]

SURPRISE = message("theme.surprise")
SAMPLE_SIZE, MOST_SHOWN = 2, 8


class Suggestion(TypedDict):
    """A theme that the player may have meant, with a few of its emoji."""

    theme: str
    sample: str


def remark_on(board: Board) -> Text:
    """How the board may differ from what was asked for, or "" if it does not."""
    if board["model"]:
        return ""
    if board["surprise"]:
        return SURPRISE
    reading = read_theme(board["theme"])
    if reading.guess:
        return message("theme.guessed", name=reading.guess)
    if not reading.is_sure:
        return message("theme.unsure")
    faces = [bare(pair["emoji"]) for pair in board["pairs"]]
    left_out = [proper(emoji) for emoji in reading.named if emoji not in faces] + reading.unfit
    return message("theme.left_out", emoji=" ".join(left_out[:MOST_SHOWN])) if left_out else ""


def suggestions_for(board: Board) -> list[Suggestion]:
    reading = None if board["model"] else read_theme(board["theme"])
    return [
        {"theme": subject.name, "sample": "".join(map(proper, subject.emoji[:SAMPLE_SIZE]))}
        for subject in (reading.nearest() if reading and not reading.is_sure else [])
    ]
