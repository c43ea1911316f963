"""What one person may see and hear of a room. No player's id gets past this file."""

from __future__ import annotations

from ..game import Effect, Plain
from ..messages import Text, message
from .person import HERE, Person
from .room import Room
from .table_view import PersonView, TableView, view_from_seat

__all__ = ["RoomView", "RoomViews", "effects_for", "view_for"]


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


class RoomViews:
    """Everyone's views at one moment. What they have in common is made once, and shared."""

    def __init__(self, room: Room, now: int) -> None:
        self._room = room
        self._common = view = view_from_seat(room.table, room.board, room.players, None)
        for person, seat_view in zip(room.seats, view["seats"]):
            seat_view.update(_person_view(room, person, None))
            seat_view["absent"] = person.presence != HERE or person.idle
        self._watchers = [person for person in room.watchers if person.presence == HERE]
        view["watchers"] = [_person_view(room, person, None) for person in self._watchers]
        view["timed"] = room.timed
        view["go"] = room.table.go if room.table else 0
        view["time_left"] = 0 if room.turn_ends is None else room.turn_ends - now

    def of(self, viewer: Person) -> RoomView:
        room, view = self._room, self._common.copy()
        table, seat = room.table, room.seat_of(viewer)
        view["seats"] = self._as_seen_by(viewer, room.seats, view["seats"])
        view["watchers"] = self._as_seen_by(viewer, self._watchers, view["watchers"])
        if table and table.may_play(seat):
            view["turnable"], view["status"] = table.round.turnable, message("room.your_turn")
        elif table and table.winners == [seat]:
            view["status"] = message("win.title")
        if seat is None:
            view["role"] = "next" if viewer.wants_seat else "watcher"
        else:
            view["role"] = "idle" if viewer.idle and room.playing else "player"
        view["hosting"] = viewer.player == room.host
        view["may_deal"] = room.may_deal(viewer)
        return view

    def _as_seen_by(self, viewer: Person, people: list[Person], views: list[Plain]) -> list[Plain]:
        """Only "you", and the host's "Remove", differ from one viewer to the next."""
        room, is_host = self._room, viewer.player == self._room.host
        return [
            dict(view, **_person_view(room, person, viewer))
            if is_host or person is viewer
            else view
            for person, view in zip(people, views)
        ]


def view_for(room: Room, viewer: Person, now: int) -> RoomView:
    return RoomViews(room, now).of(viewer)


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


def _person_view(room: Room, person: Person, viewer: Person | None) -> PersonView:
    return {
        "name": person.named["name"],
        "namesake": person.namesake,
        "note": _note(room, person, viewer),
        "number": person.number,
        "removable": viewer is not None and room.may_remove(viewer, person),
    }


def _note(room: Room, person: Person, viewer: Person | None) -> Text:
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
