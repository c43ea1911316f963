"""A solo round of pairs on a board of its own, with hints."""

from __future__ import annotations

from typing import Any, TypedDict

from .. import solo
from ..boards.board import GRIDS, Board, difficulty_of
from ..boards.checks import check_hint, check_hints
from ..boards.links import write_code
from ..chance import Chance
from ..faces import pairs_of
from ..game import Effect, Plain, Step
from ..hints import Hints
from ..pairs import Round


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
    labels: dict[str, str]
    sample: list[str]
    code: str


class ThemedRound:
    """`brought` is true if a browser brought the board, which could then be a very easy one."""

    def __init__(self, round_: Round, own: Plain) -> None:
        self.round = round_
        self.board: Any = own["board"]
        self.code: str = own["code"]
        self.brought: bool = own["brought"]
        self.has_model: bool = own["has_model"]
        self.hints = Hints(self.board["hints"], self.has_model, own["hints"])
        self.difficulty = difficulty_of(round_.pair_count)
        self.effects: list[Effect] = []
        self._mark_ranking()

    @classmethod
    def deal(
        cls, board: Board, number: int, chance: Chance, brought: bool, has_model: bool
    ) -> ThemedRound:
        own = {"board": board, "code": write_code(board), "hints": None}
        own.update({"brought": brought, "has_model": has_model})
        return cls(Round.deal(len(board["pairs"]), chance, number), own)

    @classmethod
    def restore(cls, saved: Plain) -> ThemedRound | None:
        round_ = Round.restore(saved)
        return cls(round_, saved["themed"]) if round_ else None

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        before = self.round
        self.round = solo.play(before, before.pair_count, action, now, chance)
        if self.round is not before:
            self.hints = Hints(self.board["hints"], self.has_model)
            self._mark_ranking()
        is_asked = action["type"] == "hint" and solo.is_meant_for(self.round, action)
        give = self.hints.ask if is_asked else self.hints.offer
        if give(self.round, self.board["pairs"], GRIDS[self.difficulty][0]):
            self.effects.append({"kind": "hint", "say": "Hint: " + self.hints.showing(self.round)})

    @property
    def wants_line(self) -> bool:
        """Whether the latest hint has only its pointer, and no model has been asked for more."""
        return self.hints.latest is not None and self.hints.latest["line"] is None

    def claim_line(self) -> str:
        """The ticket for one call to a model, or "". No hint gives two."""
        if self.hints.latest is None or not self.wants_line:
            return ""
        self.hints.latest["line"] = ""
        return self._line_ticket()

    def add_line(self, ticket: str, line: str) -> None:
        """Put a model's line before its pointer, unless the round has moved on."""
        if self.hints.latest and ticket == self._line_ticket():
            self.hints.latest["line"] = check_hint(line)

    def swap_pool(self, lines: list[str]) -> None:
        """Take the hint lines that a model finished after play began, in place of unused ones."""
        pool, used = self.board["hints"], self.hints.given
        self.board = dict(self.board, hints=check_hints(pool[:used] + lines + pool)[: len(pool)])
        self.code = write_code(self.board)

    def outcome(self, now: int) -> Step:
        step = solo.to_step(self.round, pairs_of(self.board["pairs"]), now)
        step["saved"]["themed"] = {
            "board": self.board,
            "code": self.code,
            "brought": self.brought,
            "has_model": self.has_model,
            "hints": self.hints.save(),
        }
        step["view"]["look"] = self._look()
        step["view"]["hint"] = self.hints.showing(self.round)
        step["view"]["hints_left"] = self.hints.left
        step["effects"] += self.effects
        return step

    def _line_ticket(self) -> str:
        return f"{self.round.id}/{self.hints.given}"

    def _mark_ranking(self) -> None:
        if self.brought:
            self.round.unrank("shared")

    def _look(self) -> Look:
        pairs = self.board["pairs"]
        look: Any = {key: self.board[key] for key in ("name", "theme", "colours", "back", "model")}
        look["surprise"], look["code"] = self.board["surprise"], self.code
        look["difficulty"] = self.difficulty
        look["columns"], look["rows"] = GRIDS[self.difficulty]
        look["labels"] = {pair["emoji"]: pair["label"] for pair in pairs}
        look["sample"] = [pair["emoji"] for pair in pairs[:4]]
        return look
