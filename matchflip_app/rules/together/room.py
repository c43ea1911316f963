"""A room: who is in it, who sits and who watches, the host, and the clock on each turn."""

from __future__ import annotations

from typing import Any

from ..chance import Chance
from ..decks.dealing import is_slow_to_read
from ..faces import pairs_of
from ..game import Plain
from ..messages import message
from ..solo import is_meant_for
from .names import Named, called, named
from .person import DROPPED, GONE, GRACE_MS, LEFT, RENEW_MS, Person
from .table import FEWEST_SEATS, MOST_SEATS, Table
from .table_view import effects_at

VERSION = 1
TURN_MS = 20_000
# How long a miss of long texts stays up, unless the next player taps first.
READING_MS = 5_000
IDLE_MS = 3_600_000
# With no lease renewed for this long, no process is looking after the room.
UNATTENDED_MS = RENEW_MS + 2_000
# How long an absent player's seat is kept before the start. With a lease, it is under a minute.
LOBBY_SEAT_MS = 45_000
# How long a game that all its players are away from is kept from others who want to play.
UNFINISHED_MS = 120_000
MOST_PEOPLE = 40
NEWS_KEPT = 8
REMOVED_KEPT = 200
BLANK_NEWS: Plain = {"kind": "", "say": "", "seat": None}

SAVED_FIELDS = (
    "board", "host", "creator", "arrivals", "removed", "timed", "turn_ends", "timed_go", "news",
    "told", "reading_ends",
)  # fmt: skip


class Room:
    """Every method that takes `now` expects `settle(now)` to have been called first."""

    def __init__(self, board: Plain, now: int) -> None:
        self.board = board
        self.seats: list[Person] = []
        self.watchers: list[Person] = []
        self.host = ""
        # Who is host whenever they are there, until they leave or have been there for a game.
        self.creator = ""
        self.arrivals = 0
        self.removed: list[str] = []
        self.table: Table | None = None
        self.timed = True
        self.turn_ends: int | None = None
        # The table's `go` that the clock was started for.
        self.timed_go = 0
        self.reading_ends: int | None = None
        # The latest effects, and how many there have ever been.
        self.news: list[Plain] = []
        self.told = 0
        self.attended_at = now
        self.expires = now + IDLE_MS
        # How often `play` has changed, as whoever stores the room counts it.
        self.revision = 0

    @classmethod
    def restore(cls, saved: Any) -> Room | None:
        """The room that `save` returned, or None for anything else."""
        if not isinstance(saved, dict) or saved.get("version") != VERSION:
            return None
        try:
            room = cls(saved["play"]["board"], 0)
            room._fill(saved)
            return room if room._is_whole() else None
        except (AttributeError, LookupError, TypeError):
            return None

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
            "revision": self.revision,
        }

    @property
    def people(self) -> list[Person]:
        return self.seats + self.watchers

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.seats]

    @property
    def players(self) -> list[Named]:
        return [person.named for person in self.seats]

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.over

    @property
    def wake(self) -> int:
        """When the room next changes with nobody acting. Leases and long absences can wait."""
        deadlines = [self.expires, self.turn_ends, self.reading_ends]
        deadlines.append(self.table and self.table.round.deadline)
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
        if not entitled or self.playing:
            return False
        return sum([other.around for other in self._next_seats()]) >= FEWEST_SEATS

    def may_remove(self, person: Person, other: Person) -> bool:
        is_there = other is not person and other.player not in self.removed
        return person.player == self.host and is_there

    def enter(self, player: str, name: str, tab: str, now: int) -> bool:
        """Join, or come back to one's own seat. False if the room is full, or has removed them."""
        known = [person for person in self.people if person.player == player]
        if player in self.removed or (not known and len(self.people) >= MOST_PEOPLE):
            return False
        person = known[0] if known else Person(player, name)
        if not known or name != person.name:
            self._name(person, name, [other for other in self.people if other is not person])
        if not known:
            self._welcome(person)
        person.missed = 0
        person.attend(tab, now)
        self.attended_at, self.expires = now, now + IDLE_MS
        self._arrange(now)
        return True

    def attend(self, player: str, tab: str, now: int) -> None:
        """Renew a tab's lease."""
        self.attend_all([(player, tab)], now)

    def attend_all(self, tabs: list[tuple[str, str]], now: int) -> None:
        """Renew the lease of each (player, tab)."""
        people = {person.player: person for person in self.people if person.presence != LEFT}
        found = [(people[player], tab) for player, tab in tabs if player in people]
        for person, tab in found:
            person.attend(tab, now)
        if found:
            self.attended_at = now
            self._arrange(now)

    def drop(self, player: str, tab: str, now: int) -> None:
        person = self.find(player)
        if person:
            person.drop(tab, now)

    def act(
        self, player: str, action: Plain, now: int, chance: Chance, board: Plain | None = None
    ) -> None:
        """Carry out what a browser sent. `player` comes from the server, never from `action`.

        So does the `board` that a deal lays in place of the last one.
        """
        person, kind, table = self.find(player), action["type"], self.table
        if person is None:
            return
        is_current = table is None or is_meant_for(table.round, action)
        if kind == "turn" and table and is_current:
            seat, is_slow = self.seat_of(person), is_slow_to_read(pairs_of(self.board["pairs"]))
            is_their_turn = table.may_play(seat)
            table.tap(seat, action.get("place"), now, relaxed=is_slow)
            if table.round.busy and is_their_turn:
                person.missed = 0
        elif kind == "deal" and is_current and self.may_deal(person):
            self.board = board or self.board
            self._deal(chance)
        elif kind == "clock" and player == self.host:
            self.timed = action.get("on") is True
        elif kind == "remove" and player == self.host:
            self._remove(person, action.get("number"))
        elif kind == "sit":
            person.wants_seat = person in self.watchers
        elif kind == "back":
            person.missed = 0
        elif kind == "leave":
            self._send_off(person)
        else:
            return
        self.expires = now + IDLE_MS
        self._arrange(now)

    def settle(self, now: int) -> None:
        """Carry out all that is due."""
        self.expires = self.expires or now + IDLE_MS
        if abs(now - self.attended_at) > UNATTENDED_MS:
            # The server's own absence costs nobody their turn, or their place as host.
            self.attended_at, self.turn_ends = now, None
            for person in self.people:
                person.excuse(now)
        for person in self.people:
            person.settle(now)
        if self.table:
            self.table.settle(now)
            if self.reading_ends is not None and now >= self.reading_ends:
                self.table.release(now)
            if self.turn_ends is not None and now >= self.turn_ends:
                late = self.seats[self.table.turn]
                late.missed += 1
                self._tell({"kind": "late", "say": message("room.late", name=called(late.named))})
                self.table.pass_turn()
        self._arrange(now)

    def _fill(self, saved: Plain) -> None:
        """A field that was not saved keeps its default."""
        play, leases = saved["play"], saved.get("leases", {})
        for field in SAVED_FIELDS:
            setattr(self, field, play.get(field, getattr(self, field)))
        self.news = [dict(BLANK_NEWS, **item) for item in self.news]
        for people, key in ((self.seats, "seats"), (self.watchers, "watchers")):
            people += [Person.restore(p, leases.get(p["player"], {})) for p in play.get(key, [])]
        self.table = Table.restore(play.get("table"))
        self.attended_at, self.expires = saved.get("attended_at", 0), saved.get("expires", 0)
        self.revision = saved.get("revision", 0)
        if "creator" not in play and self.table is None:
            self.creator = self.host
        self.arrivals = max([self.arrivals] + [person.number for person in self.people])
        for index, person in enumerate(self.people):
            if not person.number:
                self._number(person)
                self._name(person, person.name, self.people[:index])

    def _is_whole(self) -> bool:
        pairs, table = pairs_of(self.board["pairs"]), self.table
        if not all("name" in pair["faces"][side] for pair in pairs for side in (0, 1)):
            return False
        sizes = (len(pairs), len(self.seats))
        return table is None or sizes == (table.round.pair_count, len(table.scores))

    def _number(self, person: Person) -> None:
        self.arrivals += 1
        person.number = self.arrivals

    def _name(self, person: Person, name: str, others: list[Person]) -> None:
        person.name = name
        person.namesake = named(name, [other.named for other in others])["namesake"]

    def _welcome(self, person: Person) -> None:
        if not self.arrivals:
            self.creator = person.player
        self._number(person)
        person.wants_seat = not self.playing
        if self.table is None and person.player == self.creator:
            # If their seat was given away, whoever came last is next in line.
            seats = [person] + self.seats
            self.seats, self.watchers = seats[:MOST_SEATS], seats[MOST_SEATS:] + self.watchers
        else:
            self.watchers.append(person)
        if self.table is None:
            self._tell({"kind": "join", "say": message("room.joined", name=called(person.named))})

    def _send_off(self, person: Person) -> None:
        person.leave()
        if person.player == self.creator:
            self.creator = ""

    def _remove(self, host: Person, number: Any) -> None:
        """Their seat stays until the game ends, but not their name, which may be the reason."""
        for person in self.people:
            if type(number) is int and person.number == number and self.may_remove(host, person):
                say = message("room.removed", name=called(person.named))
                self._tell({"kind": "remove", "say": say})
                self.removed = (self.removed + [person.player])[-REMOVED_KEPT:]
                self._send_off(person)
                person.name, person.namesake = "", 1

    def _deal(self, chance: Chance) -> None:
        self._take_seats(self._next_seats())
        for person in self.seats:
            person.missed = 0
        self.table = Table.deal(len(self.board["pairs"]), len(self.seats), chance, self.table)

    def _next_seats(self) -> list[Person]:
        """The seats as they are, with watchers who asked in those that are given up or free.

        That of a player who is only away is taken just where the rest are too few to play.
        """
        seats = [person for person in self.seats if person.player not in self.removed]
        is_short = self.table is not None and sum([p.around for p in seats]) < FEWEST_SEATS
        for watcher in [person for person in self.watchers if person.wants_seat]:
            given_up = [seat for seat, person in enumerate(seats) if person.presence == LEFT]
            away = [seat for seat, person in enumerate(seats) if person.presence == GONE]
            if given_up:
                seats[given_up[0]] = watcher
            elif len(seats) < MOST_SEATS:
                seats.append(watcher)
            elif away and is_short:
                seats[away[0]] = watcher
        return seats

    def _take_seats(self, seats: list[Person]) -> None:
        self.seats = seats
        self.watchers = [person for person in self.watchers if person not in seats]

    def _arrange(self, now: int) -> None:
        """Bring the seats, the host, the turn and its clock in line with who is there."""
        self.watchers = [person for person in self.watchers if person.around]
        if self.table and self._is_abandoned(self.table, now):
            self.table, self.seats, self.turn_ends, self.reading_ends = None, [], None, None
            self.creator = self.creator or self.watchers[0].player
            for person in self.watchers:
                person.wants_seat = True
        self._choose_host()
        if self.table is None:
            self._take_seats([p for p in self.seats if not p.has_been_away(LOBBY_SEAT_MS, now)])
            self._take_seats(self._next_seats())
            self._choose_host()
            return
        self.table.skip([person.idle or not person.around for person in self.seats])
        self._run_clock(self.table, now)
        for effect in effects_at(self.table, self.board, self.players):
            self._tell(dict(effect, seat=self.table.turn))
        self.table.round.events, self.table.passed = [], False

    def _is_abandoned(self, table: Table, now: int) -> bool:
        """Whether somebody wants to play at a table whose own players have all gone."""
        patience = 0 if table.over else UNFINISHED_MS
        is_wanted = any(person.wants_seat for person in self.watchers)
        return is_wanted and all(person.has_been_away(patience, now) for person in self.seats)

    def _choose_host(self) -> None:
        creator, host = self.find(self.creator), self.find(self.host)
        if creator and (creator.around or self.table is None):
            self.host = self.creator
            if self.table:
                self.creator = ""
        elif not (host and host.around):
            players = [person.player for person in self.seats]
            start = players.index(self.host) if self.host in players else 0
            around = [p for p in self.seats[start:] + self.seats[:start] if p.around]
            if around:
                self.host = around[0].player

    def _run_clock(self, table: Table, now: int) -> None:
        self.reading_ends = (self.reading_ends or now + READING_MS) if table.round.held else None
        if not self.timed or table.over or table.paused or table.round.busy:
            self.turn_ends = None
        elif self.turn_ends is None or self.timed_go != table.go:
            self.turn_ends, self.timed_go = now + TURN_MS, table.go

    def _tell(self, effect: Plain) -> None:
        self.news = (self.news + [dict(BLANK_NEWS, **effect)])[-NEWS_KEPT:]
        self.told += 1
