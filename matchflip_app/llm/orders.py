"""What a State asks of the studio, and what it hears back."""

from dataclasses import dataclass, field

from ..rules.boards.board import Board
from ..rules.pairs_view import Pair


@dataclass(frozen=True)
class Order:
    theme: str
    pairs: int
    pictures: bool = False
    remix: bool = False


@dataclass(frozen=True)
class Visitor:
    """Whose budget a call counts against."""

    player: str
    address: str


@dataclass(frozen=True)
class Progress:
    """How a round stands, for a hint. It holds no card's place, so no model can give one away."""

    moves: int
    misses: int
    found: list[str]
    said: list[str]


@dataclass(frozen=True)
class Arrived:
    pair: Pair


@dataclass(frozen=True)
class Made:
    """Play can start. `notice` is empty, or says what stood in for the model and why."""

    board: Board
    notice: str = ""
    # What the model would like each emoji's picture to show.
    subjects: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Voiced:
    """The board's hint lines, where the model finished them after play had begun."""

    hints: list[str]


@dataclass(frozen=True)
class Pictured:
    emoji: str
    address: str


Event = Arrived | Made | Voiced | Pictured
