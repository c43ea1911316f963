"""The classic game on the server."""

from typing import ClassVar

from ..rules.game import Plain, Step
from ..rules.games import classic
from .pairs import SoloState
from .saved_rounds import SavedRounds


class ClassicState(SoloState, SavedRounds):
    game: ClassVar[str] = "classic"

    def _step(self, saved: Plain | None, action: Plain, now: int, seed: str) -> Step:
        return classic.step(saved, action, now, seed)
