"""A host for Simon's entry point, with a clock that a test moves by hand."""

from matchflip_app.rules.games import simon
from tests.support.solo import Solo


class Simon(Solo):
    def __init__(self, seed="seed", step=simon.step):
        super().__init__(seed, step)

    @property
    def pads(self):
        return self.view["playback"]["pads"]

    def act(self, kind, **details):
        super().act(kind, **{"playback": self.view["playback"]["number"], **details})

    def watch(self):
        self.wait(simon.playback_ms(self.view["level"]))
        self.act("watched")

    def complete(self, levels):
        for _ in range(levels):
            self.watch()
            self.act("press", pads=self.pads)
            self.wait(simon.CORRECT_MS)

    def lose(self):
        self.watch()
        self.act("press", pads=[other_than(self.pads[0])])


def other_than(pad):
    return next(other for other in simon.PADS if other != pad)
