"""The theme game, from a typed theme to a won board.

With no model, "create" lays a built-in board at once. With one, it leaves an order, which the host
carries out and reports on through `add_pair` and `deliver`. No action reaches those two.
"""

from __future__ import annotations

from typing import Any, TypedDict

from ..boards.board import DEFAULT_DIFFICULTY, PAIR_COUNTS, Board, is_difficulty
from ..boards.generator import make_board
from ..boards.links import LinkError, read_code
from ..boards.text import theme_problem, tidy
from ..chance import Chance
from ..faces import Symbol as Pair
from ..game import Effect, Plain, Step, read_action
from ..solo import SoloView
from .themed_round import Look, ThemedRound

VERSION = 1
CANCELLED = "You cancelled that board."
SURPRISE = "That theme is new to the built-in generator, so this board is a surprise."


class Order(TypedDict):
    """What the player last asked for. `ticket` is empty once a reply would be unwelcome."""

    ticket: str
    theme: str
    difficulty: str
    count: int
    pictures: bool
    remix: bool


class ThemedView(SoloView):
    """`phase` is "landing", "loading", "playing" or "won", and the first two have no `look`."""

    phase: str
    order: Order
    problem: str
    notice: str
    arrived: list[Pair]
    look: Look | None
    pictures: dict[str, str]
    hint: str
    hints_left: int


NO_ROUND: Plain = {
    "round": 0, "columns": 4, "rows": 4, "faces": {}, "paused": False,
    "marks": "", "turnable": 0, "held": False, "moves": 0, "matches": 0,
    "timer": {"elapsed": 0, "running": False}, "peek": False, "result": None,
    "look": None, "hint": "", "hints_left": 0,
}  # fmt: skip
NO_ORDER: Order = {
    "ticket": "", "theme": "", "difficulty": DEFAULT_DIFFICULTY, "count": 0,
    "pictures": False, "remix": False,
}  # fmt: skip


class Game:
    def __init__(self, saved: Any, seed: str, has_model: bool = False) -> None:
        own = saved.get("game") if isinstance(saved, dict) else None
        own = own if isinstance(own, dict) and own.get("version") == VERSION else {}
        self.play = ThemedRound.restore(saved) if own else None
        # Numbers go on from board to board, so that a late tap cannot touch the next.
        self.number: int = own.get("number", 0)
        self.order: Order = own.get("order", NO_ORDER).copy()
        self.arrived: list[Pair] = list(own.get("arrived", []))
        self.pictures: dict[str, str] = dict(own.get("pictures", {}))
        self.problem: str = own.get("problem", "")
        self.notice: str = own.get("notice", "")
        self._has_model = has_model
        self._chance = Chance(seed)
        self._effects: list[Effect] = []

    @property
    def is_loading(self) -> bool:
        return self.play is None and self.order["ticket"] != ""

    def act(self, action: Plain, now: int) -> None:
        kind = action["type"]
        if kind == "create":
            self._create(action)
        elif kind == "bring":
            self._bring(action.get("code"))
        elif kind == "leave":
            self._clear()
        elif kind == "cancel" and self.is_loading:
            self._clear()
            self.notice = CANCELLED
        elif self.play:
            self.play.act(action, now, self._chance)
        if kind in ("dismiss", "turn", "hint", "restart"):
            self.notice = ""

    def add_pair(self, pair: Pair) -> None:
        if self.is_loading:
            self.arrived.append(pair)

    def deliver(self, board: Board, notice: str = "") -> None:
        """Lay the board that was ordered. A late one never replaces a board in play."""
        if self.is_loading:
            self._lay(board, brought=False)
            self.notice = notice or (SURPRISE if board["surprise"] else "")

    def deliver_built_in(self, last: list[str]) -> None:
        theme, difficulty = self.order["theme"], self.order["difficulty"]
        self.deliver(make_board(theme, difficulty, self._chance.identifier(), last))

    def outcome(self, now: int) -> Step:
        step: Step = {"saved": {}, "view": dict(NO_ROUND), "effects": [], "wake": None}
        phase = "loading" if self.is_loading else "landing"
        if self.play:
            step, self.number = self.play.outcome(now), self.play.round.number
            phase = "won" if self.play.round.won else "playing"
        shown: Plain = {"order": self.order, "arrived": self.arrived, "pictures": self.pictures}
        shown.update({"problem": self.problem, "notice": self.notice})
        step["saved"]["game"] = dict(shown, version=VERSION, number=self.number)
        step["view"].update(dict(shown, phase=phase))
        step["effects"] += self._effects
        return step

    def _create(self, action: Plain) -> None:
        self.problem = theme_problem(action.get("theme"))
        if self.problem:
            return
        theme, chosen = tidy(action["theme"]), action.get("difficulty")
        difficulty: Any = chosen if is_difficulty(chosen) else DEFAULT_DIFFICULTY
        # A double tap is one order.
        if self.is_loading and [theme, difficulty] == [
            self.order["theme"],
            self.order["difficulty"],
        ]:
            return
        is_remix = action.get("remix") is True
        last = (
            [pair["emoji"] for pair in self.play.board["pairs"]] if self.play and is_remix else []
        )
        self._clear()
        self.order = {
            "ticket": self._chance.identifier(),
            "theme": theme,
            "difficulty": difficulty,
            "count": PAIR_COUNTS[difficulty],
            "pictures": bool(action.get("pictures")),
            "remix": is_remix,
        }
        if not self._has_model:
            self.deliver_built_in(last)

    def _bring(self, code: Any) -> None:
        """Lay the board of a link. A bad link costs the player nothing."""
        try:
            board = read_code(code)
        except LinkError as error:
            self.notice = error.args[0]
            return
        self._clear()
        self._lay(board, brought=True)

    def _lay(self, board: Board, brought: bool) -> None:
        self.play = ThemedRound.deal(board, self.number + 1, self._chance, brought, self._has_model)
        self.arrived = []
        self._effects.append({"kind": "deal", "say": board["name"] + " is ready."})

    def _clear(self) -> None:
        self.play = None
        self.order["ticket"] = self.problem = self.notice = ""
        self.arrived, self.pictures = [], {}


def step(saved: Any, action: Any, now: int, seed: str, has_model: bool = False) -> Step:
    game = Game(saved, seed, has_model)
    game.act(read_action(action), now)
    return game.outcome(now)
