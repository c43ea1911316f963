"""The computer player. It knows a card's pair only once that card has shown, so it cannot cheat."""

from __future__ import annotations

from ..board_view import DOWN, UP
from ..chance import Chance
from ..faces import Pair
from ..pairs import Round

# At each level, the chance in a hundred that one move wipes a remembered card.
FORGETS = {"easy": 45, "medium": 15, "hard": 2}


def remember(memory: list[str], round_: Round, pairs: list[Pair]) -> list[str]:
    """A memory holds the id of the pair seen at each place, or nothing."""
    return [
        known if round_.is_down(place) else pairs[round_.deck[place]]["id"]
        for place, known in enumerate(memory)
    ]


def fade(memory: list[str], level: str, chance: Chance) -> list[str]:
    return [known if known and chance.below(100) >= FORGETS[level] else "" for known in memory]


def next_card(memory: list[str], marks: str, chance: Chance) -> int:
    """One that completes a pair that it knows, or else one that it does not know."""
    down = [place for place, mark in enumerate(marks) if mark == DOWN]
    known = [memory[place] for place in down if memory[place]]
    if UP in marks:
        wanted = [memory[marks.index(UP)]]
    else:
        wanted = [pair for pair in known if known.count(pair) == 2]
    sure = [place for place in down if memory[place] in wanted]
    return chance.choice(sure or [place for place in down if not memory[place]])
