"""A theme game with a clock that a test moves by hand."""

from contextlib import contextmanager
from functools import partial

from matchflip_app.rules.games import themed
from tests.support.solo import Solo
from tests.support.views import english

THEME = "robots at the seaside"


class Themed(Solo):
    """With a model, its order is met by a built-in board, unless `delivered` is false."""

    def __init__(
        self,
        difficulty="medium",
        seed="seed",
        has_model=False,
        step=None,
        delivered=True,
        theme=THEME,
    ):
        super().__init__(seed, step or partial(themed.step, has_model=has_model))
        self.has_model = has_model
        self.act("create", theme=theme, difficulty=difficulty)
        if has_model and delivered:
            with self.hosted() as game:
                game.deliver_built_in([])

    @property
    def board(self):
        return self.saved["themed"]["board"]

    @property
    def hint(self):
        return english(self.view["hint"])

    @contextmanager
    def hosted(self):
        """The game as a host changes it."""
        game = themed.Game(self.saved, f"{self._seed}/host", self.has_model)
        yield game
        step = game.outcome(self.now)
        self.saved, self.view = step["saved"], step["view"]

    def claim_line(self):
        with self.hosted() as game:
            return game.play.claim_line()

    def miss(self, times=1):
        for _ in range(times):
            self.move(*self.strangers())

    def win(self):
        for pair in range(len(self.saved["deck"]) // 2):
            if self.view["marks"][self.twins(pair)[0]] != "m":
                self.move(*self.twins(pair))
