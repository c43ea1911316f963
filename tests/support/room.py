"""A room whose clock a test moves by hand, with a tab for each player as a server keeps them."""

import json

from hypothesis import strategies as st

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.together.board_choice import CLASSIC_BOARD
from matchflip_app.rules.together.person import RENEW_MS
from matchflip_app.rules.together.room import Room
from matchflip_app.rules.together.room_view import view_for
from tests.support.views import english

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]
KINDS = ["turn", "match", "miss", "wait", "wait", "enter", "drop", "leave", "deal", "sit", "clock"]
KINDS += ["remove"]
WAITS = [1, 380, 850, 9_999, 20_000]

inputs = st.tuples(st.sampled_from(KINDS), st.sampled_from(NAMES), st.integers(0, 15))


def plain(value):
    """A text in English with no isolates, and any other value as it is."""
    is_message = isinstance(value, dict)
    return english(value).replace("\u2068", "").replace("\u2069", "") if is_message else value


def secret(name):
    return f"secret-{name.encode().hex()}"


class Party:
    def __init__(self, *names, seed="seed", board=CLASSIC_BOARD):
        self.now = 1_800_000_000_000
        self.room = Room(board, self.now)
        self.tabs = set()
        self._chance = Chance(seed)
        for name in names:
            self.enter(name)

    def copy(self):
        return Room.restore(json.loads(json.dumps(self.room.save())))

    def _settled(self):
        self.room = self.copy()
        self.room.settle(self.now)
        return self.room

    def enter(self, name, tab="tab", nickname=None):
        admitted = self._settled().enter(secret(name), nickname or name, tab, self.now)
        if admitted:
            self.tabs.add((name, tab))
        return admitted

    def drop(self, name, tab="tab"):
        self.tabs.discard((name, tab))
        self._settled().drop(secret(name), tab, self.now)

    def act(self, name, kind, **details):
        number = self.room.table.round.number if self.room.table else 0
        action = {"type": kind, "round": number, **details}
        self._settled().act(secret(name), action, self.now, self._chance)

    def wait(self, milliseconds):
        end = self.now + milliseconds
        while self.tabs and self.now < end:
            assert self.room.wake > self.now
            self.now = min(end, self.room.wake, self.now + RENEW_MS)
            for name, tab in sorted(self.tabs):
                self._settled().attend(secret(name), tab, self.now)
        self.now = end
        self._settled()

    def view(self, name):
        return view_for(self.room, self.room.find(secret(name)), self.now)

    def remove(self, host, name):
        person = next(one for one in self.room.people if one.player == secret(name))
        self.act(host, "remove", number=person.number)

    @property
    def turn(self):
        return self.room.names[self.room.table.turn]

    @property
    def host(self):
        return next(person.name for person in self.room.people if person.player == self.room.host)

    def down(self):
        round_ = self.room.table.round
        return [place for place in range(len(round_.deck)) if round_.is_down(place)]

    def move(self, first, second):
        player = self.turn
        for place in (first, second):
            self.act(player, "turn", place=place)
        self.wait((self.room.table.round.deadline or self.room.reading_ends) - self.now)

    def match(self, times=1):
        for _ in range(times):
            first = self.down()[0]
            self.move(first, self.room.table.round.twin(first))

    def miss(self):
        first, *others = self.down()
        self.move(first, next(p for p in others if p != self.room.table.round.twin(first)))


def playing(*names, **options):
    party = Party(*names, **options)
    party.act(names[0], "deal")
    return party


def apply(party, kind, name, number):
    table = party.room.table
    if kind == "wait":
        party.wait(WAITS[number % len(WAITS)])
    elif kind in ("enter", "drop"):
        getattr(party, kind)(name)
    elif kind not in ("match", "miss"):
        party.act(name, kind, place=number, number=number % 6, on=number % 2 == 0)
    elif table and table.may_play(table.turn) and not table.round.up:
        party.match() if kind == "match" or len(party.down()) == 2 else party.miss()
