"""A race's host and racers with no browser, who know only what they are sent."""

from matchflip_app.states.player import PlayerState
from matchflip_app.states.race_host import RaceHostState
from matchflip_app.states.racer import RacerState
from matchflip_app.store.players import new_secret
from tests.support.sockets import Tab
from tests.support.views import english, symbols

HOST, RACER = RaceHostState.get_full_name(), RacerState.get_full_name()
HYDRATE = "reflex___state____state.hydrate_and_load"


def stored_secret(secret):
    """The payload with which a browser brings its storage when it connects."""
    return {"vars": {f"{PlayerState.get_full_name()}.secret_rx_state_": secret}}


def likeness(symbol):
    """What twins have in common, in the classic pairs and in "word 3" and "answer 3"."""
    return symbol.rpartition(" ")[2]


def twins_in(cards):
    """The places of each pair whose two `cards`, which are symbols by place, are both known."""
    places = {}
    for place, symbol in cards.items():
        places.setdefault(likeness(symbol), []).append(place)
    return [pair for pair in places.values() if len(pair) == 2]


class Visitor(Tab):
    """A tab of the browser that has `secret`."""

    def __init__(self, url, state, secret=None, **options):
        super().__init__(url, state, **options)
        self.secret = secret or new_secret()
        self.send(HYDRATE, **stored_secret(self.secret))


class Host(Visitor):
    def __init__(self, url, secret=None, **options):
        super().__init__(url, HOST, secret, **options)

    def create(self, **form):
        return self.act("create", form=form)["race"]["code"]

    def rows(self):
        return {english(row["name"]): row for row in self.view["standings"]}


class Racer(Visitor):
    def __init__(self, url, secret=None, **options):
        super().__init__(url, RACER, secret, **options)
        self._seen = {}

    def join(self, code, nickname="Ada"):
        return self.act("join", form={"code": code, "nickname": nickname})

    @property
    def problem(self):
        return english(self.view["door"]["problem"])

    def reach(self, *stages):
        self.wait_for(lambda: self.view["stage"] in stages)
        return self.view

    def begin(self):
        self.act("begin")
        return self.reach("playing")

    def known(self):
        """By place, the symbols that this board has shown and that are not matched yet."""
        seen = self._seen.setdefault(self.view["round"], {})
        seen.update({place: one for place, one in enumerate(symbols(self.view)) if one})
        return {place: one for place, one in seen.items() if self.view["marks"][place] != "m"}

    def tap(self, *places, **details):
        for place in places:
            self.act("turn", place=place, **details)
            self.known()

    def move(self, **details):
        """One move of a perfect memory, once the board takes one."""
        self.wait_for(lambda: self.view["turnable"] or self.view["outcome"])
        if self.view["outcome"]:
            return
        fresh = [at for at, mark in enumerate(self.view["marks"]) if mark == "d"]
        fresh = [at for at in fresh if at not in self.known()]
        first, *_ = next(iter(twins_in(self.known())), fresh)
        self.tap(first, **details)
        twins = next((pair for pair in twins_in(self.known()) if first in pair), None)
        self.tap(sum(twins) - first if twins else fresh[1], **details)

    def finish(self, **details):
        while not self.view["outcome"]:
            self.move(**details)
        return self.view["outcome"]
