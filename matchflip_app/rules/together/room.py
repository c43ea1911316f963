"""A room: who is in it, who sits and who watches, the host, and the clock on each turn."""

from __future__ import annotations

from typing import Any

from ..chance import Chance
from ..game import Plain
from ..solo import is_meant_for
from .person import DROPPED, GRACE_MS, LEFT, RENEW_MS, Person
from .table import FEWEST_SEATS, MOST_SEATS, Table
from .table_view import apart, table_effects

VERSION = 1
TURN_MS = 20_000
IDLE_MS = 3_600_000
# With no lease renewed for this long, no process is looking after the room.
UNATTENDED_MS = RENEW_MS + 2_000
MOST_PEOPLE = 40
NEWS_KEPT = 8

SAVED_FIELDS = ("board", "host", "timed", "turn_ends", "timed_go", "news", "told")


class Room:
    """Every method that takes `now` expects `settle(now)` to have been called first."""

    def __init__(self, board: Plain, now: int) -> None:
        self.board = board
        self.seats: list[Person] = []
        self.watchers: list[Person] = []
        self.host = ""
        self.table: Table | None = None
        self.timed = True
        self.turn_ends: int | None = None
        # The table's `go` that the clock was started for.
        self.timed_go = 0
        # The latest effects, and how many there have ever been.
        self.news: list[Plain] = []
        self.told = 0
        self.attended_at = now
        self.expires = now + IDLE_MS

    @classmethod
    def restore(cls, saved: Any) -> Room | None:
        """The room that `save` returned, or None for anything else."""
        if not isinstance(saved, dict) or saved.get("version") != VERSION:
            return None
        play, leases = saved["play"], saved["leases"]
        room = cls({}, saved["attended_at"])
        for field in SAVED_FIELDS:
            setattr(room, field, play[field])
        room.seats = [Person.restore(one, leases[one["player"]]) for one in play["seats"]]
        room.watchers = [Person.restore(one, leases[one["player"]]) for one in play["watchers"]]
        room.table = Table.restore(play["table"])
        room.expires = saved["expires"]
        return room

    def save(self) -> Plain:
        """While `play` stays the same, so does what everybody sees."""
        play = {field: getattr(self, field) for field in SAVED_FIELDS}
        play["seats"] = [person.save() for person in self.seats]
        play["watchers"] = [person.save() for person in self.watchers]
        play["table"] = self.table.save() if self.table else None
        return {
            "version": VERSION,
            "play": play,
            "leases": {person.player: person.leases for person in self.people},
            "attended_at": self.attended_at,
            "expires": self.expires,
        }

    @property
    def people(self) -> list[Person]:
        return self.seats + self.watchers

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.seats]

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.over

    @property
    def wake(self) -> int:
        """When the room next changes with nobody acting, leases aside."""
        deadlines = [self.expires, self.turn_ends, self.table and self.table.round.deadline]
        deadlines += [p.dropped_at + GRACE_MS for p in self.people if p.presence == DROPPED]
        return min([deadline for deadline in deadlines if deadline is not None])

    def find(self, player: str) -> Person | None:
        """The person with this id, unless they have left."""
        found = [p for p in self.people if p.player == player and p.presence != LEFT]
        return found[0] if found else None

    def seat_of(self, person: Person) -> int | None:
        return self.seats.index(person) if person in self.seats else None

    def may_deal(self, person: Person) -> bool:
        """The host starts the first game, and any player a rematch."""
        entitled = person in self.seats if self.table else person.player == self.host
        ready = [other for other in self._next_seats() if other.around]
        return entitled and not self.playing and len(ready) >= FEWEST_SEATS

    def enter(self, player: str, name: str, tab: str, now: int) -> bool:
        """Join, or come back to one's own seat. False if the room is full."""
        known = [person for person in self.people if person.player == player]
        if not known and len(self.people) >= MOST_PEOPLE:
            return False
        person = known[0] if known else Person(player, name)
        if not known:
            person.wants_seat = self.table is None
            self.watchers.append(person)
            if self.table is None:
                self._tell({"kind": "join", "say": apart(name) + " has joined."})
        person.name, person.missed = name, 0
        person.attend(tab, now)
        self.host = self.host or player
        self.attended_at, self.expires = now, now + IDLE_MS
        self._arrange(now)
        return True

    def attend(self, player: str, tab: str, now: int) -> None:
        """Renew a tab's lease."""
        person = self.find(player)
        if person:
            person.attend(tab, now)
            self.attended_at = now
            self._arrange(now)

    def drop(self, player: str, tab: str, now: int) -> None:
        person = self.find(player)
        if person:
            person.drop(tab, now)

    def act(self, player: str, action: Plain, now: int, chance: Chance) -> None:
        """Carry out what a browser sent. `player` comes from the server, never from `action`."""
        person, kind, table = self.find(player), action["type"], self.table
        if person is None:
            return
        is_current = table is None or is_meant_for(table.round, action)
        if kind == "turn" and table and is_current:
            table.tap(self.seat_of(person), action.get("place"), now)
            if table.round.busy and table.may_play(self.seat_of(person)):
                person.missed = 0
        elif kind == "deal" and is_current and self.may_deal(person):
            self._deal(chance)
        elif kind == "clock" and player == self.host:
            self.timed = action.get("on") is True
        elif kind == "sit":
            person.wants_seat = person in self.watchers
        elif kind == "back":
            person.missed = 0
        elif kind == "leave":
            person.leave()
        else:
            return
        self.expires = now + IDLE_MS
        self._arrange(now)

    def settle(self, now: int) -> None:
        """Carry out all that is due."""
        if abs(now - self.attended_at) > UNATTENDED_MS:
            # The server's own absence costs nobody their turn, or their place as host.
            self.attended_at, self.turn_ends = now, None
            for person in self.people:
                person.excuse(now)
        for person in self.people:
            person.settle(now)
        if self.table:
            self.table.settle(now)
            if self.turn_ends is not None and now >= self.turn_ends:
                late = self.seats[self.table.turn]
                late.missed += 1
                self._tell({"kind": "late", "say": apart(late.name) + " ran out of time."})
                self.table.pass_turn()
        self._arrange(now)

    def _deal(self, chance: Chance) -> None:
        self._take_seats(self._next_seats())
        for person in self.seats:
            person.missed = 0
        self.table = Table.deal(len(self.board["pairs"]), len(self.seats), chance, self.table)

    def _next_seats(self) -> list[Person]:
        """The seats as they are, with watchers who asked in those that are free or given up."""
        seats = list(self.seats)
        for watcher in [person for person in self.watchers if person.wants_seat]:
            given_up = [seat for seat, person in enumerate(seats) if person.presence == LEFT]
            if given_up:
                seats[given_up[0]] = watcher
            elif len(seats) < MOST_SEATS:
                seats.append(watcher)
        return seats

    def _take_seats(self, seats: list[Person]) -> None:
        self.seats = seats
        self.watchers = [person for person in self.watchers if person not in seats]

    def _arrange(self, now: int) -> None:
        """Bring the seats, the host, the turn and its clock in line with who is there."""
        self.watchers = [person for person in self.watchers if person.around]
        self._choose_host()
        if self.table is None:
            self._take_seats([person for person in self.seats if person.presence != LEFT])
            self._take_seats(self._next_seats())
            self._choose_host()
            return
        self.table.skip([person.idle or not person.around for person in self.seats])
        self._run_clock(self.table, now)
        for effect in table_effects(self.table, self.board["pairs"], self.names):
            self._tell(dict(effect, seat=self.table.turn))
        self.table.round.events, self.table.passed = [], False

    def _choose_host(self) -> None:
        players = [person.player for person in self.seats]
        start = players.index(self.host) if self.host in players else 0
        around = [person for person in self.seats[start:] + self.seats[:start] if person.around]
        if around:
            self.host = around[0].player

    def _run_clock(self, table: Table, now: int) -> None:
        if not self.timed or table.over or table.paused or table.round.busy:
            self.turn_ends = None
        elif self.turn_ends is None or self.timed_go != table.go:
            self.turn_ends, self.timed_go = now + TURN_MS, table.go

    def _tell(self, effect: Plain) -> None:
        self.news = (self.news + [effect])[-NEWS_KEPT:]
        self.told += 1
