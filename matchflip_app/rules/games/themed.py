"""The theme game, from a typed theme to a won board.

With no model, "create" lays a built-in board at once. With one, it leaves an order, which the host
carries out and reports on through `add_pair` and `deliver`. No action reaches those two.
"""

from __future__ import annotations

from typing import Any, TypedDict

from .. import solo
from ..boards.board import DEFAULT_DIFFICULTY, PAIR_COUNTS, Board, board_name, is_difficulty
from ..boards.built_in import complete_board, swapped
from ..boards.doubts import SURPRISE, Suggestion, remark_on, suggestions_for
from ..boards.links import board_from_code
from ..boards.text import theme_refusal, tidy
from ..chance import Chance
from ..faces import Symbol, emoji_name
from ..game import Effect, Expectation, Plain, Step, read_action
from ..messages import MessageError, Text, message
from .themed_round import ThemedRound, ThemeLook

__all__ = ["EXPECTED", "SURPRISE", "Game", "Order", "ThemedView", "step"]

VERSION = 1
CANCELLED = message("theme.cancelled")
# Enough that a swap never undoes a recent one.
MOST_UNWANTED = 24
LONGEST_TAG = 8


class Order(TypedDict):
    """What the player last asked for. `ticket` is empty once a reply would be unwelcome.

    `last` is the emoji of the board that a remix follows.
    """

    ticket: str
    theme: str
    difficulty: str
    count: int
    pictures: bool
    remix: bool
    last: list[str]


class ThemedView(solo.SoloView):
    """`phase` is "landing", "loading", "playing" or "won", and the first two have no `look`.

    `pictures` is addresses to fetch ahead, in an order that says nothing of the cards. Only a
    server knows whether it `paints` any, and its public `address` for links. `nearest` goes with
    the `notice`. `cards` is the board's pairs, only while the player is choosing one to swap.
    """

    phase: str
    order: Order
    problem: Text
    notice: Text
    nearest: list[Suggestion]
    can_swap: bool
    cards: list[Symbol]
    arrived: list[Symbol]
    look: ThemeLook | None
    pictures: list[str]
    hint: Text
    hints_left: int
    paints: bool
    address: str


NO_ROUND: Plain = dict(
    solo.FRESH, round=0, columns=4, rows=4, marks="", turnable=0, peek=False,
    look=None, pictures=[], hint="", hints_left=0,
)  # fmt: skip
NO_ORDER: Plain = {
    "ticket": "", "theme": "", "difficulty": DEFAULT_DIFFICULTY, "count": 0,
    "pictures": False, "remix": False, "last": [],
}  # fmt: skip


def _drawn_as(**view: Any) -> Expectation:
    return {"needs": [], "deals": False, "view": view}


EXPECTED: dict[str, Expectation] = dict(
    solo.EXPECTED,
    restart={"needs": [], "deals": True, "view": dict(solo.FRESH, phase="playing", hint="")},
    create=_drawn_as(problem=""),
    cancel=_drawn_as(phase="landing", look=None, notice=CANCELLED, nearest=[]),
    dismiss=_drawn_as(notice=""),
    keep=_drawn_as(cards=[]),
)


class Game:
    def __init__(self, saved: Any, seed: str, has_model: bool = False) -> None:
        own = saved.get("game") if isinstance(saved, dict) else None
        own = own if isinstance(own, dict) and own.get("version") == VERSION else {}
        self.play = ThemedRound.restore(saved) if own else None
        # Numbers go on from board to board, so that a late tap cannot touch the next.
        self.number: int = own.get("number", 0)
        self.order: Plain = dict(NO_ORDER, **own.get("order", {}))
        self.arrived: list[Symbol] = list(own.get("arrived", []))
        # The model that they came from.
        self.model: str = own.get("model", "")
        self.problem: Text = own.get("problem", "")
        self.notice: Text = own.get("notice", "")
        self.nearest: list[Suggestion] = own.get("nearest", [])
        self.is_choosing: bool = own.get("is_choosing", False)
        # The emoji that were swapped off this board.
        self.unwanted: list[str] = own.get("unwanted", [])
        # The page's language at the last deal, for a model to write in.
        self.language: str = own.get("language", "")
        self._has_model = has_model
        self._chance = Chance(seed)
        self._effects: list[Effect] = []

    @property
    def is_loading(self) -> bool:
        return self.play is None and self.order["ticket"] != ""

    def act(self, action: Plain, now: int) -> None:
        kind = action["type"]
        if isinstance(action.get("language"), str):
            self.language = action["language"][:LONGEST_TAG]
        if kind == "create":
            self._create(action)
        elif kind == "hurry":
            self._hurry(action)
        elif kind == "cancel":
            self._cancel(action.get("ticket"))
        elif kind == "bring":
            self._bring(action.get("code"))
        elif kind == "leave":
            self._clear()
        elif kind == "swap":
            self._swap(action.get("emoji"))
        elif self.play:
            self.play.act(action, now, self._chance)
        if kind in ("choose", "keep", "restart"):
            self.is_choosing = kind == "choose"
        if kind in ("dismiss", "turn", "hint", "restart", "choose"):
            self.notice, self.nearest = "", []

    def add_pair(self, pair: Symbol, model: str = "") -> None:
        if self.is_loading:
            self.arrived.append(pair)
            self.model = model

    def deliver(self, board: Board, notice: Text = "") -> None:
        """Lay the board that was ordered. A late one never replaces a board in play."""
        if self.is_loading:
            self._lay(board, brought=False)
            self.notice = notice or remark_on(board)
            self.nearest = suggestions_for(board)

    def deliver_built_in(self, last: list[str]) -> None:
        """Have the generator finish the order, from the pairs that have arrived."""
        theme, difficulty = self.order["theme"], self.order["difficulty"]
        seed = self._chance.identifier()
        self.deliver(complete_board(theme, difficulty, seed, self.arrived, None, self.model, last))

    def outcome(self, now: int) -> Step:
        step: Step = {"saved": {}, "view": dict(NO_ROUND), "effects": [], "wake": None}
        phase = "loading" if self.is_loading else "landing"
        if self.play:
            step, self.number = self.play.outcome(now), self.play.round.number
            phase = "won" if self.play.round.won else "playing"
        shown: Plain = {"order": self.order, "arrived": self.arrived}
        shown.update({"problem": self.problem, "notice": self.notice, "nearest": self.nearest})
        step["saved"]["game"] = dict(shown, version=VERSION, number=self.number, model=self.model)
        can_swap = self.play is not None and self.play.is_untouched
        is_choosing = self.is_choosing and can_swap
        step["saved"]["game"].update({"is_choosing": is_choosing, "unwanted": self.unwanted})
        step["saved"]["game"]["language"] = self.language
        step["view"]["can_swap"] = can_swap
        step["view"]["cards"] = self.play.board["pairs"] if self.play and is_choosing else []
        step["view"].update(dict(shown, phase=phase, paints=False, address=""))
        step["effects"] += self._effects
        return step

    def _create(self, action: Plain) -> None:
        self.problem = theme_refusal(action.get("theme"))
        if self.problem:
            return
        theme, chosen = tidy(action["theme"]), action.get("difficulty")
        difficulty: Any = chosen if is_difficulty(chosen) else DEFAULT_DIFFICULTY
        is_same = self.order["theme"] == theme and self.order["difficulty"] == difficulty
        # A double tap is one order.
        if self.is_loading and is_same:
            return
        is_remix = action.get("remix") is True
        last = self.play.board["pairs"] if self.play and is_remix else []
        self._clear()
        self.order = {
            "ticket": self._chance.identifier(),
            "theme": theme,
            "difficulty": difficulty,
            "count": PAIR_COUNTS[difficulty],
            "pictures": bool(action.get("pictures")),
            "remix": is_remix,
            "last": [pair["emoji"] for pair in last],
        }
        if not self._has_model:
            self.deliver_built_in(self.order["last"])

    def _hurry(self, action: Plain) -> None:
        """Stop waiting for the model. The action repeats the order, which another host may hold."""
        if self.play is None:
            self._create(action)
        if self.is_loading:
            self.deliver_built_in(self.order["last"])
            self.order["ticket"] = ""

    def _cancel(self, ticket: Any) -> None:
        """With its ticket, an order is cancelled even if its board came while the line was down."""
        if self.is_loading or (ticket and ticket == self.order["ticket"]):
            self._clear()
            self.notice = CANCELLED

    def _bring(self, code: Any) -> None:
        """Lay the board of a link. A bad link costs the player nothing."""
        try:
            board = board_from_code(code)
        except MessageError as refusal:
            self.notice, self.nearest = refusal.message, []
            return
        self._clear()
        self._lay(board, brought=True)

    def _swap(self, emoji: Any) -> None:
        """The generator chooses the new pair, so a swap is no way to an easy ranked board."""
        faces = [pair["emoji"] for pair in self.play.board["pairs"]] if self.play else []
        if not (self.play and self.play.is_untouched and emoji in faces):
            return
        place = faces.index(emoji)
        self.play.change_board(swapped(self.play.board, place, self.unwanted, self._chance))
        self.unwanted = (self.unwanted + [emoji])[-MOST_UNWANTED:]
        name = emoji_name(self.play.board["pairs"][place])
        self._effects.append({"kind": "turn", "say": message("theme.swapped", name=name)})

    def _lay(self, board: Board, brought: bool) -> None:
        self.play = ThemedRound.deal(board, self.number + 1, self._chance, brought, self._has_model)
        self.arrived = []
        self._effects.append(
            {"kind": "deal", "say": message("theme.ready", name=board_name(board))}
        )

    def _clear(self) -> None:
        self.play = None
        self.order["ticket"] = self.problem = self.notice = ""
        self.arrived, self.nearest, self.unwanted = [], [], []
        self.is_choosing = False


def step(saved: Any, action: Any, now: int, seed: str, has_model: bool = False) -> Step:
    game = Game(saved, seed, has_model)
    game.act(read_action(action), now)
    return game.outcome(now)
