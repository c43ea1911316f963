"""What the people round a table see and hear of it."""

from __future__ import annotations

from typing import Any

from ..board_view import DOWN, BoardView, Look, board_effects, board_view
from ..decks.dealing import is_wide, media_of
from ..faces import grid, pairs_of
from ..game import Effect, Plain
from ..messages import Message, Text, message
from .board_choice import look_of
from .names import Named, called
from .table import Table

__all__ = ["PersonView", "SeatView", "TableView", "effects_at", "view_from_seat"]


class PersonView(Named):
    """`note` is a word or two under the name. If `removable`, "remove" takes the `number`."""

    note: Text
    number: int
    removable: bool


class SeatView(PersonView):
    """`absent` says that nobody plays the seat now."""

    pairs: int
    turn: bool
    winner: bool
    absent: bool


class TableView(BoardView):
    """`remark` says why the board is not all that it was meant to be.

    A board `from_deck` may have `media` to load, and text that needs `wide` cards.
    """

    look: Look
    from_deck: bool
    media: list[str]
    wide: bool
    remark: Text
    seats: list[SeatView]
    status: Text
    over: bool


def view_from_seat(
    table: Table | None, board: Plain, players: list[Named], seat: int | None
) -> Any:
    """A `TableView` for whoever may tap for `seat`. Before the first deal, its `round` is 0."""
    pairs = pairs_of(board["pairs"])
    view: Any = board_view(table.round, pairs) if table else _undealt(len(pairs))
    if not table or not table.may_play(seat):
        view["turnable"] = 0
    view["look"], view["remark"] = look_of(board), board.get("remark", "")
    view.update(from_deck="deck" in board, media=media_of(pairs), wide=is_wide(pairs))
    view["seats"] = [_seat_view(table, index, player) for index, player in enumerate(players)]
    view["status"] = _status(table, players) if table else ""
    view["over"] = table is not None and table.over
    return view


def effects_at(table: Table, board: Plain, players: list[Named]) -> list[Effect]:
    effects = board_effects(table.round, pairs_of(board["pairs"]))
    if table.passed and not table.over:
        say = message("table.passed", status=_status(table, players))
        effects.append({"kind": "pass", "say": say})
    return effects


def _status(table: Table, players: list[Named]) -> Message:
    winners = [called(players[seat]) for seat in table.winners]
    if winners:
        return message("table.won", names=winners, count=len(winners))
    if table.paused:
        return message("table.paused")
    return message("table.turn", name=called(players[table.next_to_tap]))


def _seat_view(table: Table | None, seat: int, player: Named) -> SeatView:
    is_on = table is not None and not (table.over or table.paused)
    return {
        "name": player["name"],
        "namesake": player["namesake"],
        "note": "",
        "number": seat + 1,
        "removable": False,
        "pairs": table.scores[seat] if table else 0,
        "turn": table is not None and is_on and table.next_to_tap == seat,
        "winner": table is not None and seat in table.winners,
        "absent": False,
    }


def _undealt(pair_count: int) -> BoardView:
    columns, rows = grid(pair_count)
    return {
        "round": 0,
        "columns": columns,
        "rows": rows,
        "faces": {},
        "marks": DOWN * (2 * pair_count),
        "turnable": 0,
        "held": False,
        "moves": 0,
        "matches": 0,
    }
