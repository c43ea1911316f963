"""Telling players of one name apart: the second Sam is Sam (2)."""

from __future__ import annotations

from typing import TypedDict

from ..boards.text import tidy, words
from ..messages import Text, message

__all__ = ["Named", "called", "named"]


class Named(TypedDict):
    """`namesake` is 1 for the first player of this name."""

    name: Text
    namesake: int


def named(name: Text, others: list[Named]) -> Named:
    """`name`, with the lowest number that makes it read like none of the `others`."""
    taken = [_reading(other) for other in others]
    found: Named = {"name": name, "namesake": 1}
    while _reading(found) in taken:
        found["namesake"] += 1
    return found


def called(player: Named) -> Text:
    """The name, for a sentence."""
    if player["namesake"] == 1:
        return player["name"]
    return message("seat.namesake", name=player["name"], number=player["namesake"])


def _reading(player: Named) -> Text:
    """The same whatever the case, the accents and the signs, so typing "sam (2)" fools nobody."""
    name, number = player["name"], player["namesake"]
    if not isinstance(name, str):
        return called(player)
    return ("".join(words(name)) or tidy(name)) + (str(number) if number > 1 else "")
