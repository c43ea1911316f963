"""What every board guarantees, whether it came from a model, a link or a browser's storage."""

from __future__ import annotations

from typing import Any

from ..faces import Symbol
from .board import FEWEST_HINTS, MOST_HINTS, Board, difficulty_of
from .colours import readable
from .emoji import family, pair_for
from .text import check_line, theme_refusal, tidy, words

LONGEST_LABEL = 24
LONGEST_NAME = 40
LONGEST_HINT = 90
LONGEST_MODEL = 80
# More than any honest list holds, so that a huge one costs no time.
LONGEST_LIST = 100


def is_new(emoji: str, taken: list[Symbol]) -> bool:
    """Whether an allowed emoji is unlike all that are taken."""
    own = family(emoji)
    return all(family(pair["emoji"]) != own for pair in taken)


def check_pair(raw: Any, taken: list[Symbol]) -> Symbol | None:
    """The pair that may join `taken`, or None. A bad or repeated label gives way to the usual."""
    usual = pair_for(raw.get("emoji")) if isinstance(raw, dict) else None
    if usual is None or not is_new(usual["emoji"], taken):
        return None
    # Labels are all that a screen reader has to tell pairs apart by.
    for label in (check_line(raw.get("label"), LONGEST_LABEL), usual["label"]):
        spoken = words(label)
        if spoken and all(words(pair["label"]) != spoken for pair in taken):
            return {"emoji": usual["emoji"], "label": label}
    return None


def check_pairs(raw: Any, most: int) -> list[Symbol]:
    pairs: list[Symbol] = []
    for item in _items(raw):
        pair = check_pair(item, pairs) if len(pairs) < most else None
        if pair:
            pairs.append(pair)
    return pairs


def check_name(raw: Any) -> str:
    return check_line(raw, LONGEST_NAME)


def check_model(raw: Any) -> str:
    return check_line(raw, LONGEST_MODEL)


def check_hint(raw: Any) -> str:
    return check_line(raw, LONGEST_HINT)


def check_hints(raw: Any) -> list[str]:
    hints: list[str] = []
    for item in _items(raw):
        hint = check_hint(item)
        if hint and hint not in hints:
            hints.append(hint)
    return hints[:MOST_HINTS]


def check_colours(raw: Any) -> list[str]:
    """Two readable colours, or none."""
    colours = [colour for colour in map(readable, _items(raw)) if colour]
    return (colours * 2)[:2]


def check_back(raw: Any, pairs: list[Symbol]) -> str:
    """An emoji that no face could be taken for, or ""."""
    back = pair_for(raw)
    return back["emoji"] if back and is_new(back["emoji"], pairs) else ""


def check_board(raw: Any) -> Board | None:
    """The board, if `raw` is a whole one that needs no repair."""
    if not isinstance(raw, dict) or theme_refusal(raw.get("theme")):
        return None
    pairs = check_pairs(raw.get("pairs"), LONGEST_LIST)
    board: Board = {
        "name": check_name(raw.get("name")),
        "theme": tidy(raw["theme"]),
        "pairs": pairs,
        "colours": check_colours(raw.get("colours")),
        "back": check_back(raw.get("back"), pairs),
        "hints": check_hints(raw.get("hints")),
        "model": check_model(raw.get("model")),
        "surprise": raw.get("surprise") is True,
    }
    is_whole = board["name"] and board["colours"] and board["back"] and difficulty_of(len(pairs))
    return board if is_whole and len(board["hints"]) >= FEWEST_HINTS and board == raw else None


def _items(raw: Any) -> list[Any]:
    return raw[:LONGEST_LIST] if isinstance(raw, list) else []
