"""The classic game: eight fixed pairs on a 4×4 board."""

from __future__ import annotations

from typing import Any

from . import solo
from .chance import Chance
from .game import Step, read_action
from .pairs import Round
from .pairs_view import Pair

PAIRS: list[Pair] = [
    {"emoji": "🍒", "label": "Cherries"},
    {"emoji": "🍓", "label": "Strawberry"},
    {"emoji": "🍀", "label": "Clover"},
    {"emoji": "⭐", "label": "Star"},
    {"emoji": "🌙", "label": "Moon"},
    {"emoji": "💎", "label": "Gem"},
    {"emoji": "🔥", "label": "Fire"},
    {"emoji": "⚡", "label": "Lightning"},
]


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    round_ = solo.play(Round.restore(saved), len(PAIRS), read_action(action), now, Chance(seed))
    return solo.outcome(round_, PAIRS, now)
