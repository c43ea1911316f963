"""What the model client is asked for, and by whom."""

from dataclasses import dataclass

from ..rules.boards.board import difficulty_of

__all__ = ["BoardSpec", "RoundSoFar", "Visitor"]


@dataclass(frozen=True)
class BoardSpec:
    theme: str
    pairs: int
    pictures: bool = False
    remix: bool = False
    # The emoji of the board that a remix follows.
    last: tuple[str, ...] = ()
    # The player's language, by its tag. With none, the model takes the theme's.
    language: str = ""

    @property
    def difficulty(self) -> str:
        return difficulty_of(self.pairs)


@dataclass(frozen=True)
class Visitor:
    """Whose budget a call counts against."""

    player: str
    address: str


@dataclass(frozen=True)
class RoundSoFar:
    """How a round stands, for a hint. It holds no card's place, so no model can give one away."""

    moves: int
    misses: int
    found: list[str]
    said: list[str]
    language: str = ""
