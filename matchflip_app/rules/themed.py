"""The theme game: a solo round on a board of its own, with hints. It makes no boards itself."""

from __future__ import annotations

from typing import Any, TypedDict

from . import solo
from .boards.board import GRIDS, Board, difficulty_of
from .boards.checks import check_board, check_hint, check_hints
from .boards.links import UNFIT, LinkError, read_code, write_code
from .chance import Chance
from .game import Effect, Plain, Step, read_action
from .hints import Hints
from .pairs import Round

VERSION = 1


class Look(TypedDict):
    """All that may be known of a board with its cards down. `code` is its link's: no layout."""

    name: str
    theme: str
    difficulty: str
    columns: int
    rows: int
    colours: list[str]
    back: str
    model: str
    surprise: bool
    code: str


class ThemedView(solo.SoloView):
    """`look` is None, and the deck empty, while no board is on the table."""

    look: Look | None
    hint: str
    hints_left: int


class Game:
    def __init__(self, saved: Any) -> None:
        own = saved.get("themed") if isinstance(saved, dict) else None
        own = own if isinstance(own, dict) and own.get("version") == VERSION else {}
        self.round = Round.restore(saved) if own.get("board") else None
        # Numbers go on from board to board, so that a late tap cannot touch the next.
        self.number: int = own.get("number", 0)
        self.board: Any = own.get("board")
        self.code: str = own.get("code", "")
        # Whether the browser brought the board, which could then be a very easy one.
        self.brought: bool = own.get("brought", True)
        self.has_model: bool = own.get("has_model", False)
        self.hints = Hints(
            self.board["hints"] if self.board else [], self.has_model, own.get("hints")
        )
        self.effects: list[Effect] = []

    @property
    def difficulty(self) -> str:
        return difficulty_of(len(self.board["pairs"]))

    def lay(self, board: Board, chance: Chance, brought: bool, has_model: bool) -> None:
        self.board, self.code = board, write_code(board)
        self.brought, self.has_model = brought, has_model
        self._start(Round.deal(len(board["pairs"]), chance, self.number + 1))
        self.effects.append({"kind": "deal", "say": board["name"] + " is ready."})

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        if action["type"] == "bring":
            self._bring(action, chance)
        elif action["type"] == "leave":
            self.round = None
        elif self.round:
            self._play(self.round, action, now, chance)

    def outcome(self, now: int) -> Step:
        own: Plain = {"version": VERSION, "number": self.number}
        if self.round is None:
            return {
                "saved": {"themed": own},
                "view": no_board(),
                "effects": self.effects,
                "wake": None,
            }
        step = solo.outcome(self.round, self.board["pairs"], now)
        own.update({"board": self.board, "code": self.code, "hints": self.hints.save()})
        own.update({"brought": self.brought, "has_model": self.has_model})
        step["saved"]["themed"] = own
        step["view"]["look"] = self._look()
        step["view"]["hint"] = self.hints.showing(self.round)
        step["view"]["hints_left"] = self.hints.left
        step["effects"] += self.effects
        return step

    def _start(self, round_: Round) -> None:
        self.round, self.number = round_, round_.number
        self.hints = Hints(self.board["hints"], self.has_model)
        if self.brought:
            round_.unrank("shared")

    def _bring(self, action: Plain, chance: Chance) -> None:
        """Lay a link's `code`, or a `board` that the browser made. A bad one changes nothing."""
        try:
            board = (
                check_board(action["board"]) if "board" in action else read_code(action.get("code"))
            )
        except LinkError as error:
            self.effects.append({"kind": "refused", "say": error.args[0]})
            return
        if board is None:
            self.effects.append({"kind": "refused", "say": UNFIT})
        else:
            self.lay(board, chance, True, False)

    def _play(self, before: Round, action: Plain, now: int, chance: Chance) -> None:
        round_ = solo.play(before, before.pair_count, action, now, chance)
        if round_ is not before:
            self._start(round_)
        pairs, columns = self.board["pairs"], GRIDS[self.difficulty][0]
        if action["type"] == "hint" and solo.is_meant_for(round_, action):
            is_given = self.hints.ask(round_, pairs, columns)
        else:
            is_given = self.hints.offer(round_, pairs, columns)
        if is_given:
            self.effects.append({"kind": "hint", "say": "Hint: " + self.hints.showing(round_)})

    def _look(self) -> Look:
        look: Any = {key: self.board[key] for key in ("name", "theme", "colours", "back", "model")}
        look["surprise"], look["code"] = self.board["surprise"], self.code
        look["difficulty"] = self.difficulty
        look["columns"], look["rows"] = GRIDS[self.difficulty]
        return look


def no_board() -> ThemedView:
    return {
        "round": 0, "deck": [], "marks": "", "turnable": 0, "held": False, "moves": 0, "matches": 0,
        "timer": {"elapsed": 0, "running": False}, "peek": False, "result": None,
        "look": None, "hint": "", "hints_left": 0,
    }  # fmt: skip


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    game = Game(saved)
    game.act(read_action(action), now, Chance(seed))
    return game.outcome(now)


# Only a host calls the rest: no action from a browser reaches them.


def begin(saved: Any, board: Board, has_model: bool, now: int, seed: str) -> Step:
    """Lay a board that the server made, and can therefore rank."""
    game = Game(saved)
    game.lay(board, Chance(seed), False, has_model)
    return game.outcome(now)


def awaited_line(saved: Any) -> str:
    """A ticket for `add_line` if the latest hint has only its pointer so far, or else ""."""
    game = Game(saved)
    latest = game.hints.latest
    return f"{game.number}/{game.hints.given}" if latest and not latest["line"] else ""


def add_line(saved: Any, ticket: str, line: str, now: int) -> Step:
    """Put a model's line before its pointer, unless the round has moved on."""
    game = Game(saved)
    if game.hints.latest and ticket == awaited_line(saved):
        game.hints.latest["line"] = check_hint(line)
    return game.outcome(now)


def swap_pool(saved: Any, lines: list[str], now: int) -> Step:
    """Take the hint lines that a model finished after play had begun."""
    game = Game(saved)
    if game.round:
        pool = check_hints(lines + game.board["hints"])[: len(game.board["hints"])]
        game.board = dict(game.board, hints=pool)
        game.code = write_code(game.board)
    return game.outcome(now)
