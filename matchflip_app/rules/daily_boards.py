"""The board of each day, which never changes.

Players compare a date's rounds across releases and editions. So the daily has packs, lines and a
recipe of its own, and those of the built-in generator are free to improve.
"""

from __future__ import annotations

from .boards.board import Board
from .boards.checks import check_back, check_pairs
from .chance import Chance
from .daily_table import DAYS

__all__ = ["board_of", "pack_of"]

PACKS = str(DAYS).strip().split("\n")
PAIRS, SHARED_LINES = 8, 5
SPARE_BACKS = ["✨", "🌀", "⚜"]
LINES = (
    "{Guide} has spotted something.",
    "Something stirs {place}.",
    "Psst! {Guide} has a tip for you.",
    "A secret was hiding {place}.",
    "{Guide} never forgets a card.",
    "Have you looked {place}?",
    "A note from {guide} has turned up {place}.",
    "{Guide} gives you a knowing nod.",
)


def pack_of(day: int) -> str:
    """The packs come round in one fixed order, so none returns before all have had a day."""
    return PACKS[day % len(PACKS)].split("|")[0]


def board_of(day: int) -> Board:
    key, name, colours, back, emoji, guide, place, cry = PACKS[day % len(PACKS)].split("|")
    chance = Chance(f"daily {day}")
    drawn = sorted(
        (-(400_000 // (400 + rank * (40 + chance.below(120)))), one)
        for rank, one in enumerate(emoji.split(" "))
    )
    pairs = check_pairs([{"emoji": one} for _, one in drawn], PAIRS)
    voice = {"guide": guide, "Guide": guide[0].upper() + guide[1:], "place": place}
    lines = chance.shuffled(list(LINES))[:SHARED_LINES]
    return {
        "name": name,
        "theme": key,
        "pairs": pairs,
        "colours": colours.split(" "),
        "back": next(filter(None, (check_back(one, pairs) for one in [back] + SPARE_BACKS))),
        "hints": [cry] + [line.format(**voice) for line in lines],
        "model": "",
        "surprise": False,
    }
