"""The built-in generator: a board for any theme, with no model and no network."""

from __future__ import annotations

from typing import Any

from ..chance import Chance
from . import checks
from .board import FEWEST_HINTS, PAIR_COUNTS, Board
from .text import tidy

SURPRISES = "🐙 🦊 🍉 🚀 🎸 🌵 🎈 🐢 🍩 ⚽ 🌈 🚂 🦋 👑 🍄 🎨 🐧 ⛵ 🌻 🧲 🥨 🔔"
HINTS = ["Look again.", "Take your time.", "Nearly there.", "Think back.", "Here is a clue."]


def make_board(theme: str, difficulty: str, seed: str) -> Board:
    """A board for a theme that `theme_problem` has passed. Another seed gives a remix."""
    return complete_board(theme, difficulty, seed, [], None, "")


def complete_board(
    theme: str, difficulty: str, seed: str, pairs: Any, look: Any, model: str
) -> Board:
    """A whole board from as much of a model's `pairs` and `look` as passes the checks."""
    look = look if isinstance(look, dict) else {}
    spare = [{"emoji": emoji} for emoji in Chance(seed).shuffled(SURPRISES.split())]
    given = checks.check_pairs(pairs, PAIR_COUNTS[difficulty])
    chosen = checks.check_pairs(given + spare, PAIR_COUNTS[difficulty])
    hints = checks.check_hints(look.get("hints"))
    backs = [look.get("back"), "✨", "❓"] + SURPRISES.split()
    return {
        "name": checks.check_name(look.get("name")) or "A Surprise",
        "theme": tidy(theme),
        "pairs": chosen,
        "colours": checks.check_colours(look.get("colors")) or ["#2563eb", "#4f46e5"],
        "back": next(filter(None, (checks.check_back(back, chosen) for back in backs))),
        "hints": checks.check_hints(hints + HINTS)[: max(FEWEST_HINTS, len(hints))],
        "model": checks.check_model(model) if given else "",
        "surprise": not given,
    }
