"""A solo round of pairs on a board of its own, with hints."""

from __future__ import annotations

from typing import Any

from .. import solo
from ..board_view import Look
from ..boards.board import SMALL_SIZES, Board, board_name, difficulty_of
from ..boards.checks import check_hint, check_hints
from ..boards.links import write_code
from ..chance import Chance
from ..faces import Pair, emoji_name, emoji_pair
from ..game import Effect, Plain, Step
from ..messages import MessageError, message
from ..pairs import Round
from ..round_hints import Hints

__all__ = ["ThemeLook", "ThemedRound"]

SAMPLE_SIZE = 4


class ThemeLook(Look):
    """`code` is the board's link's, which holds no layout. `sample` is a few of its emoji."""

    theme: str
    difficulty: str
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
        # Addresses by emoji.
        self.pictures: dict[str, str] = dict(own.get("pictures", {}))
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
        if round_ is None:
            return None
        # The first release kept the pictures beside the order.
        return cls(round_, dict({"pictures": saved["game"].get("pictures", {})}, **saved["themed"]))

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        before = self.round
        self.round = solo.play(before, before.pair_count, action, now, chance)
        if self.round is not before:
            self.hints = Hints(self.board["hints"], self.has_model)
            self._mark_ranking()
        try:
            if action["type"] == "hint" and solo.is_meant_for(self.round, action):
                self.hints.ask(self.round, self._pairs())
                self.round.note_relaxed(action.get("relaxed") is True)
            elif not self.hints.offer(self.round, self._pairs()):
                return
        except MessageError as refusal:
            self.effects.append({"kind": "refused", "say": refusal.message})
        else:
            spoken = message("hint.spoken", hint=self.hints.showing(self.round))
            self.effects.append({"kind": "hint", "say": spoken})

    @property
    def is_untouched(self) -> bool:
        """Whether nothing has been seen or told of where the cards lie."""
        return self.round.started is None and not self.round.peeked and not self.hints.given

    def change_board(self, board: Board) -> None:
        self.board, self.code = board, write_code(board)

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
        board: Any = dict(self.board, hints=check_hints(pool[:used] + lines + pool)[: len(pool)])
        self.change_board(board)

    def outcome(self, now: int) -> Step:
        step = solo.to_step(self.round, self._pairs(), now)
        step["saved"]["themed"] = {
            "board": self.board,
            "code": self.code,
            "brought": self.brought,
            "has_model": self.has_model,
            "hints": self.hints.save(),
            "pictures": self.pictures,
        }
        step["view"]["look"] = self._look()
        step["view"]["hint"] = self.hints.showing(self.round)
        step["view"]["lights"] = step["view"]["lights"] or self.hints.lights(self.round)
        step["view"]["hints_left"] = self.hints.left
        step["view"]["pictures"] = sorted(self.pictures.values())
        step["effects"] += self.effects
        return step

    def _line_ticket(self) -> str:
        return f"{self.round.id}/{self.hints.given}"

    def _mark_ranking(self) -> None:
        if difficulty_of(self.round.pair_count) in SMALL_SIZES:
            self.round.unrank("small")
        if self.brought:
            self.round.unrank("shared")

    def _pairs(self) -> list[Pair]:
        return [
            emoji_pair(one["emoji"], emoji_name(one), self.pictures.get(one["emoji"], ""))
            for one in self.board["pairs"]
        ]

    def _look(self) -> ThemeLook:
        board = self.board
        return {
            "name": board_name(board),
            "model": board["model"],
            "colours": board["colours"],
            "back": board["back"],
            "theme": board["theme"],
            "difficulty": difficulty_of(self.round.pair_count),
            "sample": [one["emoji"] for one in board["pairs"][:SAMPLE_SIZE]],
            "code": self.code,
        }
