"""Lights on cards: a letter for each card, as marks have, or no letters while none is lit."""

from __future__ import annotations

from .pairs import Round

__all__ = ["CARD", "ROW", "WRONG", "lights_on", "nudge"]

# This very card; one of a row in which to look; a card that should not have been turned.
CARD, ROW, WRONG, UNLIT = "c", "r", "x", "-"
MISSES_BEFORE_NUDGE = 2


def lights_on(round_: Round, lit: dict[int, str]) -> str:
    return "".join([lit.get(place, UNLIT) for place in range(len(round_.deck))]) if lit else ""


def nudge(round_: Round) -> str:
    """For a relaxed player who keeps missing: the twin of the card that is up, if it was seen."""
    is_stuck = round_.relaxed and round_.astray >= MISSES_BEFORE_NUDGE
    if not is_stuck or len(round_.up) != 1 or round_.paused or round_.peeking:
        return ""
    twin = round_.twin(round_.up[0])
    return lights_on(round_, {twin: CARD} if twin in round_.seen else {})
