"""A deck in play on this device, one board after another.

The rules cannot read the library. They say what they want of it and what to write to it, and the
page does both.
"""

from __future__ import annotations

from typing import Any, TypedDict

from .. import solo
from ..card_room import is_listed
from ..chance import Chance
from ..faces import Pair
from ..game import Plain, restore_fields, save_fields
from ..match import MatchRound
from ..messages import Text, message
from ..pairs import Round
from .dealing import (
    MOST_ON_BOARD,
    MOST_TO_MATCH,
    distinct_few,
    faces_of,
    fits_face_down,
    fits_face_up,
    is_slow_to_read,
)
from .deck import FEWEST_PAIRS, playable
from .laps import next_board, turns_after
from .records import Record, records_in
from .schedule import Memory
from .sitting import Sitting

__all__ = ["MATCH", "PLAY", "PRACTICE", "Source", "Visit", "Writes"]

VERSION = 1
PLAY, MATCH, PRACTICE = "play", "match", "practice"
# Until the player chooses a size, a short deck is one board.
USUAL_SIZE, SHORT_DECK = 6, 10
BETWEEN_BOARDS_MS = 900

SAVED_FIELDS = (
    "source", "way", "size", "number", "pairs", "is_whole", "turns", "wants", "kept", "writes",
    "problem", "bests", "is_best", "next_at", "ended",
)  # fmt: skip


class Source(TypedDict):
    """`id` is the library's, or empty for a deck from a link. An edit changes the `edition`."""

    id: str
    key: str
    edition: int
    name: str
    languages: list[str]


class Writes(TypedDict):
    """By pair's id, and fields for the deck's own record. Writing them twice does no harm."""

    turns: dict[str, float]
    memories: dict[str, Memory]
    deck: Plain


def _no_writes() -> Writes:
    return {"turns": {}, "memories": {}, "deck": {}}


class Visit:
    def __init__(self) -> None:
        self.source: Source = {"id": "", "key": "", "edition": 0, "name": "", "languages": []}
        self.way = PLAY
        self.size = 0
        self.number = 0
        self.pairs: list[Pair] = []
        self.is_whole = False
        # The turns that move the deck on past this board.
        self.turns: dict[str, float] = {}
        # Which part of the deck the next board waits for, from 1, and what is kept of those before.
        self.wants = 0
        self.kept: list[Record] = []
        self.writes = _no_writes()
        self.problem: Text = ""
        # Match's best times in milliseconds, by number of pairs.
        self.bests: dict[str, int] = {}
        self.is_best = False
        # When practice goes on to its next board, and the name of a sitting that is over.
        self.next_at: int | None = None
        self.ended = ""
        self.face_down: Round | None = None
        self.face_up: MatchRound | None = None
        self.sitting = Sitting()

    @classmethod
    def restore(cls, saved: Any) -> Visit:
        visit = cls()
        if restore_fields(visit, SAVED_FIELDS, VERSION, saved):
            visit.face_down = Round.restore(saved.get("face_down"))
            visit.face_up = MatchRound.restore(saved.get("face_up"))
            visit.sitting = Sitting.restore(saved.get("sitting"))
        return visit

    @classmethod
    def begin(cls, source: Source, way: str, day: int, kept: Plain) -> Visit:
        """`kept` is what earlier visits wrote to the deck's record."""
        visit = cls()
        visit.source, visit.way, visit.sitting, visit.wants = source, way, Sitting(day), 1
        if _is_size(kept.get("board_size")):
            visit.size = kept["board_size"]
        if isinstance(kept.get("match_bests"), dict):
            visit.bests = kept["match_bests"]
        return visit

    def save(self) -> Plain:
        saved = save_fields(self, SAVED_FIELDS, VERSION)
        for part in ("face_down", "face_up", "sitting"):
            saved[part] = getattr(self, part) and getattr(self, part).save()
        return saved

    @property
    def round(self) -> Round | MatchRound | None:
        return self.face_down or self.face_up

    @property
    def is_under_way(self) -> bool:
        return self.round is not None and not self.round.won

    @property
    def wake(self) -> int | None:
        return self.next_at or (self.round.deadline if self.round else None)

    def deal(self, shelf: Plain, chance: Chance) -> None:
        """Lay the next board from what the page has read of the deck."""
        if not self.wants or shelf.get("part") != self.wants:
            return
        self.writes, self.ended, self.problem = _no_writes(), "", ""
        if self.way == PRACTICE:
            self._deal_practice(shelf, chance)
        else:
            self._deal_in_turn(shelf, chance)

    def move_on(self) -> None:
        if self.way != PRACTICE and self.round:
            self._write("turns", self.turns)
            self.wants = 1

    def resize(self, size: Any) -> None:
        if self.way == PLAY and _is_size(size) and size != self.size:
            self.size, self.wants = size, 1
            self._write("deck", {"board_size": size})

    def learn_more(self) -> None:
        if self.ended:
            self.sitting.ask_for_more()
            self.wants = 1

    def restart(self, chance: Chance) -> None:
        if self.way != PRACTICE and self.round:
            self._lay(self.pairs, len(self.pairs), chance)

    def play(self, action: Plain, now: int, chance: Chance) -> None:
        """Settle what is due, and take an action that is meant for the round."""
        was_under_way = self.is_under_way
        if self.face_down:
            self.face_down = solo.play(self.face_down, len(self.pairs), action, now, chance)
            if is_slow_to_read(self.pairs):
                self.face_down.hold()
        elif self.face_up:
            self.face_up.play(action, now, may_pause=self.way == MATCH)
            if self.way == PRACTICE:
                self._write("memories", self.sitting.grade(self.face_up, self.pairs))
        if was_under_way and not self.is_under_way:
            self._finish_board(now)
        if self.next_at and not 0 < self.next_at - now <= BETWEEN_BOARDS_MS:
            self.next_at, self.wants = None, 1

    def _finish_board(self, now: int) -> None:
        self._write("turns", self.turns)
        if self.way == PRACTICE:
            self.next_at = now + BETWEEN_BOARDS_MS
        elif self.face_up and not self.face_up.relaxed:
            size, time = str(len(self.pairs)), self.face_up.elapsed(now)
            self.is_best = size in self.bests and time < self.bests[size]
            self.bests = dict(self.bests)
            self.bests[size] = min(time, self.bests.get(size, time))
            self._write("deck", {"match_bests": self.bests})

    def _deal_in_turn(self, shelf: Plain, chance: Chance) -> None:
        records = self.kept + records_in(shelf.get("records"))
        pairs = [playable(record, self.source["languages"]) for record in records]
        turns = {record["id"]: record["turn"] for record in records}
        usual = len(pairs) if FEWEST_PAIRS <= len(pairs) <= SHORT_DECK else USUAL_SIZE
        self.size = self.size or usual
        is_last = shelf.get("more") is not True
        most, fits = (
            (self.size, fits_face_down) if self.way == PLAY else (MOST_TO_MATCH, fits_face_up)
        )
        board = next_board(pairs, turns, most, fits)
        if board:
            last_turn = shelf["last_turn"] if type(shelf.get("last_turn")) in (int, float) else 0
            self.turns = turns_after(board, pairs, turns, last_turn, chance)
            self.is_whole = is_last and self.wants == 1 and len(board) == len(pairs)
            self._lay(board, len(board), chance)
        elif is_last:
            self._give_up(self.wants == 1 and len(pairs) < FEWEST_PAIRS)
        else:
            few = [pair["id"] for pair in distinct_few(pairs)]
            self.kept = [record for record in records if record["id"] in few]
            self.wants += 1

    def _deal_practice(self, shelf: Plain, chance: Chance) -> None:
        board, asked = self.sitting.next_board(shelf, self.source["languages"])
        size = len(records_in(shelf.get("others")))
        if asked:
            self._lay(board, asked, chance)
        elif size < FEWEST_PAIRS or (self.sitting.left and not self.number):
            self._give_up(size < FEWEST_PAIRS)
        else:
            self._clear()
            self.ended = chance.identifier()

    def _lay(self, pairs: list[Pair], asked: int, chance: Chance) -> None:
        self._clear()
        self.pairs, self.number = pairs, self.number + 1
        if self.way == PLAY:
            dealt = self.face_down = Round.deal(asked, chance, self.number)
        else:
            spares = len(pairs) - asked
            listed = is_listed(faces_of(pairs[:asked]) + [p["faces"][1] for p in pairs[asked:]])
            dealt = self.face_up = MatchRound.deal(asked, chance, self.number, spares, listed)
        if self.number > 1:
            dealt.events.append(("deal", []))

    def _give_up(self, is_too_short: bool) -> None:
        self._clear()
        self.problem = message("deck_play.too_few") if is_too_short else message("deck_play.unfair")

    def _clear(self) -> None:
        self.face_down = self.face_up = None
        self.pairs, self.kept, self.wants, self.is_best = [], [], 0, False

    def _write(self, part: str, values: Plain) -> None:
        writes: Any = dict(self.writes)
        writes[part] = dict(writes[part])
        writes[part].update(values)
        self.writes = writes


def _is_size(value: Any) -> bool:
    return type(value) is int and FEWEST_PAIRS <= value <= MOST_ON_BOARD
