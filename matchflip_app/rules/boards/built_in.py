"""The built-in generator: a board for any theme, with no model and no network."""

from __future__ import annotations

from typing import Any

from ..chance import Chance
from ..faces import Symbol
from . import checks
from .board import FEWEST_HINTS, PAIR_COUNTS, Board
from .emoji import bare, pair_for
from .english import LISTED, Topic, topic_of_emoji
from .packs import BY_KEY, PACK_KEYS, Pack, by_score, dress, fill, pack_scores
from .text import tidy
from .topics import read_theme

__all__ = ["complete_board", "make_board", "swapped"]

# Beside the 1000 that a pack gives its most telling emoji.
NAMED_SCORE, TAGGED_SCORE = 5000, 450
# A subject's pack only fills what its own emoji leave.
FILLER_SHARE = 12


def make_board(theme: str, difficulty: str, seed: str, last: list[str] | None = None) -> Board:
    """A board for a theme that `theme_refusal` has passed. A remix names the `last` emoji."""
    return built_on([], theme, PAIR_COUNTS[difficulty], Chance(seed), last or [])


def complete_board(
    theme: str,
    difficulty: str,
    seed: str,
    pairs: Any,
    look: Any,
    model: str,
    last: list[str] | None = None,
) -> Board:
    """A whole board from as much of a model's `pairs` and `look` as passes the checks."""
    given = checks.check_pairs(pairs, PAIR_COUNTS[difficulty])
    board = built_on(given, theme, PAIR_COUNTS[difficulty], Chance(seed), last or [])
    if given:
        board["model"] = checks.check_model(model)
    if isinstance(look, dict):
        restyle(board, look)
    return board


def built_on(given: list[Symbol], theme: str, count: int, chance: Chance, last: list[str]) -> Board:
    reading = read_theme(tidy(theme))
    placed = reading.topics
    topics = placed or [Topic(BY_KEY[chance.choice(list(PACK_KEYS))], LISTED, [], [])]
    packs = [topic.pack for topic in leading(topics)]
    chosen = remixed(given, reading.named + candidates(topics, chance, last), packs, count, last)
    board = dress(reading.theme, chosen, packs, chance)
    board["surprise"] = not placed and not given
    if not board["surprise"]:
        board["name"] = title_for(reading.theme) or board["name"]
    return board


def title_for(theme: str) -> str:
    """The player's own words, cut to fit, or "" if they are unfit to show or share."""
    if len(theme) > checks.LONGEST_NAME:
        start = theme[: checks.LONGEST_NAME - 1]
        theme = (start[: start.rfind(" ")] if " " in start else start).rstrip(",;:") + "…"
    first = theme.split(" ")[0]
    # Only ASCII has capitals on both Pythons, and "iPhone" is meant as it is.
    is_small = "a" <= theme[0] <= "z" and not any("A" <= letter <= "Z" for letter in first)
    return checks.check_name(theme[0].upper() + theme[1:] if is_small else theme)


def swapped(board: Board, place: int, unwanted: list[str], chance: Chance) -> Board:
    """With the next best pair in the place of one, and unlike all of the `unwanted` emoji."""
    pairs = board["pairs"]
    topics = read_theme(board["theme"]).topics
    if board["surprise"] or not topics:
        topics = [topic_of_emoji(bare(pairs[0]["emoji"]))]
    unlike = [pair for pair in map(pair_for, unwanted + [board["back"]]) if pair]
    packs = [topic.pack for topic in leading(topics)]
    new = fill(pairs, candidates(topics, chance, []), packs, len(pairs) + 1, unlike)[-1]
    changed = board.copy()
    changed["pairs"] = pairs[:place] + [new] + pairs[place + 1 :]
    return changed


def remixed(
    given: list[Symbol], wanted: list[str], packs: list[Pack], count: int, last: list[str]
) -> list[Symbol]:
    """The best pairs, of which at least a third look unlike any of the `last` board's."""
    before = [pair for pair in map(pair_for, last) if pair]
    best = fill(given, wanted, packs, count)
    repeated = [pair for pair in best if not checks.is_new(pair["emoji"], before)]
    kept = [pair for pair in best if pair in given or pair not in repeated[2 * count // 3 :]]
    return fill(kept, wanted, packs, count, before)


def candidates(topics: list[Topic], chance: Chance, last: list[str]) -> list[str]:
    """Scores add up, so the topics take turns, and an emoji that suits two comes early."""
    scores: dict[str, int] = {}
    for topic in topics:
        own = pack_scores(topic.pack, chance)
        if topic.subject:
            own = {emoji: score // FILLER_SHARE for emoji, score in own.items()}
            own.update(subject_scores(topic.subject.emoji, chance))
        for emoji in topic.tagged:
            own[emoji] = own.get(emoji, 0) + TAGGED_SCORE
        for emoji in topic.named:
            own[emoji] = NAMED_SCORE
        for emoji, score in own.items():
            scores[emoji] = scores.get(emoji, 0) + score * topic.weight
    for emoji in map(bare, last):
        scores[emoji] = scores.get(emoji, 0) // 2
    return by_score(scores)


def subject_scores(own: list[str], chance: Chance) -> dict[str, int]:
    """As for a pack, but chance moves them less: few emoji tell of one show or place."""
    return {
        emoji: 400_000 // (400 + rank * (70 + chance.below(20))) for rank, emoji in enumerate(own)
    }


def leading(topics: list[Topic]) -> list[Topic]:
    """The surest topics first, and equals in the order typed."""
    order = sorted(range(len(topics)), key=lambda number: (-topics[number].weight, number))
    return [topics[number] for number in order]


def restyle(board: Board, look: dict[str, Any]) -> None:
    hints = checks.check_hints(look.get("hints"))
    board["name"] = checks.check_name(look.get("name")) or board["name"]
    board["colours"] = checks.check_colours(look.get("colors")) or board["colours"]
    board["back"] = checks.check_back(look.get("back"), board["pairs"]) or board["back"]
    if hints:
        board["hints"] = checks.check_hints(hints + board["hints"])[: max(FEWEST_HINTS, len(hints))]
