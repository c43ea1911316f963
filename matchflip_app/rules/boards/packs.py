"""Themed packs of emoji, and the board that a list of candidates and packs makes."""

from __future__ import annotations

from ..chance import Chance
from ..faces import Symbol
from .board import PAIR_COUNTS, Board
from .checks import check_back, check_pair, is_new
from .colours import readable
from .emoji import bare
from .pack_table import PACKS

PALETTE = {
    "amber": "#b45309", "blue": "#2563eb", "cyan": "#0e7490", "emerald": "#047857",
    "fuchsia": "#c026d3", "green": "#15803d", "indigo": "#4338ca", "lime": "#4d7c0f",
    "orange": "#c2410c", "pink": "#db2777", "red": "#dc2626", "rose": "#be123c",
    "sky": "#0369a1", "slate": "#475569", "teal": "#0f766e", "violet": "#7c3aed",
    "yellow": "#a16207",
}  # fmt: skip
PLAIN_BACKS = ["✨", "🌀", "⚜", "☯", "♾", "✳", "♦", "➰", "⭕", "❓"]
VOICE = (
    "{Guide} has spotted something.",
    "Something stirs {place}.",
    "Psst! {Guide} has a tip for you.",
    "A secret was hiding {place}.",
    "{Guide} never forgets a card.",
    "Have you looked {place}?",
    "A note from {guide} has turned up {place}.",
    "{Guide} gives you a knowing nod.",
)
HINT_COUNT = 6


class Pack:
    def __init__(self, text: str) -> None:
        head, emoji, words, voice = text.split("\n")
        self.key, self.adjective, self.noun, colours, self.back, relatives = head.split("|")
        self.colours = [PALETTE[name] for name in colours.split(" ")]
        self.relatives = relatives.split(" ")
        self.emoji = bare(emoji).split(" ")
        self.words = words.split(" ")
        self.guide, self.place, self.cry = voice.split("|")


BY_KEY = {pack.key: pack for pack in map(Pack, PACKS.strip().split("\n\n"))}
PACK_KEYS = tuple(sorted(BY_KEY))


def pack_board(key: str, difficulty: str, seed: str) -> Board:
    """The board of one pack. A seed gives the same board on every host."""
    pack, chance = BY_KEY[key], Chance(seed)
    candidates = by_score(pack_scores(pack, chance))
    pairs = fill([], candidates, [pack], PAIR_COUNTS[difficulty])
    return dress(key, pairs, [pack], chance)


def pack_scores(pack: Pack, chance: Chance) -> dict[str, int]:
    """Up to 1000 for each emoji. Chance moves the later ones most, so a remix keeps its stars."""
    return {
        emoji: 400_000 // (400 + rank * (40 + chance.below(120)))
        for rank, emoji in enumerate(pack.emoji)
    }


def by_score(scores: dict[str, int]) -> list[str]:
    return sorted(scores, key=lambda emoji: (-scores[emoji], emoji))


def fill(
    taken: list[Symbol],
    candidates: list[str],
    packs: list[Pack],
    count: int,
    unlike: list[Symbol] | None = None,
) -> list[Symbol]:
    """`taken`, then candidates, then emoji from ever more distant relatives, up to `count`."""
    pairs = list(taken)
    # Relatives can form a closed circle, so every other pack stands behind them.
    waiting = [key for pack in packs for key in pack.relatives]
    others = [key for key in PACK_KEYS if key not in waiting]
    while True:
        for emoji in candidates:
            if len(pairs) >= count:
                return pairs
            pair = check_pair({"emoji": emoji}, pairs)
            if pair and is_new(pair["emoji"], unlike or []):
                pairs.append(pair)
        candidates = BY_KEY[(waiting or others).pop(0)].emoji


def dress(theme: str, pairs: list[Symbol], packs: list[Pack], chance: Chance) -> Board:
    """A board in the first pack's colours, whose name and voice the second pack shares."""
    first, second = packs[0], packs[:2][-1]
    backs = [first.back, second.back] + PLAIN_BACKS + first.emoji
    return {
        "name": name_of(first, second),
        "theme": theme,
        "pairs": pairs,
        "colours": [readable(colour) for colour in first.colours],
        "back": next(filter(None, (check_back(back, pairs) for back in backs))),
        "hints": voice_of(first, second, chance),
        "model": "",
        "surprise": False,
    }


def name_of(first: Pack, second: Pack) -> str:
    if first.adjective[:4] in second.noun:
        return second.adjective + " " + second.noun
    return first.adjective + " " + second.noun


BY_NAME = {name_of(pack, pack): pack for pack in BY_KEY.values()}


def is_in_voice(line: str) -> bool:
    """Whether a hint's line is a pack's own, and so in English, or else a model's."""
    if any(line == pack.cry for pack in BY_KEY.values()):
        return True
    return any(all(part.split("}")[-1] in line for part in one.split("{")) for one in VOICE)


def voice_of(first: Pack, second: Pack, chance: Chance) -> list[str]:
    lines = [first.cry] if first is second else [first.cry, second.cry]
    for number, line in enumerate(chance.shuffled(list(VOICE))[: HINT_COUNT - len(lines)]):
        guide, place = (second.guide, first.place) if number % 2 else (first.guide, second.place)
        lines.append(line.format(guide=guide, Guide=guide[0].upper() + guide[1:], place=place))
    return lines
