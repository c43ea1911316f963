"""Simon Says on the server."""

from typing import ClassVar

from ..rules.game import Plain, Step
from ..rules.games import simon
from .game import GameState
from .saved_rounds import SavedRounds
from .view_vars import view_vars


class SimonState(view_vars(simon.SimonView), GameState, SavedRounds):
    game: ClassVar[str] = "simon"

    def _step(self, saved: Plain | None, action: Plain, now: int, seed: str) -> Step:
        return simon.step(saved, action, now, seed)
