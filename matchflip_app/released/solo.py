"""The classic game, the daily and Simon, as released."""

from typing import Any

from ..rules import board_view as today
from ..rules import solo
from ..rules.chance import Chance
from ..rules.faces import Symbol, pairs_of
from ..rules.game import Effect, Plain, Step, read_action
from ..rules.games import classic, daily, simon
from ..rules.messages import Message
from ..rules.pairs import Round
from .english import english, in_english
from .shapes import BOARD, SOLO, labels, old_step, old_view, recast

DAILY = (*SOLO, "date", "ranked", "first", "next_board", "first_id", "share")

CLASSIC_LABELS = {pair["id"]: english(pair["faces"][0]["name"]) for pair in classic.PAIRS}
CLASSIC_PAIRS = [Symbol(emoji=emoji, label=label) for emoji, label in CLASSIC_LABELS.items()]


def board_view(round_: Round, pairs: list[Symbol]) -> Plain:
    return old_view(today.board_view(round_, pairs_of(pairs)), BOARD)


def board_effects(round_: Round, pairs: list[Symbol]) -> list[Effect]:
    return outcome(round_, pairs, 0)["effects"]


def outcome(round_: Round, pairs: list[Symbol], now: int) -> Step:
    return old_step(solo.to_step(round_, pairs_of(pairs), now), SOLO)


def classic_step(saved: Any, action: Any, now: int, seed: str) -> Step:
    return old_step(classic.step(saved, action, now, seed), SOLO)


BLANK_DAILY = classic_step(None, None, 0, "")["view"] | {
    "date": "", "name": "", "colours": [], "back": "", "labels": {}, "ranked": True, "first": "",
    "first_id": "", "asking": False, "next_board": 0, "share": "", "apart": False, "address": "",
    "peek": False,
}  # fmt: skip


class DailyTable(daily.DailyTable):
    """`asking` is true or false, and each of the `firsts` has its `share` text."""

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, bool(value) if name == "asking" else value)

    def act(self, action: Plain, now: int, chance: Chance) -> None:
        if action["type"] == "give up" and self.asking and solo.is_meant_for(self.round, action):
            self.deal(now, chance)
        elif action["type"] != "ask to restart":
            super().act(action, now, chance)
        elif self.at_stake:
            self.asking = "restart"

    def _keep_record(self) -> None:
        super()._keep_record()
        _write_shares(self.firsts)


def daily_step(saved: Any, action: Any, now: int, seed: str) -> Step:
    action = read_action(action)
    if action["type"] == "ask to restart" and (table := DailyTable.restore(saved)):
        table.settle(now)
        action = action | {"type": "restart" if table.at_stake else "wake"}
    step = daily.step(saved, action, now, seed)
    view, asking = step["view"], bool(step["view"]["asking"])
    step["saved"]["asking"] = asking
    _write_shares(step["saved"]["firsts"])
    look = {field: view["look"][field] for field in ("name", "colours", "back")}
    may_peek = view["peek"] and not view["ranked"]
    return old_step(step, DAILY, **look, labels=labels(view), asking=asking, peek=may_peek)


def _write_shares(firsts: dict[str, daily.First]) -> None:
    for day, first in firsts.items():
        if "trail" in first:
            finish = first["finish"]
            share = finish and daily.share_message(int(day), finish, first["trail"])
            firsts[day] = {"finish": finish, "share": english(share)}


class SimonRound(simon.Round):
    @property
    def sentence(self) -> str:
        return english(super().sentence)

    def _tell(self, kind: str, say: Message) -> None:
        said = f"Level {self.level}." if kind == "level" else english(say)
        self.effects.append({"kind": kind, "say": said})


def simon_play(round_: simon.Round, action: Plain, now: int, chance: Chance) -> SimonRound:
    played = recast(simon.play(round_, action, now, chance), SimonRound)
    played.effects = in_english(played.effects)
    return played
