"""What a deck's own file may say. Anyone can write one, so each part is checked, in slices."""

from __future__ import annotations

from typing import Any

from ..messages import message
from .deck import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MEDIA_TYPES,
    MOST_PAIRS,
    VERSION,
    is_language,
    is_medium,
)

__all__ = ["check_head", "check_pairs"]

FORMAT = "matchflip-deck"
LONGEST_ID, LONGEST_MODEL, MOST_MEMORY_FIELDS = 64, 200, 16
DAMAGED = {"problem": message("deck_file.damaged")}


def check_head(head: Any, pair_count: int) -> dict[str, Any]:
    """All but the pairs as `deck`, with each extension's media type, or else the `problem`."""
    version = head.get("version")
    if head.get("format") != FORMAT or type(version) is not int:
        return DAMAGED
    if version > VERSION:
        return {"problem": message("deck_file.newer")}
    name, languages = head.get("name"), head.get("languages", ["", ""])
    model = head.get("model", "")
    is_sound = (
        pair_count <= MOST_PAIRS
        and _is_text(name, LONGEST_NAME)
        and _is_text(model, LONGEST_MODEL)
        and _is_two(languages)
        and all(one == "" or is_language(one) for one in languages)
    )
    deck = {"version": VERSION, "name": name, "languages": languages, "model": model}
    return {"deck": deck, "types": MEDIA_TYPES} if is_sound else DAMAGED


def check_pairs(given: list[Any]) -> dict[str, Any]:
    """The `pairs`, with only the fields that a pair has, or else the `problem`."""
    if not all(_is_pair(pair) for pair in given):
        return DAMAGED
    fields = ("id", "sides", "memory")
    return {"pairs": [{name: pair[name] for name in fields if pair.get(name)} for pair in given]}


def _is_text(value: Any, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest


def _is_two(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2


def _is_pair(pair: Any) -> bool:
    return (
        isinstance(pair, dict)
        and _is_text(pair.get("id", ""), LONGEST_ID)
        and _is_two(pair.get("sides"))
        and all(_is_side(side) for side in pair["sides"])
        and _is_memory(pair.get("memory", {}))
    )


def _is_side(side: Any) -> bool:
    return isinstance(side, dict) and all(_is_part(name, side[name]) for name in side)


def _is_part(name: str, value: Any) -> bool:
    if name in ("picture", "sound"):
        return is_medium(value, name)
    return name in ("text", "emoji", "description") and _is_text(value, LONGEST_TEXT)


def _is_memory(memory: Any) -> bool:
    return (
        isinstance(memory, dict)
        and len(memory) <= MOST_MEMORY_FIELDS
        and all(type(one) in (int, float) or _is_text(one, LONGEST_ID) for one in memory.values())
    )
