"""Seats round one board: a match scores and keeps the turn, and a miss passes it on."""

from __future__ import annotations

from typing import Any

from ..chance import Chance
from ..game import Plain
from ..pairs import Round

FEWEST_SEATS = 2
MOST_SEATS = 4


class Table:
    """It knows seats by number, and nothing of who sits in them."""

    def __init__(self, round_: Round, seat_count: int, first: int) -> None:
        self.round = round_
        self.first = first
        self.turn = first
        self.scores = [0] * seat_count
        self.skipped = [False] * seat_count
        # Counts each move begun, so that a second turn in a row is told from the first.
        self.go = 1
        # Whether the turn has changed hands since the table was dealt or restored.
        self.passed = False

    @classmethod
    def deal(cls, pair_count: int, seat_count: int, chance: Chance, last: Table | None) -> Table:
        """A fresh board. After a `last` one, the first turn moves on by a seat."""
        number = last.round.number + 1 if last else 1
        first = (last.first + 1) % seat_count if last else 0
        table = cls(Round.deal(pair_count, chance, number), seat_count, first)
        table.round.events.append(("deal", []))
        table.passed = True
        return table

    @classmethod
    def restore(cls, saved: Plain | None) -> Table | None:
        round_ = Round.restore(saved["round"]) if saved else None
        if not saved or round_ is None:
            return None
        round_.number = round_.number or 1
        table = cls(round_, len(saved["scores"]), saved.get("first", 0))
        table.turn, table.go = saved.get("turn", table.turn), saved.get("go", table.go)
        table.scores = list(saved["scores"])
        table.skipped = list(saved.get("skipped", table.skipped))
        return table

    def save(self) -> Plain:
        return {
            "round": self.round.save(),
            "first": self.first,
            "turn": self.turn,
            "go": self.go,
            "scores": self.scores,
            "skipped": self.skipped,
        }

    @property
    def over(self) -> bool:
        return self.round.won

    @property
    def paused(self) -> bool:
        return all(self.skipped)

    @property
    def winners(self) -> list[int]:
        """The seats with the most pairs, once the board is clear. Ties are shared."""
        most = max(self.scores)
        return [seat for seat, pairs in enumerate(self.scores) if self.over and pairs == most]

    @property
    def next_to_tap(self) -> int:
        """The seat on turn, or the one whose turn begins when a held miss is put down."""
        return self._following() if self.round.held else self.turn

    def may_play(self, seat: int | None) -> bool:
        return seat == self.next_to_tap and not self.skipped[self.next_to_tap] and not self.over

    def tap(self, seat: int | None, place: Any, now: int, relaxed: bool = False) -> None:
        """A `relaxed` miss is held up until the next tap, which turns no card that it showed."""
        self.settle(now)
        if not self.may_play(seat):
            return
        was_up = place in self.round.up
        self.release(now)
        if not was_up:
            self.round.turn(place, now, relaxed)

    def release(self, now: int) -> None:
        """Put a held miss down, and so pass the turn on."""
        if self.round.held:
            self.round.deadline = now
            self.settle(now)

    def settle(self, now: int) -> None:
        """Score or pass on the move whose cards have been up for long enough."""
        if not self.round.busy:
            return
        is_match = self.round.twins_are_up
        self.round.settle(now)
        if self.round.busy:
            return
        if is_match:
            self.scores[self.turn] += 1
        if is_match and not self.skipped[self.turn]:
            self.go += 1
        else:
            self.pass_turn()

    def skip(self, skipped: list[bool]) -> None:
        """Say which seats sit out. A move that has both its cards up is still played out."""
        was_out = self.skipped[self.turn]
        self.skipped = skipped
        if self.round.busy or self.over or (was_out and self.paused):
            return
        if skipped[self.turn]:
            self.pass_turn()
        elif was_out:
            self.go += 1
            self.passed = True

    def pass_turn(self) -> None:
        """Give the turn to the next seat that plays. A lone card goes back down."""
        self.round.up = []
        self.turn = self._following()
        self.go += 1
        self.passed = True

    def _following(self) -> int:
        seat_count = len(self.scores)
        following = [(self.turn + step) % seat_count for step in range(1, seat_count + 1)]
        return ([seat for seat in following if not self.skipped[seat]] + following)[0]
