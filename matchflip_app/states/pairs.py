"""What every pairs game publishes. Each field of the view is a var, so only changes travel."""

import reflex as rx

from ..rules.solo import Result, Timer
from .game import GameState


class BoardState(GameState, mixin=True):
    round: rx.Field[int] = rx.field(0)
    deck: rx.Field[list[str]] = rx.field(default_factory=list)
    marks: rx.Field[str] = rx.field("")
    turnable: rx.Field[int] = rx.field(0)
    held: rx.Field[bool] = rx.field(False)
    moves: rx.Field[int] = rx.field(0)
    matches: rx.Field[int] = rx.field(0)


class SoloState(BoardState, mixin=True):
    timer: rx.Field[Timer] = rx.field(default_factory=lambda: {"elapsed": 0, "running": False})
    peek: rx.Field[bool] = rx.field(True)
    result: rx.Field[Result | None] = rx.field(None)
