"""What the model client reports while it makes a board."""

from dataclasses import dataclass, field

from ..rules.boards.board import Board
from ..rules.faces import Symbol
from ..rules.messages import Text

__all__ = ["Arrived", "Event", "LateHints", "Made", "Pictured"]


@dataclass(frozen=True)
class Arrived:
    pair: Symbol
    model: str = field(default="", compare=False)


@dataclass(frozen=True)
class Made:
    """Play can start. `notice` is empty, or says what stood in for the model and why."""

    board: Board
    notice: Text = ""
    # What the model would like each emoji's picture to show.
    subjects: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class LateHints:
    """The board's hint lines, where the model finished them after play had begun."""

    hints: list[str]


@dataclass(frozen=True)
class Pictured:
    emoji: str
    address: str


Event = Arrived | Made | LateHints | Pictured
