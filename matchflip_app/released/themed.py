"""The theme game and its hints, as released."""

# An adapter's methods differ from its base's on purpose.
# pyright: reportIncompatibleMethodOverride=false

from typing import Any

from ..rules import round_hints
from ..rules.boards.board import Board, difficulty_of
from ..rules.boards.doubts import SURPRISE
from ..rules.boards.links import write_code
from ..rules.chance import Chance
from ..rules.faces import Pair, Symbol, pairs_of
from ..rules.game import Plain, Step, read_action
from ..rules.games import themed, themed_round
from ..rules.messages import MessageError, message
from ..rules.pairs import Round
from .boards import with_full_name
from .english import english, in_english
from .shapes import SOLO, old_step, old_view, recast

PLAYING = (*SOLO, "look", "hint", "hints_left")
THEMED = (*PLAYING, "phase", "problem", "notice", "arrived")

OLD_SURPRISE = "That theme is new to the built-in generator, so this board is a surprise."
NO_ROUND = old_view(themed.NO_ROUND, PLAYING)
NO_ORDER = {field: value for field, value in themed.NO_ORDER.items() if field != "last"}


def has_seen(round_: Round, place: int) -> bool:
    return place in round_.seen or place in round_.up


def worth_pointing_from(round_: Round, last: int | None) -> int | None:
    found = round_.matched + (round_.up if round_.twins_are_up else [])
    start, size = int(round_.id[:4], 16), len(round_.deck)
    order = round_.up + round_.seen[::-1] + [(start + step) % size for step in range(size)]
    places = [place for place in order if place not in found]
    told = [] if last is None else [last, round_.twin(last)]
    return next((place for place in places if place not in told), places[0] if places else None)


def pointer(round_: Round, place: int, pairs: list[Any], columns: int) -> str:
    """In today's words, since the release's had faults of grammar."""
    twin, name = round_.twin(place), pairs_of(pairs)[round_.deck[place]]["faces"][0]["name"]
    upper, lower = sorted(card // columns + 1 for card in (place, twin))
    rows = "row" if upper == lower else "rows"
    where = {"row": upper, "upper": upper, "lower": lower}
    if not has_seen(round_, place):
        return english(message(f"hint.hiding_in_{rows}", count=1, **where))
    if has_seen(round_, twin):
        return english(message(f"hint.seen_in_{rows}", name=name, **where))
    return english(message("hint.twin", name=name, row=twin // columns + 1))


class Hints(round_hints.Hints):
    def ask(self, round_: Round, pairs: list[Symbol], columns: int) -> bool:
        self._columns = columns
        try:
            super().ask(round_, pairs_of(pairs))
        except MessageError:
            return False
        return True

    def offer(self, round_: Round, pairs: list[Symbol], columns: int) -> bool:
        self._columns = columns
        return super().offer(round_, pairs_of(pairs))

    def showing(self, round_: Round) -> str:
        return english(super().showing(round_))

    def _pointer(self, round_: Round, place: int, pairs: list[Pair]) -> str:
        return pointer(round_, place, pairs, self._columns)


class ThemedRound(themed_round.ThemedRound):
    def __init__(self, round_: Round, own: Plain) -> None:
        super().__init__(round_, own)
        recast(self.hints, Hints)

    @property
    def difficulty(self) -> str:
        return difficulty_of(self.round.pair_count)

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        recast(self.hints, round_hints.Hints)
        super().act(action, now, chance)
        recast(self.hints, Hints)
        self.effects = in_english([one for one in self.effects if one["kind"] != "refused"])

    def outcome(self, now: int) -> Step:
        step = super().outcome(now)
        return old_step(step, PLAYING, look=_look(step["view"], self.board))


class Game(themed.Game):
    def __init__(self, saved: Any, seed: str, has_model: bool = False) -> None:
        super().__init__(saved, seed, has_model)
        self._adapt_play()

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, english(value) if name in ("problem", "notice") else value)

    @property
    def pictures(self) -> dict[str, str]:
        return self.play.pictures if self.play else {}

    @pictures.setter
    def pictures(self, pictures: dict[str, str]) -> None:
        if self.play:
            self.play.pictures = pictures

    def deliver_built_in(self, last: list[str]) -> None:
        super().deliver_built_in(last)
        if self.play:
            self.play.board = with_full_name(self.play.board)
            self.play.code = write_code(self.play.board)

    def outcome(self, now: int) -> Step:
        if self.play:
            recast(self.play, themed_round.ThemedRound)
        step = super().outcome(now)
        self._adapt_play()
        step["saved"]["game"]["pictures"] = self.pictures
        look = self.play and _look(step["view"], self.play.board)
        order = {field: self.order[field] for field in NO_ORDER}
        notice = english(step["view"]["notice"]).replace(english(SURPRISE), OLD_SURPRISE)
        return old_step(step, THEMED, look=look, order=order, pictures=self.pictures, notice=notice)

    def _lay(self, board: Board, brought: bool) -> None:
        super()._lay(board, brought)
        self._adapt_play()

    def _adapt_play(self) -> None:
        if self.play:
            recast(recast(self.play, ThemedRound).hints, Hints)


def step(saved: Any, action: Any, now: int, seed: str, has_model: bool = False) -> Step:
    game = Game(saved, seed, has_model)
    game.act(read_action(action), now)
    return game.outcome(now)


def _look(view: Plain, board: Board) -> Plain:
    return view["look"] | {
        "columns": view["columns"],
        "rows": view["rows"],
        "surprise": board["surprise"],
        "labels": {pair["emoji"]: pair["label"] for pair in board["pairs"]},
    }
