"""Hints: a line in the board's own voice, and a pointer worked out from the real layout."""

from __future__ import annotations

from typing import Any

from .faces import Symbol as Pair
from .game import Plain
from .pairs import Round

MISSES_PER_FREE_HINT = 4
MODEL_LINES_PER_ROUND = 2
# A hint goes once its pair is found, or after this many more moves.
SHOWN_FOR_MOVES = 3


class Hints:
    """The hints of one round. `given` counts them all: first the pool's, and then a model's."""

    def __init__(self, pool: list[str], has_model: bool, saved: Any = None) -> None:
        saved = saved or {"given": 0, "offered": 0, "latest": None}
        self.pool = pool
        self.most = len(pool) + (MODEL_LINES_PER_ROUND if has_model else 0)
        self.given: int = saved["given"]
        self.offered: int = saved["offered"]
        self.latest: Plain | None = saved["latest"] and dict(saved["latest"])

    def save(self) -> Plain:
        return {"given": self.given, "offered": self.offered, "latest": self.latest}

    @property
    def left(self) -> int:
        return max(0, self.most - self.given)

    def ask(self, round_: Round, pairs: list[Pair], columns: int) -> bool:
        """Give a hint, at a price, if one is left. Past the pool, its line is still to come."""
        if not self.left or not self._give(round_, pairs, columns):
            return False
        round_.count_hint("hint")
        return True

    def offer(self, round_: Round, pairs: list[Pair], columns: int) -> bool:
        """Give a free hint from the pool, if the round's misses have earned one."""
        earned = round_.misses // MISSES_PER_FREE_HINT
        is_due, self.offered = earned > self.offered, earned
        return is_due and self.given < len(self.pool) and self._give(round_, pairs, columns)

    def showing(self, round_: Round) -> str:
        hint = self.latest
        if not hint or hint["place"] in round_.matched or round_.moves > hint["until"]:
            return ""
        return hint["line"] + " " + hint["pointer"] if hint["line"] else hint["pointer"]

    def _give(self, round_: Round, pairs: list[Pair], columns: int) -> bool:
        place = worth_pointing_from(round_, self.latest["place"] if self.latest else None)
        if place is None:
            return False
        self.latest = {
            "line": self.pool[self.given] if self.given < len(self.pool) else None,
            "pointer": pointer(round_, place, pairs, columns),
            "place": place,
            "until": round_.moves + SHOWN_FOR_MOVES,
        }
        self.given += 1
        return True


def has_seen(round_: Round, place: int) -> bool:
    return place in round_.seen or place in round_.up


def worth_pointing_from(round_: Round, last: int | None) -> int | None:
    """The card whose twin the player most needs: the one that is up, or else one seen lately."""
    found = round_.matched + (round_.up if round_.twins_are_up else [])
    # The round's id says where to start among unseen cards, so that it is not always row 1.
    start = int(round_.id[:4], 16)
    unseen = [(start + step) % len(round_.deck) for step in range(len(round_.deck))]
    places = [place for place in round_.up + round_.seen[::-1] + unseen if place not in found]
    told = [] if last is None else [last, round_.twin(last)]
    fresh = [place for place in places if place not in told]
    return (fresh or places)[0] if places else None


def pointer(round_: Round, place: int, pairs: list[Pair], columns: int) -> str:
    """Where the card's twin is. A symbol is named only if the player has seen it."""
    twin = round_.twin(place)
    if not has_seen(round_, place):
        return f"A pair is hiding in {_rows(place, twin, columns)}."
    label = _in_a_sentence(pairs[round_.deck[place]]["label"])
    if has_seen(round_, twin):
        return f"You have seen both {label} cards, in {_rows(place, twin, columns)}."
    return f"The {label} that you saw has its twin in row {twin // columns + 1}."


def _rows(place: int, twin: int, columns: int) -> str:
    upper, lower = min(place, twin) // columns + 1, max(place, twin) // columns + 1
    return f"row {upper}" if upper == lower else f"rows {upper} and {lower}"


def _in_a_sentence(label: str) -> str:
    """ "Octopus" loses its capital, and "Santa Claus" keeps both."""
    is_name = any("A" <= letter <= "Z" for letter in label[1:])
    return label if is_name or not "A" <= label[0] <= "Z" else label[0].lower() + label[1:]
