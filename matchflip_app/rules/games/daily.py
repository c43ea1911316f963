"""The daily board: one ranked round a day, and practice after it.

What is saved is the player's, not a tab's: the round on the table, and what became of the ranked
rounds of the last few days.
"""

from __future__ import annotations

from typing import Any, NotRequired, TypedDict

from .. import solo
from ..board_view import Look
from ..boards.board import Board, board_name
from ..chance import Chance
from ..daily_calendar import board_of, clock_shift, day_at, iso_date, until_midnight
from ..faces import pairs_of
from ..game import Expectation, Plain, Step, read_action, restore_fields, save_fields
from ..messages import Message, Text, message
from ..pairs import Round
from ..rankings import DAILY, DAY_MS, Finish, daily_ranking, pairs_finish

__all__ = ["EXPECTED", "DailyView", "first_finish", "rejoin", "step"]

VERSION = 1
SAVED_FIELDS = ("shift", "day", "board", "ranked", "trail", "asking", "firsts")
# A round begun before midnight is still there for this long, and then gives way to the new day.
LINGER_MS = 3_600_000
TRAIL_ROW, LONGEST_TRAIL = 8, 40


class DailyView(solo.SoloView):
    """`first` is the day's ranked round: "ready", "playing", "won" or "given up".

    Unless the round is `free`, a "restart" or a "pause" would give it up, and `asking` is the one
    that waits to be confirmed. `next_board` is in milliseconds, or 0 when there is a newer board.
    The server adds `unsaved`, for while its database is down, and its public `address`.
    """

    date: str
    day: int
    look: Look
    ranked: bool
    first: str
    free: bool
    asking: str
    next_board: int
    first_id: str
    first_score: int
    share: Text
    unsaved: bool
    address: str


class First(TypedDict):
    """A day's ranked round, from its first tap on. `finish` is None unless it was won.

    One that was stored with its `share` text already written has no `trail`.
    """

    finish: Finish | None
    trail: NotRequired[list[bool]]
    share: NotRequired[str]


def _when_free(expected: Expectation) -> Expectation:
    needs = expected["needs"] + ["free"]
    return {"needs": needs, "deals": expected["deals"], "view": expected["view"]}


EXPECTED = {kind: _when_free(expected) for kind, expected in solo.EXPECTED.items()}


class DailyTable:
    def __init__(self, round_: Round, board: Board) -> None:
        self.round = round_
        self.board = board
        # How far the player's wall clock is ahead of UTC.
        self.shift = 0
        self.day = 0
        self.ranked = True
        # Whether each move of the ranked round was a match.
        self.trail: list[bool] = []
        self.asking = ""
        self.firsts: dict[str, First] = {}

    @classmethod
    def lay(cls, shift: int, now: int, chance: Chance) -> DailyTable:
        board = board_of(day_at(now, shift))
        table = cls(Round.deal(len(board["pairs"]), chance), board)
        table.shift, table.day = shift, day_at(now, shift)
        return table

    @classmethod
    def restore(cls, saved: Any) -> DailyTable | None:
        """The table that `save` returned, or None for anything else."""
        round_ = Round.restore(saved.get("round")) if isinstance(saved, dict) else None
        if round_ is None or "board" not in saved:
            return None
        table = cls(round_, saved["board"])
        if not restore_fields(table, SAVED_FIELDS, VERSION, saved):
            return None
        table.firsts = dict(table.firsts)
        # It was once only true or false.
        table.asking = "restart" if saved.get("asking") is True else table.asking or ""
        return table

    def save(self) -> Plain:
        return dict(save_fields(self, SAVED_FIELDS, VERSION), round=self.round.save())

    @property
    def first(self) -> First | None:
        return self.firsts.get(str(self.day))

    @property
    def at_stake(self) -> bool:
        """Whether a restart or a pause would give up the ranked round."""
        return self.ranked and self.round.started is not None and not self.round.won

    def is_left_over(self, now: int, opening: bool) -> bool:
        """Whether the round is from another day, and should make way for today's."""
        if self.day == day_at(now, self.shift):
            return False
        return self.round.started is None or (opening and now - self.round.started >= LINGER_MS)

    def deal(self, now: int, chance: Chance) -> None:
        """Today's board: ranked if the player has not yet begun it, and otherwise practice."""
        self.day = day_at(now, self.shift)
        self.board = board_of(self.day)
        self.round = Round.deal(len(self.board["pairs"]), chance, self.round.number + 1)
        self.round.events.append(("deal", []))
        self.ranked, self.trail, self.asking = self.first is None, [], ""
        if not self.ranked:
            self.round.unrank("practice")
        earliest = now // DAY_MS - 1
        self.firsts = {day: first for day, first in self.firsts.items() if int(day) >= earliest}

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        kind, is_current = action["type"], solo.is_meant_for(self.round, action)
        if self.at_stake and (kind == "restart" or (kind == "pause" and is_current)):
            self.asking = kind
        elif kind == "restart" or (kind == "give up" and self.asking == "restart" and is_current):
            self.deal(now, chance)
        elif kind == "give up" and self.asking == "pause" and is_current:
            self.ranked, self.asking = False, ""
            self.round.pause(now)
        elif kind in ("open", "play on"):
            self.asking = ""
        elif kind in ("turn", "peek", "pause", "resume", "review") and is_current:
            self._play(action, now, chance)

    def settle(self, now: int) -> None:
        self.round.settle(now)
        self._keep_record()

    def _play(self, action: Plain, now: int, chance: Chance) -> None:
        """Relaxed never spends the ranked round: it makes this one practice, or waits its end."""
        is_relaxed = action.get("relaxed") is True and action["type"] in ("turn", "peek")
        if self.at_stake:
            action = dict(action, relaxed=False)
        elif self.ranked and is_relaxed and not self.round.won:
            self.ranked = False
            self.round.unrank("relaxed")
        if action["type"] != "peek" or not self.ranked:
            solo.play(self.round, self.round.pair_count, action, now, chance)
            self._keep_record()

    def _keep_record(self) -> None:
        """Note how the ranked round is going."""
        round_ = self.round
        if not self.ranked or round_.started is None:
            return
        # A move that is not in the trail yet is the one whose cards are up.
        if len(self.trail) < min(round_.moves, LONGEST_TRAIL):
            self.trail = self.trail + [round_.twins_are_up]
        finish = pairs_finish(round_.save(), DAILY)
        if finish:
            finish["rankings"], self.asking = [daily_ranking(self.day)], ""
        self.firsts[str(self.day)] = {"finish": finish, "trail": self.trail if finish else []}


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    """An "open" action may bring `local`, the player's wall clock in milliseconds."""
    action, chance = read_action(action), Chance(seed)
    table = DailyTable.restore(saved) or DailyTable.lay(
        clock_shift(action.get("local"), now), now, chance
    )
    if "local" in action:
        table.shift = clock_shift(action["local"], now)
    table.settle(now)
    table.round.excuse(solo.outages_in(action))
    if table.is_left_over(now, opening=action["type"] == "open"):
        table.deal(now, chance)
    else:
        table.act(action, now, chance)
    outcome = solo.to_step(table.round, pairs_of(table.board["pairs"]), now)
    outcome["saved"] = table.save()
    outcome["view"].update(_daily_view(table, now))
    return outcome


def first_finish(saved: Any) -> Finish | None:
    """The won ranked round of the day on the table, even once practice has begun."""
    table = DailyTable.restore(saved)
    return table.first["finish"] if table and table.first else None


def rejoin(own: Any, kept: Any) -> Any:
    """What to go on with, when a tab has played by itself and the player's table has moved on.

    The tab's round stands only if the player has not begun that day's ranked round elsewhere.
    """
    ours, theirs = DailyTable.restore(own), DailyTable.restore(kept)
    if theirs is None:
        return own
    if ours is None or ours.first is None or str(ours.day) in theirs.firsts:
        return kept
    ours.firsts.update(theirs.firsts)
    return ours.save()


def share_message(day: int, finish: Finish, trail: list[bool]) -> Message:
    """The figures, and a square for each move. It names no symbol and no place."""
    squares = ["🟩" if matched else "⬛" for matched in trail]
    rows = ["".join(squares[at : at + TRAIL_ROW]) for at in range(0, len(squares), TRAIL_ROW)]
    return message(
        "daily.share_text",
        date=iso_date(day),
        points=message("count.points", count=finish["score"]),
        moves=message("count.moves", count=finish["moves"]),
        time=message("count.seconds", count=finish["seconds"]),
        squares="\n".join(rows) + ("…" if finish["moves"] > len(trail) else ""),
    )


def _daily_view(table: DailyTable, now: int) -> Plain:
    first, board = table.first, table.board
    finish, share = first["finish"] if first else None, ""
    if first is None:
        progress = "ready"
    elif finish is None:
        progress = "playing" if table.ranked else "given up"
    else:
        progress = "won"
        share = first.get("share") or share_message(table.day, finish, first.get("trail", []))
    is_todays = table.day == day_at(now, table.shift)
    return {
        "date": iso_date(table.day),
        "day": table.day,
        "look": {
            "name": board_name(board),
            "model": board["model"],
            "colours": board["colours"],
            "back": board["back"],
        },
        "ranked": table.ranked,
        "first": progress,
        "free": not table.at_stake,
        "asking": table.asking,
        "next_board": until_midnight(now, table.shift) if is_todays else 0,
        "first_id": finish["id"] if finish else "",
        "first_score": finish["score"] if finish else 0,
        "share": share,
        "unsaved": False,
        "address": "",
    }
