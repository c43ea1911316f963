"""A host for the classic game's entry point, with a clock that a test moves by hand."""

from matchflip_app.rules.games import classic
from tests.support.views import symbols


class Solo:
    def __init__(self, seed="seed", step=classic.step):
        self._step = step
        self._seed = seed
        self._steps = 0
        self.now = 1_800_000_000_000
        self.saved = None
        self.send({"type": "open"})

    def send(self, action):
        self._steps += 1
        step = self._step(self.saved, action, self.now, f"{self._seed}/{self._steps}")
        self.saved, self.view = step["saved"], step["view"]
        self.effects, self.wake = step["effects"], step["wake"]

    def act(self, kind, **details):
        self.send({"type": kind, "round": self.view["round"], **details})

    def tap(self, *places, **details):
        for place in places:
            self.act("turn", place=place, **details)

    def wait(self, milliseconds):
        self.now += milliseconds
        self.act("wake")

    def move(self, first, second):
        self.tap(first, second)
        self.wait(self.wake - self.now)

    def twins(self, pair):
        return [place for place, other in enumerate(self.saved["deck"]) if other == pair]

    def strangers(self):
        return self.twins(0)[0], self.twins(1)[0]

    def places(self, mark):
        return [place for place, other in enumerate(self.view["marks"]) if other == mark]

    def win(self):
        for pair in range(8):
            if self.view["marks"][self.twins(pair)[0]] != "m":
                self.move(*self.twins(pair))


def play_from_memory(game, forget=lambda: False):
    """Win from the view alone. With nothing forgotten, this is the best strategy there is."""
    known = {}

    def look(place):
        game.tap(place)
        return symbols(game.view)[place]

    while not game.view["result"]:
        down = game.places("d")
        known = {place: known[place] for place in down if place in known and not forget()}
        fresh = [place for place in down if place not in known]
        seen = list(known.values())
        first = next((p for p in known if seen.count(known[p]) == 2), None)
        first = fresh.pop(0) if first is None else first
        known[first] = look(first)
        second = next((p for p in known if p != first and known[p] == known[first]), None)
        second = fresh[0] if second is None else second
        known[second] = look(second)
        game.wait(game.wake - game.now)
    return game.view["result"]
