"""What one person may see and hear of a room. No player's id gets past this file."""

from __future__ import annotations

from typing import Any

from ..game import Effect
from .board_choice import CLASSIC
from .person import DROPPED, GONE, HERE, LEFT, Person
from .room import Room
from .table_view import TableView, table_view

ABSENCES = {DROPPED: "reconnecting", GONE: "away", LEFT: "left"}


class RoomView(TableView):
    """`role` is player, idle (a player who is being skipped), watcher or next (one who asked for a
    seat). `time_left` is what remains of the turn in milliseconds, or 0 with no clock running.
    """

    role: str
    hosting: bool
    may_deal: bool
    watchers: list[str]
    timed: bool
    go: int
    time_left: int


def room_view(room: Room, viewer: Person, now: int) -> RoomView:
    table, seat = room.table, room.seat_of(viewer)
    view: Any = table_view(table, room.board, room.names, seat)
    for person, seat_view in zip(room.seats, view["seats"]):
        seat_view["note"] = _note(room, person, viewer)
        seat_view["absent"] = person.presence != HERE or person.idle
    if table and table.may_play(seat):
        view["status"] = "Your turn"
    elif table and table.winners == [seat]:
        view["status"] = "You win"
    if seat is None:
        view["role"] = "next" if viewer.wants_seat else "watcher"
    else:
        view["role"] = "idle" if viewer.idle and room.playing else "player"
    view["hosting"] = viewer.player == room.host
    view["may_deal"] = room.may_deal(viewer)
    view["watchers"] = [person.name for person in room.watchers if person.presence == HERE]
    view["timed"] = room.timed
    view["go"] = table.go if table else 0
    view["time_left"] = 0 if room.turn_ends is None else room.turn_ends - now
    return view


def blank_view() -> RoomView:
    """What someone who is in no room is shown."""
    return room_view(Room(CLASSIC, 0), Person("nobody", ""), 0)


def room_effects(room: Room, viewer: Person, told: int) -> list[Effect]:
    """What has happened since the room had told `told` things."""
    effects: list[Effect] = []
    seat = room.seat_of(viewer)
    for item in room.news[max(0, len(room.news) - (room.told - told)) :]:
        if item["kind"] == "pass" and item["seat"] == seat and not viewer.idle:
            effects.append({"kind": "your_turn", "say": "Your turn."})
        else:
            effects.append({"kind": item["kind"], "say": item["say"]})
    return effects


def _note(room: Room, person: Person, viewer: Person) -> str:
    notes = [
        "you" if person is viewer else "",
        "host" if person.player == room.host else "",
        ABSENCES.get(person.presence, "sitting out" if person.idle else ""),
    ]
    return " · ".join([note for note in notes if note])
