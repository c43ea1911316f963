"""Hints: a line in the board's own voice, and a pointer worked out from the real layout."""

from __future__ import annotations

from typing import Any

from .board_view import face_at
from .boards.packs import is_in_voice
from .faces import Pair, grid
from .game import Plain
from .lights import CARD, ROW, lights_on
from .messages import Message, MessageError, Text, message
from .pairs import Round

__all__ = ["Hints"]

MISSES_PER_FREE_HINT = 4
MODEL_LINES_PER_ROUND = 2
# A hint goes once its pair is found, or after this many more moves.
SHOWN_FOR_MOVES = 3
# In other languages, these take turns in place of a pack's own lines.
PLAIN_LINES = 6


class Hints:
    """The hints of one round. No line is used twice, and no pointer says what another has."""

    def __init__(self, pool: list[str], has_model: bool, saved: Any = None) -> None:
        saved = saved or {}
        self.pool = pool
        self.most = len(pool) + (MODEL_LINES_PER_ROUND if has_model else 0)
        # All hints, which take the pool's lines and then a model's; and those that were paid for.
        self.given: int = saved.get("given", 0)
        self.asked: int = saved.get("asked", self.given)
        self.offered: int = saved.get("offered", 0)
        # For each pointer, its pair and how many of that pair's cards had been seen.
        self.told: list[list[int]] = list(saved.get("told", []))
        self.latest: Plain | None = dict(saved["latest"]) if saved.get("latest") else None

    def save(self) -> Plain:
        return {
            "given": self.given,
            "asked": self.asked,
            "offered": self.offered,
            "told": self.told,
            "latest": self.latest,
        }

    @property
    def left(self) -> int:
        return max(0, self.most - self.asked)

    def ask(self, round_: Round, pairs: list[Pair]) -> None:
        """Give a hint, at a price. Raises `MessageError`, and charges nothing, if it cannot."""
        if not self.left:
            raise MessageError(message("hint.none_left"))
        if round_.paused:
            raise MessageError(message("hint.paused"))
        if not self._give(round_, pairs):
            raise MessageError(message("hint.nothing_new"))
        self.asked += 1
        round_.count_hint("hint")

    def offer(self, round_: Round, pairs: list[Pair]) -> bool:
        """Give a free hint from the pool, if the round's misses have earned one."""
        earned = round_.misses // MISSES_PER_FREE_HINT
        is_due, self.offered = earned > self.offered, earned
        return is_due and self.given < len(self.pool) and self._give(round_, pairs)

    def showing(self, round_: Round) -> Text:
        hint = self.latest
        if not hint or hint["place"] in round_.matched or round_.moves > hint["until"]:
            return ""
        if round_.paused:
            return ""
        if not hint["line"]:
            return hint["pointer"]
        line = hint["line"]
        if is_in_voice(line):
            line = message("hint.voice", line=line, number=self.given % PLAIN_LINES)
        return message("hint.with_line", line=line, pointer=hint["pointer"])

    def lights(self, round_: Round) -> str:
        """The cards of the hint that shows. Unless relaxed, an unseen one has only its row lit."""
        if not self.latest or not self.showing(round_):
            return ""
        pair = [self.latest["place"], round_.twin(self.latest["place"])]
        exact = [place for place in pair if round_.relaxed or _has_seen(round_, place)]
        rows = [_row(round_, place) for place in pair if place not in exact]
        places = [at for at in range(len(round_.deck)) if round_.is_down(at)]
        lit = {place: ROW for place in places if _row(round_, place) in rows}
        lit.update(dict.fromkeys(exact, CARD))
        return lights_on(round_, lit)

    def _give(self, round_: Round, pairs: list[Pair]) -> bool:
        untold = [at for at in _most_needed(round_) if _knowledge(round_, at) not in self.told]
        if not untold:
            return False
        place = untold[0]
        self.told.append(_knowledge(round_, place))
        self.latest = {
            "line": self._next_line(),
            "pointer": self._pointer(round_, place, pairs),
            "place": place,
            "until": round_.moves + SHOWN_FOR_MOVES,
        }
        self.given += 1
        return True

    def _next_line(self) -> str | None:
        """None is a line that a model is to write."""
        if self.given < len(self.pool):
            return self.pool[self.given]
        return None if self.given < self.most else ""

    def _pointer(self, round_: Round, place: int, pairs: list[Pair]) -> Message:
        """Where the card's twin is. A face is named only if the player has seen it."""
        twin, name = round_.twin(place), face_at(round_, pairs, place)["name"]
        upper, lower = rows = _rows_of(round_, round_.deck[place])
        if not _has_seen(round_, place):
            # With the pairs that were named before, so that no two pointers read alike.
            hiding = [pair for pair, seen in self.told if not seen and _is_left(round_, pair)]
            count = len([pair for pair in hiding if _rows_of(round_, pair) == rows])
            if upper == lower:
                return message("hint.hiding_in_row", count=count, row=upper)
            return message("hint.hiding_in_rows", count=count, upper=upper, lower=lower)
        if not _has_seen(round_, twin):
            return message("hint.twin", name=name, row=_row(round_, twin))
        if upper == lower:
            return message("hint.seen_in_row", name=name, row=upper)
        return message("hint.seen_in_rows", name=name, upper=upper, lower=lower)


def _most_needed(round_: Round) -> list[int]:
    """The cards to point from: one that is up, then those seen lately, then the rest."""
    found = round_.matched + (round_.up if round_.twins_are_up else [])
    # The last pair needs no pointing out, and during a Peek no pair does.
    if round_.peeking or len(round_.deck) - len(found) <= 2:
        return []
    # The round's id says where to start among unseen cards, so that it is not always row 1.
    start = int(round_.id[:4], 16)
    unseen = [(start + step) % len(round_.deck) for step in range(len(round_.deck))]
    return [place for place in round_.up + round_.seen[::-1] + unseen if place not in found]


def _has_seen(round_: Round, place: int) -> bool:
    return place in round_.seen or place in round_.up


def _is_left(round_: Round, pair: int) -> bool:
    return round_.deck.index(pair) not in round_.matched


def _knowledge(round_: Round, place: int) -> list[int]:
    seen = [card for card in (place, round_.twin(place)) if _has_seen(round_, card)]
    return [round_.deck[place], len(seen)]


def _row(round_: Round, place: int) -> int:
    return place // grid(round_.pair_count)[0] + 1


def _rows_of(round_: Round, pair: int) -> list[int]:
    first = round_.deck.index(pair)
    return [_row(round_, first), _row(round_, round_.twin(first))]
