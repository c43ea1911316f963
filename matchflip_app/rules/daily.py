"""The daily board: one ranked round a day, and practice after it.

What is saved is the player's, not a tab's: the round on the table, and what became of the ranked
rounds of the last few days.
"""

from __future__ import annotations

from typing import Any, TypedDict

from . import solo
from .boards.board import Board
from .chance import Chance
from .daily_calendar import board_of, clock_shift, day_at, iso_date, until_midnight
from .game import Plain, Step, read_action
from .pairs import Round
from .rankings import DAILY, DAY_MS, Finish, daily_ranking, pairs_finish

VERSION = 1
SAVED_FIELDS = ("shift", "day", "board", "ranked", "trail", "asking", "firsts")
# A round begun before midnight is still there for this long, and then gives way to the new day.
LINGER_MS = 3_600_000
TRAIL_ROW, LONGEST_TRAIL = 8, 40


class DailyView(solo.SoloView):
    """`first` is the day's ranked round: "ready", "playing", "won" or "given up".

    `asking` is whether a restart waits to be confirmed, and `next_board` is in milliseconds, or 0
    when there is a newer board already. `labels` names only the symbols that show.
    """

    date: str
    name: str
    colours: list[str]
    back: str
    labels: dict[str, str]
    ranked: bool
    first: str
    asking: bool
    next_board: int
    first_id: str
    share: str


class First(TypedDict):
    """A day's ranked round, from its first tap on. `finish` is None unless it was won."""

    finish: Finish | None
    share: str


class Table:
    def __init__(self, round_: Round, board: Board) -> None:
        self.round = round_
        self.board = board
        # How far the player's wall clock is ahead of UTC.
        self.shift = 0
        self.day = 0
        self.ranked = True
        # Whether each move of the ranked round was a match.
        self.trail: list[bool] = []
        self.asking = False
        self.firsts: dict[str, First] = {}

    @classmethod
    def lay(cls, shift: int, now: int, chance: Chance) -> Table:
        board = board_of(day_at(now, shift))
        table = cls(Round.deal(len(board["pairs"]), chance), board)
        table.shift, table.day = shift, day_at(now, shift)
        return table

    @classmethod
    def restore(cls, saved: Any) -> Table | None:
        """The table that `save` returned, or None for anything else."""
        if not isinstance(saved, dict) or saved.get("version") != VERSION:
            return None
        round_ = Round.restore(saved.get("round"))
        if round_ is None or any(field not in saved for field in SAVED_FIELDS):
            return None
        table = cls(round_, saved["board"])
        for field in SAVED_FIELDS:
            setattr(table, field, saved[field])
        table.firsts = dict(table.firsts)
        return table

    def save(self) -> Plain:
        saved = {field: getattr(self, field) for field in SAVED_FIELDS}
        saved["version"], saved["round"] = VERSION, self.round.save()
        return saved

    @property
    def first(self) -> First | None:
        return self.firsts.get(str(self.day))

    @property
    def at_stake(self) -> bool:
        """Whether a restart would give up the ranked round."""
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
        self.ranked, self.trail, self.asking = self.first is None, [], False
        if not self.ranked:
            self.round.unrank("practice")
        earliest = now // DAY_MS - 1
        self.firsts = {day: first for day, first in self.firsts.items() if int(day) >= earliest}

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        kind, is_current = action["type"], solo.is_meant_for(self.round, action)
        if kind in ("restart", "ask to restart") and self.at_stake:
            self.asking = True
        elif kind == "restart" or (kind == "give up" and self.asking and is_current):
            self.deal(now, chance)
        elif kind in ("open", "play on"):
            self.asking = False
        elif kind == "turn" or (kind == "peek" and not self.ranked):
            solo.play(self.round, self.round.pair_count, action, now, chance)
            self._keep_record()

    def settle(self, now: int) -> None:
        self.round.settle(now)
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
            finish["rankings"], self.asking = [daily_ranking(self.day)], False
        share = share_text(self.day, finish, self.trail) if finish else ""
        self.firsts[str(self.day)] = {"finish": finish, "share": share}


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    """An "open" action may bring `local`, the player's wall clock in milliseconds."""
    action, chance = read_action(action), Chance(seed)
    table = Table.restore(saved) or Table.lay(clock_shift(action.get("local"), now), now, chance)
    if "local" in action:
        table.shift = clock_shift(action["local"], now)
    table.settle(now)
    if table.is_left_over(now, opening=action["type"] == "open"):
        table.deal(now, chance)
    else:
        table.act(action, now, chance)
    outcome = solo.outcome(table.round, table.board["pairs"], now)
    outcome["saved"] = table.save()
    outcome["view"].update(_daily_view(table, outcome["view"]["deck"], now))
    return outcome


def first_finish(saved: Any) -> Finish | None:
    """The won ranked round of the day on the table, even once practice has begun."""
    table = Table.restore(saved)
    return table.first["finish"] if table and table.first else None


def rejoin(own: Any, kept: Any) -> Any:
    """What to go on with, when a tab has played by itself and the player's table has moved on.

    The tab's round stands only if the player has not begun that day's ranked round elsewhere.
    """
    ours, theirs = Table.restore(own), Table.restore(kept)
    if theirs is None:
        return own
    if ours is None or ours.first is None or str(ours.day) in theirs.firsts:
        return kept
    ours.firsts.update(theirs.firsts)
    return ours.save()


def share_text(day: int, finish: Finish, trail: list[bool]) -> str:
    """The figures, and a square for each move. It names no symbol and no place."""
    squares = ["🟩" if matched else "⬛" for matched in trail]
    rows = ["".join(squares[at : at + TRAIL_ROW]) for at in range(0, len(squares), TRAIL_ROW)]
    figures = f"{finish['score']} points · {finish['moves']} moves · {finish['seconds']}s"
    text = "\n".join([f"Match Flip daily {iso_date(day)}", figures] + rows)
    return text + ("…" if finish["moves"] > len(trail) else "")


def _daily_view(table: Table, showing: list[str], now: int) -> Plain:
    first = table.first
    if first is None:
        progress = "ready"
    else:
        progress = "won" if first["finish"] else "playing" if table.ranked else "given up"
    finish = first["finish"] if first else None
    is_todays = table.day == day_at(now, table.shift)
    return {
        "date": iso_date(table.day),
        "name": table.board["name"],
        "colours": table.board["colours"],
        "back": table.board["back"],
        "labels": {p["emoji"]: p["label"] for p in table.board["pairs"] if p["emoji"] in showing},
        "peek": not table.ranked and not table.round.peeked,
        "ranked": table.ranked,
        "first": progress,
        "asking": table.asking,
        "next_board": until_midnight(now, table.shift) if is_todays else 0,
        "first_id": finish["id"] if finish else "",
        "share": first["share"] if first else "",
    }
