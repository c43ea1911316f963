"""The computer player. It is handed the same view as a person, so it cannot cheat."""

from __future__ import annotations

from ..chance import Chance
from ..pairs_view import DOWN, UP, BoardView

# At each level, the chance in a hundred that one move wipes a remembered card.
FORGETS = {"easy": 45, "medium": 15, "hard": 2}


def notice(memory: list[str], view: BoardView) -> list[str]:
    """A memory holds the symbol seen at each place, or nothing."""
    return [shown or known for shown, known in zip(view["deck"], memory)]


def fade(memory: list[str], level: str, chance: Chance) -> list[str]:
    return [known if known and chance.below(100) >= FORGETS[level] else "" for known in memory]


def choose(memory: list[str], view: BoardView, chance: Chance) -> int:
    """The card to turn: one that completes a pair it knows, or else one that it does not know."""
    down = [place for place, mark in enumerate(view["marks"]) if mark == DOWN]
    known = [memory[place] for place in down if memory[place]]
    if UP in view["marks"]:
        wanted = [view["deck"][view["marks"].index(UP)]]
    else:
        wanted = [symbol for symbol in known if known.count(symbol) == 2]
    sure = [place for place in down if memory[place] in wanted]
    return chance.choice(sure or [place for place in down if not memory[place]])
