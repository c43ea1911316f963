"""The classic game: eight fixed pairs on a 4×4 board."""

from __future__ import annotations

from typing import Any

from .. import solo
from ..chance import Chance
from ..faces import emoji_pair
from ..game import Step, read_action
from ..messages import message
from ..pairs import Round

__all__ = ["PAIRS", "step"]

PAIRS = [
    emoji_pair("🍒", message("face.cherries")),
    emoji_pair("🍓", message("face.strawberry")),
    emoji_pair("🍀", message("face.clover")),
    emoji_pair("⭐", message("face.star")),
    emoji_pair("🌙", message("face.moon")),
    emoji_pair("💎", message("face.gem")),
    emoji_pair("🔥", message("face.fire")),
    emoji_pair("⚡", message("face.lightning")),
]


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    """Its view is a `SoloView`."""
    round_ = solo.play(Round.restore(saved), len(PAIRS), read_action(action), now, Chance(seed))
    return solo.to_step(round_, PAIRS, now)
