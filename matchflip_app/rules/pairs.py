"""One round of pairs. It knows pairs by number, and nothing of how they look or who plays."""

from __future__ import annotations

from typing import Any

from .chance import Chance
from .game import Plain, is_index, restore_fields, save_fields
from .stopwatch import Stopwatch

VERSION = 1
MATCH_MS = 380
MISS_MS = 850
PEEK_MS = 900
# No delay is this long, so a deadline further off means that the host's clock was set back.
LONGEST_WAIT_MS = 2 * PEEK_MS
# A round is stored after every tap, and nobody would step through more.
MOST_REVIEWED = 12

SAVED_FIELDS = (
    "id", "number", "deck", "up", "matched", "seen", "moves", "lapses", "hints",
    "started", "stopped", "deadline", "peeked", "peeking", "relaxed", "unranked",
    "sides", "paused_at", "excused_until", "lapsed", "reviewing", "astray",
)  # fmt: skip


class Round(Stopwatch):
    def __init__(self, round_id: str, number: int, deck: list[int]) -> None:
        super().__init__()
        self.id = round_id
        self.number = number
        # At each place, the number of its pair, and which of that pair's two faces it has.
        self.deck = deck
        self.sides = _in_order(deck)
        self.up: list[int] = []
        self.matched: list[int] = []
        self.seen: list[int] = []
        self.moves = 0
        self.lapses = 0
        # For the first lapses: the move, its two places, how many cards were matched by then,
        # and whether the first one's twin had been seen. One of them, from 1, may be on show.
        self.lapsed: list[list[int]] = []
        self.reviewing = 0
        # Misses since the last match.
        self.astray = 0
        self.hints = 0
        self.deadline: int | None = None
        self.peeked = False
        self.peeking = False
        self.relaxed = False
        # The first reason why the round cannot be ranked; see `unrank`.
        self.unranked = ""

    @classmethod
    def deal(cls, pair_count: int, chance: Chance, number: int = 1) -> Round:
        round_ = cls(chance.identifier(), number, [])
        cards = chance.shuffled(list(range(2 * pair_count)))
        round_.deck = [card % pair_count for card in cards]
        round_.sides = [card // pair_count for card in cards]
        return round_

    @classmethod
    def restore(cls, saved: Any) -> Round | None:
        """The round that `save` returned, or None for anything else."""
        restored = cls("", 0, [])
        if not restore_fields(restored, SAVED_FIELDS, VERSION, saved) or not restored.deck:
            return None
        restored.sides = restored.sides or _in_order(restored.deck)
        return restored

    def save(self) -> Plain:
        return save_fields(self, SAVED_FIELDS, VERSION)

    @property
    def pair_count(self) -> int:
        return len(self.deck) // 2

    @property
    def matches(self) -> int:
        return len(self.matched) // 2

    @property
    def misses(self) -> int:
        return self.moves - self.matches - (1 if self.twins_are_up else 0)

    @property
    def twins_are_up(self) -> bool:
        return len(self.up) == 2 and self.deck[self.up[0]] == self.deck[self.up[1]]

    @property
    def won(self) -> bool:
        return len(self.matched) == len(self.deck)

    @property
    def busy(self) -> bool:
        return self.peeking or len(self.up) == 2

    @property
    def held(self) -> bool:
        """Whether a relaxed miss or Peek is waiting for the player's next input."""
        return self.busy and self.deadline is None

    @property
    def turnable(self) -> int:
        """How many taps count before the board is busy. The one that ends a held Peek does."""
        if self.won or self.paused:
            return 0
        if self.peeking:
            return 1 if self.held else 0
        return 2 if self.held else 2 - len(self.up)

    def is_down(self, place: int) -> bool:
        return not self.peeking and place not in self.up and place not in self.matched

    def twin(self, place: int) -> int:
        first = self.deck.index(self.deck[place])
        return first if first != place else self.deck.index(self.deck[place], place + 1)

    def turn(self, place: Any, now: int, relaxed: bool = False) -> None:
        """Turn a card up. The second card of a move makes the board busy."""
        self.settle(now)
        if self.paused or not is_index(place, len(self.deck)):
            return
        was_down = self.is_down(place)
        if self.held:
            self._resolve(now)
        if self.busy or not was_down:
            return
        if self.started is None:
            self.started = now
        self.note_relaxed(relaxed)
        self.up.append(place)
        if len(self.up) == 2:
            self._make_move(now, relaxed)
        self.events.append(("turn", list(self.up)))

    def peek(self, now: int, relaxed: bool = False) -> None:
        """Show every face-down card for a moment, once a round."""
        self.settle(now)
        if self.held and not self.paused:
            self._resolve(now)
        if self.peeked or self.won:
            return
        if self.busy or self.paused:
            self.events.append(("refused", []))
            return
        self.note_relaxed(relaxed)
        self.count_hint("peek")
        self.peeked = self.peeking = True
        self.deadline = None if relaxed else now + PEEK_MS
        self.events.append(("peek", [p for p in range(len(self.deck)) if p not in self.matched]))

    def hold(self) -> None:
        """Leave a miss or a Peek up until the next input, as Relaxed does, at no cost."""
        if self.busy and not self.twins_are_up:
            self.deadline = None

    def pause(self, now: int) -> None:
        """Hide the board and stop the clock. Time to think costs the ranking."""
        self.settle(now)
        if self.paused or self.won:
            return
        if self.started is not None:
            self.unrank("pause")
        self.paused_at = now
        self.events.append(("pause", []))

    def review(self, number: Any) -> None:
        """Show a lapse of a won round. Any other number shows the won board again."""
        self.reviewing = number if self.won and is_index(number, len(self.lapsed) + 1) else 0

    def settle(self, now: int) -> None:
        """Carry out the pending delay, if its time has come."""
        if self.deadline is not None and not 0 < self.deadline - now <= LONGEST_WAIT_MS:
            self._resolve(min(self.deadline, now))

    def count_hint(self, reason: str) -> None:
        """Help that the player asked for costs points and the ranking."""
        self.hints += 1
        self.unrank(reason)

    def unrank(self, reason: str) -> None:
        self.unranked = self.unranked or reason

    def note_relaxed(self, relaxed: bool) -> None:
        if relaxed:
            self.relaxed = True
            self.unrank("relaxed")

    def _make_move(self, now: int, relaxed: bool) -> None:
        first, second = self.up
        self.moves += 1
        if self.twins_are_up:
            self.deadline, self.astray = now + MATCH_MS, 0
        else:
            self.deadline = None if relaxed else now + MISS_MS
            self.astray += 1
            knew_twin = self.twin(first) in self.seen
            if knew_twin or second in self.seen:
                self.lapses += 1
                lapse = [self.moves, first, second, len(self.matched), int(knew_twin)]
                self.lapsed = (self.lapsed + [lapse])[:MOST_REVIEWED]
        self.seen += [place for place in self.up if place not in self.seen]

    def _resolve(self, at: int) -> None:
        self.deadline = None
        if self.peeking:
            self.peeking = False
            return
        is_match, places, self.up = self.twins_are_up, self.up, []
        if is_match:
            self.matched += places
        self.events.append(("match" if is_match else "miss", places))
        if self.won:
            self.stopped = at if self.paused_at is None else self.paused_at
            self.paused_at = None


def _in_order(deck: list[int]) -> list[int]:
    """Sides for a deck that has none: each pair's first face comes first."""
    return [0 if deck.index(pair) == place else 1 for place, pair in enumerate(deck)]
