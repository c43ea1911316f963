"""The place that a word such as "Nigerian" or "Dutch" is of."""

from __future__ import annotations

from .spelling import key_of
from .subjects import PLACE, Spellings

__all__ = ["place_of_people"]

ENDINGS = (
    ("n", ""), ("an", ""), ("an", "o"), ("ian", ""), ("ian", "a"), ("ian", "y"), ("ian", "e"),
    ("ese", ""), ("ese", "a"), ("ese", "on"), ("i", ""), ("ic", ""),
)  # fmt: skip
IRREGULAR = {
    "belgian": "belgium", "danish": "denmark", "dutch": "netherlands", "filipino": "philippines",
    "finnish": "finland", "german": "germany", "ghanaian": "ghana", "norwegian": "norway",
    "peruvian": "peru", "polish": "poland", "portuguese": "portugal", "scottish": "scotland",
    "swedish": "sweden", "swiss": "switzerland", "thai": "thailand", "turkey": "turkiye",
    "turkish": "turkiye", "welsh": "wales",
}  # fmt: skip
SHORTEST_STEM = 4


def place_of_people(word: str, spellings: Spellings) -> int | None:
    """Its subject's number."""
    stems = [(word[: -len(ending)], own) for ending, own in ENDINGS if word.endswith(ending)]
    names = [stem + own for stem, own in stems if len(stem) >= SHORTEST_STEM]
    for key in map(key_of, [IRREGULAR[word]] if word in IRREGULAR else names):
        if spellings.kind_of(key) == PLACE:
            return spellings.number_of(key)
    return None
