"""A round of Match: all cards face up, against the clock. It knows pairs only by number."""

from __future__ import annotations

from typing import Any

from .chance import Chance
from .game import Plain, is_index, restore_fields, save_fields
from .solo import outages_in
from .stopwatch import Stopwatch

__all__ = ["PENALTY_MS", "MatchRound"]

VERSION = 1
PENALTY_MS = 1000
# How long a wrong try shows. It holds up no tap.
WRONG_MS = 700

SAVED_FIELDS = (
    "id", "number", "deck", "pair_count", "chosen", "wrong", "matched", "misses", "mistakes",
    "started", "stopped", "paused_at", "excused_until", "deadline", "relaxed", "listed", "missed",
)  # fmt: skip


class MatchRound(Stopwatch):
    def __init__(self, round_id: str, number: int, deck: list[int], pair_count: int) -> None:
        super().__init__()
        self.id = round_id
        self.number = number
        # At each place, the number of its pair: all first faces, and then all second ones.
        # A number from `pair_count` up is a spare answer, which matches nothing.
        self.deck = deck
        self.pair_count = pair_count
        self.chosen: int | None = None
        self.wrong: list[int] = []
        self.matched: list[int] = []
        self.misses = 0
        # Whether the two kinds of face lie in two lists, and so cannot be mixed up.
        self.listed = False
        # The pairs that were part of a wrong try.
        self.missed: list[int] = []
        # Each different wrong try, as [a first face's pair, the pair of the answer it was given].
        self.mistakes: list[list[int]] = []
        self.deadline: int | None = None
        self.relaxed = False

    @classmethod
    def deal(
        cls, pair_count: int, chance: Chance, number: int = 1, spares: int = 0, listed: bool = False
    ) -> MatchRound:
        """`listed` is what `card_room.is_listed` says of the faces."""
        fronts = chance.shuffled(list(range(pair_count)))
        backs = chance.shuffled(list(range(pair_count + spares)))
        round_ = cls(chance.identifier(), number, fronts + backs, pair_count)
        round_.listed = listed
        return round_

    @classmethod
    def restore(cls, saved: Any) -> MatchRound | None:
        """The round that `save` returned, or None for anything else."""
        restored = cls("", 0, [], 0)
        is_known = restore_fields(restored, SAVED_FIELDS, VERSION, saved)
        return restored if is_known and restored.pair_count else None

    def save(self) -> Plain:
        return save_fields(self, SAVED_FIELDS, VERSION)

    @property
    def matches(self) -> int:
        return len(self.matched) // 2

    @property
    def moves(self) -> int:
        return self.matches + self.misses

    @property
    def won(self) -> bool:
        return self.matches == self.pair_count

    def side(self, place: int) -> int:
        return 0 if place < self.pair_count else 1

    def elapsed(self, now: int) -> int:
        """With the penalties."""
        return super().elapsed(now) + self.misses * PENALTY_MS

    def play(self, action: Plain, now: int, may_pause: bool = False) -> None:
        """Settle what is due, and take a browser's action: "turn", "pause" or "resume"."""
        self.settle(now)
        self.excuse(outages_in(action))
        number, kind = action.get("round"), action["type"]
        if type(number) is not int or number != self.number:
            return
        if kind == "turn":
            self.tap(action.get("place"), now, action.get("relaxed") is True)
        elif kind == "pause" and may_pause:
            self.pause(now)
        elif kind == "resume":
            self.resume(now)

    def begin(self, now: int) -> None:
        """Start the clock, which the first tap otherwise does."""
        if self.started is None:
            self.started = now

    def tap(self, place: Any, now: int, relaxed: bool = False) -> None:
        """Choose a card, let go of it, or try it with the one that is chosen."""
        if self.paused or self.won or not is_index(place, len(self.deck)) or place in self.matched:
            return
        self.begin(now)
        self.relaxed = self.relaxed or relaxed
        first, self.chosen, self.wrong, self.deadline = self.chosen, None, [], None
        if first == place:
            self.events.append(("release", [place]))
        elif first is None or (self.listed and self.side(first) == self.side(place)):
            self.chosen = place
            self.events.append(("choose", [place]))
        elif self.deck[first] == self.deck[place]:
            self.matched += [first, place]
            self.stopped = now if self.won else None
            self.events.append(("match", [first, place]))
        else:
            self._miss(first, place)
            self.deadline = None if relaxed else now + WRONG_MS

    def pause(self, now: int) -> None:
        if not self.paused and not self.won:
            self.paused_at = now
            self.events.append(("pause", []))

    def settle(self, now: int) -> None:
        # A deadline that is further off means that the host's clock was set back.
        if self.deadline is not None and not 0 < self.deadline - now <= WRONG_MS:
            self.wrong, self.deadline = [], None

    def _miss(self, first: int, second: int) -> None:
        self.misses += 1
        self.wrong = [first, second]
        # First faces lie first, and one is the question whichever card was tapped first.
        mistake = [self.deck[min(first, second)], self.deck[max(first, second)]]
        self.missed = sorted(set(self.missed + mistake))
        if self.side(first) != self.side(second) and mistake not in self.mistakes:
            self.mistakes = self.mistakes + [mistake]
        self.events.append(("miss", [first, second]))
