"""A seeded random source that gives the same numbers on CPython and MicroPython."""

from __future__ import annotations

from hashlib import sha256
from typing import Any


class Chance:
    """SHA-256 over a counter, so that draws a player sees say nothing of those they do not."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._draws = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        digest = sha256(f"{self._draws}:{self._seed}".encode()).digest()
        return int.from_bytes(digest[:16], "big") % limit

    def choice(self, items: list[Any]) -> Any:
        return items[self.below(len(items))]

    def shuffled(self, items: list[Any]) -> list[Any]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def identifier(self) -> str:
        """Sixteen hex digits, to name a round by."""
        return f"{self.below(1 << 64):016x}"
