"""All that the browser calls to read a list."""

from __future__ import annotations

from ..deck import FEWEST_PAIRS, LONGEST_NAME, MOST_PAIRS
from .choices import shortened
from .parts import deck_of, sheet_of
from .pictures import read_h5p_cards, read_photos
from .plan import plan_of
from .rows import LONGEST_CELL, read_rows, with_media
from .separators import as_lines, layout_of

__all__ = [
    "as_lines", "deck_of", "layout_of", "limits", "name_of", "plan_of", "read_h5p_cards",
    "read_photos", "read_rows", "sheet_of", "with_media",
]  # fmt: skip


def limits() -> dict[str, int]:
    return {"fewest": FEWEST_PAIRS, "most": MOST_PAIRS, "cell": LONGEST_CELL}


def name_of(titles: list[str], file: str, first_words: list[str]) -> str:
    """A name for the deck: what the list calls itself, or its file's, or how it starts."""
    stem = (file.rpartition(".")[0] or file).replace("_", " ")
    start = ", ".join(shortened(word, 20) for word in first_words[:3] if word)
    names = [name for name in titles + [stem, start] if name.strip()]
    return shortened(names[0], LONGEST_NAME) if names else ""
