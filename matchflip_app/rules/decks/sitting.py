"""A sitting of practice: which pairs come next, and how a try is graded."""

from __future__ import annotations

from typing import Any, TypedDict

from ..faces import Pair
from ..game import Plain, restore_fields, save_fields
from ..match import MatchRound
from .dealing import distinct_few, fits_face_up, grown
from .deck import playable
from .records import Record, records_in
from .schedule import Memory, memory_in, reviewed

__all__ = ["NEW_A_DAY", "Sitting", "SittingView"]

VERSION = 1
NEW_A_DAY = 10
MOST_ASKED, SPARES = 4, 2

SAVED_FIELDS = (
    "day", "extra", "again", "ungraded", "right", "wrong", "left", "has_new", "next_due",
    "began_today",
)  # fmt: skip


class SittingView(TypedDict):
    """`left` pairs are still to be got right. `right` and `wrong` count first tries.

    Once it is over, `next_in` days pass until more are due, and `has_new` pairs can be asked for.
    """

    left: int
    right: int
    wrong: int
    next_in: int
    has_new: bool


class Sitting:
    def __init__(self, day: int = 0) -> None:
        self.day = day
        # The day's limit of new pairs, once the player has asked for more.
        self.extra = 0
        self.began_today = 0
        # Pairs that were wrong, and must be right once before the sitting ends.
        self.again: list[Pair] = []
        # The history, or None, of each pair on the board that has not been tried yet.
        self.ungraded: dict[str, Memory | None] = {}
        self.right = 0
        self.wrong = 0
        # As the board was dealt, and without `again`.
        self.left = 0
        self.has_new = False
        self.next_due = 0

    @classmethod
    def restore(cls, saved: Any) -> Sitting:
        restored = cls()
        restore_fields(restored, SAVED_FIELDS, VERSION, saved)
        return restored

    def save(self) -> Plain:
        return save_fields(self, SAVED_FIELDS, VERSION)

    def view(self) -> SittingView:
        return {
            "left": self.left + len(self.again),
            "right": self.right,
            "wrong": self.wrong,
            "next_in": max(0, self.next_due - self.day),
            "has_new": self.has_new,
        }

    def ask_for_more(self) -> None:
        self.extra = self.began_today + NEW_A_DAY

    def next_board(self, shelf: Plain, languages: list[str]) -> tuple[list[Pair], int]:
        """The pairs to ask and then the spares, and how many are asked: 0 if the sitting is over.

        `shelf` has the first records that are `due` and `new`, some `others`, and counts.
        """
        due, new = records_in(shelf.get("due")), records_in(shelf.get("new"))
        self.began_today, self.next_due = _count(shelf, "began_today"), _count(shelf, "next_due")
        room = max(0, max(NEW_A_DAY, self.extra) - self.began_today)
        self.has_new = len(new) > room
        self.left = max(len(due), _count(shelf, "due_count")) + len(new[:room])

        records = sorted(due, key=_urgency) + new[:room]
        queue = self.again + [playable(record, languages) for record in records]
        others = [playable(record, languages) for record in records_in(shelf.get("others"))]
        board, asked = _with_spares(queue, others + queue)
        ids = [pair["id"] for pair in board[:asked]]
        self.ungraded = {
            record["id"]: memory_in(record.get("memory"))
            for record in records
            if record["id"] in ids
        }
        return board, asked

    def grade(self, round_: MatchRound, pairs: list[Pair]) -> dict[str, Memory]:
        """The new history of each pair that the round's latest try was the first of.

        A wrong try shows that neither of its pairs is known.
        """
        graded = {}
        for kind, places in round_.events:
            tried = {round_.deck[place] for place in places} if kind in ("match", "miss") else []
            for number in sorted([number for number in tried if number < round_.pair_count]):
                pair, is_right = pairs[number], number not in round_.missed
                self.again = [other for other in self.again if other["id"] != pair["id"]]
                if not is_right:
                    self.again.append(pair)
                if pair["id"] in self.ungraded:
                    graded[pair["id"]] = self._graded(pair["id"], is_right)
        return graded

    def _graded(self, pair_id: str, is_right: bool) -> Memory:
        memory = self.ungraded[pair_id]
        self.ungraded = {one: its for one, its in self.ungraded.items() if one != pair_id}
        self.left -= 1
        self.right += 1 if is_right else 0
        self.wrong += 0 if is_right else 1
        return reviewed(memory, is_right, self.day)


def _count(shelf: Plain, name: str) -> int:
    return shelf[name] if type(shelf.get(name)) is int else 0


def _urgency(record: Record) -> tuple[int, int, str]:
    memory = memory_in(record.get("memory"))
    return (-memory["missed"], memory["due"], record["id"]) if memory else (0, 0, record["id"])


def _with_spares(queue: list[Pair], pool: list[Pair]) -> tuple[list[Pair], int]:
    """As many from the queue as leave room for the spares. A tiny deck has only one to give."""
    for first in distinct_few(queue):
        asked = grown([first], queue, MOST_ASKED, fits_face_up)
        for count in range(len(asked), 0, -1):
            board = _spared(asked[:count], pool)
            if len(board) == count + SPARES:
                return board, count
        board = grown([first], pool, 1 + SPARES, lambda _: True)
        if len(board) > 1:
            return board, 1
    return [], 0


def _spared(asked: list[Pair], pool: list[Pair]) -> list[Pair]:
    count = len(asked)
    return grown(asked, pool, count + SPARES, lambda pairs: fits_face_up(pairs, len(pairs) - count))
