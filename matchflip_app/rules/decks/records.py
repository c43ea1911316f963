"""A pair as the library hands it to a game."""

from __future__ import annotations

from typing import Any, NotRequired

from .deck import DeckPair, is_filled

__all__ = ["Record", "records_in"]


class Record(DeckPair):
    """Pairs are dealt from the lowest `turn` up. `memory` is practice's."""

    turn: float
    memory: NotRequired[Any]


def records_in(value: Any) -> list[Record]:
    """Those of a browser's records that can be played."""
    return [record for record in value if _is_playable(record)] if isinstance(value, list) else []


def _is_playable(record: Any) -> bool:
    if not isinstance(record, dict) or type(record.get("turn")) not in (int, float):
        return False
    sides: Any = record.get("sides")
    has_two = isinstance(record.get("id"), str) and isinstance(sides, list) and len(sides) == 2
    return has_two and all(isinstance(side, dict) and is_filled(side) for side in sides)  # pyright: ignore[reportArgumentType]
