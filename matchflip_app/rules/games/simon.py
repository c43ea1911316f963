"""Simon Says: watch a growing sequence of pads, then repeat it."""

from __future__ import annotations

from typing import Any, TypedDict

from ..chance import Chance
from ..game import Effect, Plain, Step, read_action, restore_fields, save_fields
from ..messages import Message, Text, message

__all__ = ["PADS", "Result", "Round", "SimonView", "step"]

VERSION = 1
PADS = ("red", "yellow", "green", "purple")
CORRECT_MS = 1000
# Under three flashes a second, for players who ask for reduced motion.
CALM_GAP_MS = 350

SAVED_FIELDS = (
    "id", "number", "phase", "sequence", "pressed", "score", "playback", "since",
    "relaxed", "unranked",
)  # fmt: skip


class Playback(TypedDict):
    """What the browser plays. Each `number` is played once, with steps `gap` ms apart."""

    number: int
    pads: list[str]
    gap: int
    calm_gap: int
    lit: int


class Result(TypedDict):
    """A finished game. `unranked` is empty, or the reason why it cannot enter a ranking."""

    id: str
    score: int
    relaxed: bool
    unranked: str


class SimonView(TypedDict):
    """`record` is the score as far as it may count for a best. `sentence` is for Relaxed."""

    round: int
    phase: str
    level: int
    playback: Playback
    pressed: int
    record: int
    sentence: Text
    result: Result | None


def gap_ms(level: int) -> int:
    return max(300, 650 - 25 * level)


def lit_ms(level: int) -> int:
    return max(150, 400 - 15 * level)


def playback_ms(level: int) -> int:
    """From the start of the first flash to the end of the last."""
    return (level - 1) * gap_ms(level) + lit_ms(level)


class Round:
    def __init__(self, round_id: str, number: int) -> None:
        self.id = round_id
        self.number = number
        self.phase = "idle"
        self.sequence: list[str] = []
        self.pressed = 0
        self.score = 0
        # Counts playbacks, so that presses meant for one cannot answer the next.
        self.playback = 0
        # When the playback or the pause after a level began, or the game ended.
        self.since = 0
        self.relaxed = False
        self.unranked = ""
        self.effects: list[Effect] = []

    @classmethod
    def restore(cls, saved: Any) -> Round | None:
        """The round that `save` returned, or None for anything else."""
        restored = cls("", 0)
        is_round = restore_fields(restored, SAVED_FIELDS, VERSION, saved) and restored.id
        return restored if is_round else None

    def save(self) -> Plain:
        return save_fields(self, SAVED_FIELDS, VERSION)

    @property
    def level(self) -> int:
        return len(self.sequence)

    @property
    def in_play(self) -> bool:
        return self.phase not in ("idle", "over")

    @property
    def just_started(self) -> bool:
        return self.phase == "watch" and self.level == 1

    @property
    def deadline(self) -> int | None:
        return self.since + CORRECT_MS if self.phase == "correct" else None

    @property
    def sentence(self) -> Text:
        if not self.relaxed or self.phase not in ("watch", "turn"):
            return ""
        return message("simon.sentence", pads=[_colour(pad) for pad in self.sequence])

    def level_call(self) -> Message:
        return message(
            "simon.level", level=self.level, then=self.sentence or message("simon.watch")
        )

    def next_level(self, now: int, chance: Chance) -> None:
        self.sequence = self.sequence + [chance.choice(list(PADS))]
        self._play(now)

    def settle(self, now: int, chance: Chance) -> None:
        if self.phase == "correct" and self._has_lasted(CORRECT_MS, now):
            self.next_level(now, chance)

    def finish_watching(self, now: int) -> None:
        """The browser says when its playback ended, and is believed if it can have."""
        if self.phase == "watch" and self._has_lasted(playback_ms(self.level), now):
            self.phase = "turn"
            self._tell("go", message("simon.go"))

    def press(self, pads: Any, now: int) -> None:
        """Judge what is new in `pads`, which are all the presses since the playback.

        So a message that is lost, late or sent twice can neither drop nor double a press.
        """
        if not isinstance(pads, list) or any(pad not in PADS for pad in pads[: self.level]):
            return
        self.finish_watching(now)
        while self.phase == "turn" and self.pressed < len(pads):
            self._judge(pads[self.pressed], now)

    def repeat(self, now: int) -> None:
        """Play the level again from its start, which only a relaxed player may ask for."""
        if self.relaxed and self.phase in ("watch", "turn"):
            self._play(now)

    def relax(self) -> None:
        if self.in_play:
            self.relaxed = True
            self.unrank("relaxed")

    def unrank(self, reason: str) -> None:
        if self.in_play:
            self.unranked = self.unranked or reason

    def _play(self, now: int) -> None:
        self.phase, self.pressed, self.since = "watch", 0, now
        self.playback += 1
        self._tell("level", self.level_call())

    def _judge(self, pad: str, now: int) -> None:
        expected = self.sequence[self.pressed]
        if pad != expected:
            self.phase, self.since = "over", now
            self._tell("wrong", message("simon.wrong", pad=_colour(expected), score=self.score))
            return
        self.pressed += 1
        if self.pressed == self.level:
            self.phase, self.score, self.since = "correct", self.level, now
            self._tell("correct", message("simon.correct"))

    def _has_lasted(self, duration: int, now: int) -> bool:
        # A clock that was set back must not leave the game waiting.
        return not -CORRECT_MS <= now - self.since < duration

    def _tell(self, kind: str, say: Message) -> None:
        self.effects.append({"kind": kind, "say": say})


def _colour(pad: str) -> Message:
    return message(f"simon.colour.{pad}")


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    chance = Chance(seed)
    round_ = Round.restore(saved) or Round(chance.identifier(), 0)
    round_ = play(round_, read_action(action), now, chance)
    # The action may have made the round relaxed since its level began.
    for effect in round_.effects:
        if effect["kind"] == "level":
            effect["say"] = round_.level_call()
    return {
        "saved": round_.save(),
        "view": view(round_),
        "effects": round_.effects,
        "wake": round_.deadline,
    }


def play(round_: Round, action: Plain, now: int, chance: Chance) -> Round:
    """The round after `action`: the same one, or a new game."""
    round_.settle(now, chance)
    kind = action["type"]
    if kind == "start" and not round_.just_started:
        round_ = Round(chance.identifier(), round_.number + 1)
        round_.next_level(now, chance)
    if action.get("relaxed") is True:
        round_.relax()
    if kind == "unrank":
        round_.unrank("copied")
    elif names(action, "round", round_.number) and names(action, "playback", round_.playback):
        if kind == "watched":
            round_.finish_watching(now)
        elif kind == "press":
            round_.press(action.get("pads"), now)
        elif kind == "repeat":
            round_.repeat(now)
    return round_


def names(action: Plain, field: str, number: int) -> bool:
    """An action names the round and playback it was made in, so that a late one does nothing."""
    return type(action.get(field)) is int and action[field] == number


def result(round_: Round) -> Result | None:
    if round_.phase != "over":
        return None
    return {
        "id": round_.id,
        "score": round_.score,
        "relaxed": round_.relaxed,
        "unranked": round_.unranked,
    }


def view(round_: Round) -> SimonView:
    return {
        "round": round_.number,
        "phase": round_.phase,
        "level": round_.level,
        "playback": {
            "number": round_.playback,
            "pads": round_.sequence,
            "gap": gap_ms(round_.level),
            "calm_gap": max(CALM_GAP_MS, gap_ms(round_.level)),
            "lit": lit_ms(round_.level),
        },
        "pressed": round_.pressed,
        "record": 0 if round_.relaxed else round_.score,
        "sentence": round_.sentence,
        "result": result(round_),
    }
