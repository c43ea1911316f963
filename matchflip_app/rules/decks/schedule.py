"""When a pair is next due: FSRS 6 with its default weights, in whole days of the player's own."""

from __future__ import annotations

from math import exp
from typing import Any, TypedDict

__all__ = ["KNOWN", "LEARNING", "Memory", "memory_in", "reviewed"]

VERSION = 1
W = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)  # fmt: skip
AGAIN, GOOD, EASY = 1, 3, 4
# Stability is the number of days in which the chance of recall falls to this.
RETENTION = 0.9
LEAST_STABILITY, LONGEST_WAIT = 0.001, 36_500

LEARNING, KNOWN = "learning", "known"
KNOWN_FROM_DAYS = 7


class Memory(TypedDict):
    """A practised pair's history. `last` and `due` are days since 1970.

    `misses` counts the reviews that were wrong, and `missed` is 1 if the last one was.
    """

    version: int
    stability: float
    difficulty: float
    last: int
    due: int
    stage: str
    reviews: int
    misses: int
    missed: int


def memory_in(stored: Any) -> Memory | None:
    """None for a new pair, and for whatever else a file may have brought."""
    if not isinstance(stored, dict) or stored.get("version") != VERSION:
        return None
    counts = [stored.get(field) for field in ("last", "due", "reviews", "misses", "missed")]
    measures = [stored.get(field) for field in ("stability", "difficulty")]
    is_sound = (
        all(type(count) is int for count in counts)
        and all(type(measure) in (int, float) for measure in measures)
        and LEAST_STABILITY <= stored["stability"] < 1e9
        and 1 <= stored["difficulty"] <= 10
    )
    memory: Any = stored
    return memory if is_sound else None


def reviewed(memory: Memory | None, is_right: bool, day: int) -> Memory:
    grade, missed = (GOOD, 0) if is_right else (AGAIN, 1)
    if memory is None:
        stability, difficulty = W[grade - 1], _first_difficulty(grade)
    else:
        stability = _next_stability(memory, grade, day - memory["last"])
        difficulty = _next_difficulty(memory["difficulty"], grade)
    stability = _rounded(max(stability, LEAST_STABILITY))
    wait = min(max(1, round(stability)), LONGEST_WAIT)
    return {
        "version": VERSION,
        "stability": stability,
        "difficulty": _rounded(min(max(difficulty, 1), 10)),
        "last": day,
        "due": day + wait,
        "stage": KNOWN if is_right and wait >= KNOWN_FROM_DAYS else LEARNING,
        "reviews": (memory["reviews"] if memory else 0) + 1,
        "misses": (memory["misses"] if memory else 0) + missed,
        "missed": missed,
    }


def _first_difficulty(grade: int) -> float:
    return W[4] - exp(W[5] * (grade - 1)) + 1


def _next_difficulty(difficulty: float, grade: int) -> float:
    moved = difficulty + W[6] * (GOOD - grade) * (10 - difficulty) / 9
    return W[7] * _first_difficulty(EASY) + (1 - W[7]) * moved


def _next_stability(memory: Memory, grade: int, days: int) -> float:
    stability, difficulty = memory["stability"], memory["difficulty"]
    if days < 1:
        growth = exp(W[17] * (grade - GOOD + W[18])) * stability ** -W[19]
        return stability * (max(growth, 1) if grade == GOOD else growth)
    forgotten = 1 - (1 + (RETENTION ** (-1 / W[20]) - 1) * days / stability) ** -W[20]
    if grade == GOOD:
        ease = exp(W[8]) * (11 - difficulty) * stability ** -W[9]
        return stability * (1 + ease * (exp(forgotten * W[10]) - 1))
    relearnt = W[11] * difficulty ** -W[12] * ((stability + 1) ** W[13] - 1)
    return min(relearnt * exp(forgotten * W[14]), stability / exp(W[17] * W[18]))


def _rounded(value: float) -> float:
    """The two Pythons differ in the last digits."""
    return float(f"{value:.10g}")
