"""Tables, rooms and the computer player, as released."""

from typing import Any

from ..rules.board_view import UP
from ..rules.chance import Chance
from ..rules.faces import Symbol, grid
from ..rules.game import Effect, Plain, Step
from ..rules.games import one_device
from ..rules.messages import message
from ..rules.together.board_choice import CLASSIC_BOARD, look_of
from ..rules.together.computer import next_card
from ..rules.together.names import Named
from ..rules.together.person import DROPPED, GONE, LEFT, Person
from ..rules.together.room import Room
from ..rules.together.room_view import view_for
from ..rules.together.table import Table
from ..rules.together.table_view import effects_at, view_from_seat
from .english import english, in_english
from .shapes import BOARD, labels, old_step, old_view
from .solo import CLASSIC_PAIRS

TABLE = (*BOARD, "status", "over")
ROOM = (*TABLE, "role", "hosting", "may_deal", "timed", "go", "time_left")
DEVICE = (*TABLE, "seat_problem", "theme_problem", "order")
SEAT = ("name", "note", "pairs", "turn", "winner", "absent")

CLASSIC: Plain = in_english(look_of(CLASSIC_BOARD)) | {"pairs": CLASSIC_PAIRS}
ABSENCES = {state: english(message(f"seat.note.{state}")) for state in (DROPPED, GONE, LEFT)}
TOO_FEW = english(message("device.too_few"))
LONG_NAME = english(message("device.long_name", count=one_device.LONGEST_NAME))
SEAT_KINDS = {
    "": "Nobody",
    "person": "Person",
    **{level: f"Computer, {level}" for level in ("easy", "medium", "hard")},
}
USUAL_SEATS = tuple(choice["kind"] for choice in one_device.USUAL_CHOICES)


def look(board: Plain) -> Plain:
    columns, rows = grid(len(board["pairs"]))
    extras = {"remark": board.get("remark", ""), "columns": columns, "rows": rows}
    return in_english({**look_of(board), **extras})


def notice(memory: list[str], view: Plain) -> list[str]:
    return [shown or known for shown, known in zip(view["deck"], memory, strict=False)]


def choose(memory: list[str], view: Plain, chance: Chance) -> int:
    """The card that is up counts, whether or not it was noticed."""
    cards = zip(view["marks"], view["deck"], memory, strict=False)
    known = [shown if mark == UP else remembered for mark, shown, remembered in cards]
    return next_card(known, view["marks"], chance)


def apart(name: str) -> str:
    return f"\u2068{name}\u2069"


def table_view(table: Table | None, board: Plain, names: list[str], seat: int | None) -> Plain:
    view = view_from_seat(table, board, _players(names), seat)
    return old_view(view, TABLE, **_changed(view))


def status(table: Table, names: list[str]) -> str:
    any_board = {"pairs": CLASSIC_PAIRS[:1] * table.round.pair_count}
    return table_view(table, any_board, names, None)["status"]


def table_effects(table: Table, pairs: list[Symbol], names: list[str]) -> list[Effect]:
    return in_english(effects_at(table, {"pairs": pairs}, _players(names)))


def room_view(room: Room, viewer: Person, now: int) -> Plain:
    view: Any = view_for(room, viewer, now)
    watchers = [watcher["name"] for watcher in view["watchers"]]
    return old_view(view, ROOM, watchers=watchers, **_changed(view))


def blank_view() -> Plain:
    return room_view(Room(CLASSIC, 0), Person("nobody", ""), 0)


def device_step(saved: Any, action: Any, now: int, seed: str) -> Step:
    step = one_device.step(saved, action, now, seed)
    if step["saved"].get("board") == CLASSIC_BOARD:
        step["saved"]["board"] = CLASSIC
    return old_step(step, DEVICE, **_changed(step["view"]))


def _players(names: list[str]) -> list[Named]:
    return [{"name": name, "namesake": 1} for name in names]


def _changed(view: Plain) -> Plain:
    return {
        "look": view["look"] | {field: view[field] for field in ("remark", "columns", "rows")},
        "legend": labels(view),
        "seats": [{field: seat[field] for field in SEAT} for seat in view["seats"]],
    }
