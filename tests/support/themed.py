"""A theme round with a clock that a test moves by hand."""

from matchflip_app.rules import themed
from matchflip_app.rules.boards.generator import make_board
from tests.support.solo import Solo


class Themed(Solo):
    def __init__(self, difficulty="medium", seed="seed", has_model=False, step=themed.step):
        super().__init__(seed, step)
        self.board = make_board("robots at the seaside", difficulty, seed)
        self.take(themed.begin(self.saved, self.board, has_model, self.now, seed))

    def take(self, step):
        self.saved, self.view = step["saved"], step["view"]
        self.effects, self.wake = step["effects"], step["wake"]

    def miss(self, times=1):
        for _ in range(times):
            self.move(*self.strangers())

    def win(self):
        for pair in range(len(self.saved["deck"]) // 2):
            if self.view["marks"][self.twins(pair)[0]] != "m":
                self.move(*self.twins(pair))
