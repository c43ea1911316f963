"""What the people round a table see and hear of it."""

from __future__ import annotations

from typing import Any, TypedDict

from ..board_view import DOWN, BoardView, board_effects, board_view
from ..faces import Symbol as Pair
from ..faces import grid, pairs_of
from ..game import Effect, Plain
from .board_choice import Look, look
from .table import Table


class SeatView(TypedDict):
    """`note` is a word or two under the name, and `absent` says that nobody plays the seat now."""

    name: str
    note: str
    pairs: int
    turn: bool
    winner: bool
    absent: bool


class TableView(BoardView):
    look: Look
    seats: list[SeatView]
    status: str
    over: bool


def table_view(table: Table | None, board: Plain, names: list[str], seat: int | None) -> Any:
    """A `TableView` for whoever may tap for `seat`. Before the first deal, its `round` is 0."""
    pairs = board["pairs"]
    view: Any = board_view(table.round, pairs_of(pairs)) if table else _undealt(len(pairs))
    if not table or not table.may_play(seat):
        view["turnable"] = 0
    view["look"] = look(board)
    view["seats"] = [_seat_view(table, index, name) for index, name in enumerate(names)]
    view["status"] = status(table, names) if table else ""
    view["over"] = table is not None and table.over
    return view


def status(table: Table, names: list[str]) -> str:
    winners = [apart(names[seat]) for seat in table.winners]
    if len(winners) > 1:
        return ", ".join(winners[:-1]) + " and " + winners[-1] + " share the win"
    if winners:
        return winners[0] + " wins"
    return "Paused until a player is back" if table.paused else apart(names[table.turn]) + "’s turn"


def table_effects(table: Table, pairs: list[Pair], names: list[str]) -> list[Effect]:
    effects = board_effects(table.round, pairs_of(pairs))
    if table.passed and not table.over:
        effects.append({"kind": "pass", "say": status(table, names) + "."})
    return effects


def apart(name: str) -> str:
    """A name between Unicode isolates, so that a right-to-left one cannot reorder a sentence."""
    return "\u2068" + name + "\u2069"


def _seat_view(table: Table | None, seat: int, name: str) -> SeatView:
    return {
        "name": name,
        "note": "",
        "pairs": table.scores[seat] if table else 0,
        "turn": table is not None and table.turn == seat and not (table.over or table.paused),
        "winner": table is not None and seat in table.winners,
        "absent": False,
    }


def _undealt(pair_count: int) -> BoardView:
    return {
        "round": 0,
        "columns": grid(pair_count)[0],
        "rows": grid(pair_count)[1],
        "faces": {},
        "marks": DOWN * (2 * pair_count),
        "turnable": 0,
        "held": False,
        "moves": 0,
        "matches": 0,
    }
