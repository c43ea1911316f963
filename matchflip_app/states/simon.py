"""Simon Says on the server."""

from typing import ClassVar

import reflex as rx

from ..rules import simon
from ..rules.game import Plain, Step
from .game import GameState
from .saved_rounds import SavedRounds


class SimonState(GameState, SavedRounds):
    game: ClassVar[str] = "simon"

    round: rx.Field[int] = rx.field(0)
    phase: rx.Field[str] = rx.field("idle")
    level: rx.Field[int] = rx.field(0)
    playback: rx.Field[simon.Playback | None] = rx.field(None)
    pressed: rx.Field[int] = rx.field(0)
    record: rx.Field[int] = rx.field(0)
    sentence: rx.Field[str] = rx.field("")
    result: rx.Field[simon.Result | None] = rx.field(None)

    def _step(self, saved: Plain | None, action: Plain, now: int, seed: str) -> Step:
        return simon.step(saved, action, now, seed)
