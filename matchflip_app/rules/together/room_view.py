"""What one person may see and hear of a room. No player's id gets past this file."""

from __future__ import annotations

from ..game import Effect
from ..messages import Text, message
from .person import HERE, Person
from .room import Room
from .table_view import PersonView, TableView, view_from_seat

__all__ = ["RoomView", "effects_for", "view_for"]


class RoomView(TableView):
    """`role` is player, idle (a player who is being skipped), watcher or next (one who asked for a
    seat). `time_left` is what remains of the turn in milliseconds, or 0 with no clock running.
    """

    role: str
    hosting: bool
    may_deal: bool
    watchers: list[PersonView]
    timed: bool
    go: int
    time_left: int


def view_for(room: Room, viewer: Person, now: int) -> RoomView:
    table, seat = room.table, room.seat_of(viewer)
    view = view_from_seat(table, room.board, room.players, seat)
    for person, seat_view in zip(room.seats, view["seats"]):
        seat_view.update(_person_view(room, person, viewer))
        seat_view["absent"] = person.presence != HERE or person.idle
    if table and table.may_play(seat):
        view["status"] = message("room.your_turn")
    elif table and table.winners == [seat]:
        view["status"] = message("win.title")
    if seat is None:
        view["role"] = "next" if viewer.wants_seat else "watcher"
    else:
        view["role"] = "idle" if viewer.idle and room.playing else "player"
    view["hosting"] = viewer.player == room.host
    view["may_deal"] = room.may_deal(viewer)
    view["watchers"] = [_person_view(room, p, viewer) for p in room.watchers if p.presence == HERE]
    view["timed"] = room.timed
    view["go"] = table.go if table else 0
    view["time_left"] = 0 if room.turn_ends is None else room.turn_ends - now
    return view


def effects_for(room: Room, viewer: Person, told: int) -> list[Effect]:
    """What has happened since the room had told `told` things."""
    effects: list[Effect] = []
    seat = room.seat_of(viewer)
    for item in room.news[max(0, len(room.news) - (room.told - told)) :]:
        if item["kind"] == "pass" and item["seat"] == seat and not viewer.idle:
            say = message("table.passed", status=message("room.your_turn"))
            effects.append({"kind": "your_turn", "say": say})
        else:
            effects.append({"kind": item["kind"], "say": item["say"]})
    return effects


def _person_view(room: Room, person: Person, viewer: Person) -> PersonView:
    return {
        "name": person.named["name"],
        "namesake": person.namesake,
        "note": _note(room, person, viewer),
        "number": person.number,
        "removable": room.may_remove(viewer, person),
    }


def _note(room: Room, person: Person, viewer: Person) -> Text:
    state = "idle" if person.idle and person.presence == HERE else person.presence
    notes = [
        "you" if person is viewer else "",
        "host" if person.player == room.host else "",
        "removed" if person.player in room.removed else "" if state == HERE else state,
        "watching" if person in room.watchers else "",
    ]
    whole: Text = ""
    for note in [message(f"seat.note.{note}") for note in notes if note]:
        whole = message("seat.notes", first=whole, second=note) if whole else note
    return whole
