"""One racer's go at a course: its boards in a row, on one clock."""

from __future__ import annotations

from typing import Any

from ..card_room import is_listed
from ..chance import Chance
from ..decks.dealing import faces_of, is_slow_to_read
from ..faces import Pair
from ..game import Plain, restore_fields, save_fields
from ..match import MatchRound
from ..pairs import Round
from ..solo import outages_in
from .course import Course, is_twin, pairs_in
from .race import Race
from .racer import Progress, no_progress

__all__ = ["Run"]

VERSION = 1
SAVED_FIELDS = ("board", "due", "banked")
# A cleared board stays for this long, which is off the clock.
INTERLUDE_MS = 700
# More than a course can have, so that no two boards of a race share a number.
BOARDS_IN_A_HEAT = 100


class Run:
    def __init__(self, race: Race, course: Course, due: int | None = None) -> None:
        self.race, self.course = race, course
        # The board that `round` is on, from 1, and when the next one comes or the run ends.
        self.board = 0
        self.due = due
        self.round: Round | MatchRound | None = None
        # What the boards before this one add up to, and the mistakes that its round does not note.
        self.banked = no_progress()

    @classmethod
    def restore(cls, race: Race, course: Course, saved: Any) -> Run | None:
        """The run that `save` returned, or None for anything else."""
        run = cls(race, course)
        if not restore_fields(run, SAVED_FIELDS, VERSION, saved):
            return None
        run.round = (MatchRound if race["way"] == "match" else Round).restore(saved.get("round"))
        return run

    def save(self) -> Plain:
        round_ = self.round.save() if self.round else None
        return dict(save_fields(self, SAVED_FIELDS, VERSION), round=round_)

    @property
    def pairs(self) -> list[Pair]:
        return self.course["boards"][self.board - 1]

    @property
    def is_on_last_board(self) -> bool:
        return self.board == len(self.course["boards"])

    @property
    def wake(self) -> int | None:
        return self.round.deadline if self.round and self.due is None else self.due

    def play(self, action: Plain, now: int, chance: Chance) -> None:
        """Settle what is due, and take a tap. There is no Peek, hint or pause."""
        if self.due is not None and now >= self.due:
            self.due = None
            if not self.is_on_last_board:
                self._lay_next_board(now, chance)
        round_ = self.round
        if round_ is None or round_.won:
            return
        if isinstance(round_, MatchRound):
            self._play_face_up(round_, action, now)
        else:
            self._play_face_down(round_, action, now)
        if round_.won:
            self.due = now + INTERLUDE_MS

    def elapsed(self, now: int) -> int:
        return self.banked["time"] + (self.round.elapsed(now) if self.round else 0)

    def progress(self, now: int) -> Progress:
        round_, banked = self.round, self.banked
        if round_ is None:
            return banked
        mistakes = banked["mistakes"]
        if isinstance(round_, MatchRound):
            mistakes = self._with(round_.mistakes)
        return {
            "begun": True,
            "finished": round_.won and self.is_on_last_board,
            "found": banked["found"] + round_.matches,
            "moves": banked["moves"] + round_.moves,
            "misses": banked["misses"] + round_.misses,
            "time": self.elapsed(now),
            "relaxed": banked["relaxed"] or round_.relaxed,
            "mistakes": mistakes,
        }

    def _lay_next_board(self, now: int, chance: Chance) -> None:
        self.banked = self.progress(now)
        self.board += 1
        number = self.race["heat"] * BOARDS_IN_A_HEAT + self.board
        count, listed = len(self.pairs), is_listed(faces_of(self.pairs))
        if self.race["way"] == "match":
            round_ = self.round = MatchRound.deal(count, chance, number, listed=listed)
        else:
            round_ = self.round = Round.deal(count, chance, number)
        layout = self.course["layout"]
        if layout and isinstance(round_, Round):
            # As in the round that it is from, the first tap starts the clock.
            round_.deck, round_.sides = layout["deck"], layout["sides"]
        else:
            round_.started = now

    def _play_face_up(self, round_: MatchRound, action: Plain, now: int) -> None:
        """The round notes a first face with the answer that it was given. This notes the rest."""
        misses = round_.misses
        round_.play(action, now)
        if round_.misses > misses and len({round_.side(place) for place in round_.wrong}) == 1:
            asked, other = [round_.deck[place] for place in round_.wrong]
            # Two fronts are no question and answer, unless the other is its own back too.
            self._bank([asked, other] if is_twin(self.pairs[other]) else [asked])

    def _play_face_down(self, round_: Round, action: Plain, now: int) -> None:
        round_.settle(now)
        round_.excuse(outages_in(action))
        number, lapses = action.get("round"), round_.lapses
        if action["type"] == "turn" and type(number) is int and number == round_.number:
            round_.turn(action.get("place"), now, action.get("relaxed") is True)
            if is_slow_to_read(self.pairs):
                round_.hold()
        if round_.lapses > lapses:
            first, second = round_.up
            forgotten = first if round_.twin(first) in round_.seen else second
            self._bank([round_.deck[forgotten]])

    def _bank(self, mistake: list[int]) -> None:
        self.banked = self.banked.copy()
        self.banked["mistakes"] = self._with([mistake])

    def _with(self, mistakes: list[list[int]]) -> list[list[int]]:
        """The banked mistakes and these, whose pairs go by their numbers on this board."""
        ids = [pair["id"] for pair in pairs_in(self.course)] if mistakes else []
        new = [[ids.index(self.pairs[at]["id"]) for at in mistake] for mistake in mistakes]
        known = self.banked["mistakes"]
        return known + [mistake for mistake in new if mistake not in known]
