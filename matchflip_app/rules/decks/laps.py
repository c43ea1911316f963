"""Boards that work through a deck, so that every pair comes up before any comes twice.

The whole part of a pair's `turn` is its lap: how often it has come up. The rest is its place in it.
"""

from __future__ import annotations

from typing import Callable

from ..chance import Chance
from ..faces import Pair
from .dealing import fair_board, grown
from .deck import FEWEST_PAIRS

__all__ = ["next_board", "turns_after"]

PLACES = 1 << 14


def next_board(
    pairs: list[Pair], turns: dict[str, float], most: int, fits: Callable[[list[Pair]], bool]
) -> list[Pair]:
    """A board from the front of the deck, which `pairs` are in order of turn."""
    waiting = _waiting(pairs, turns)
    board = fair_board(waiting, most, fits)
    # Only the end of a lap is filled up from the next one.
    if len(board) in (0, len(waiting)):
        board = grown(board or waiting[:1], pairs, most, fits)
    return board if len(board) >= FEWEST_PAIRS else fair_board(pairs, most, fits)


def turns_after(
    board: list[Pair], pairs: list[Pair], turns: dict[str, float], last_turn: float, chance: Chance
) -> dict[str, float]:
    """The turns that change once `board` is played. `last_turn` is the deck's highest."""
    waiting = [pair["id"] for pair in _waiting(pairs, turns)]
    played = [pair["id"] for pair in board]
    # A pair that goes with no other would hold up the deck.
    done = [one for one in waiting if one in played] or waiting[:1]
    ends_lap = len(done) == len(waiting)
    after = {}
    for one in done + [one for one in played if one not in done]:
        lap, share = int(turns[one]), (1 + chance.below(PLACES - 1)) / PLACES
        if one in done:
            # A pair that was added late joins the others' lap.
            after[one] = max(lap + 1, int(last_turn)) + share
        elif ends_lap:
            after[one] = lap + 1 + share
        else:
            # It only filled a board, and still has its own turn in this lap.
            after[one] = lap + share
    return after


def _waiting(pairs: list[Pair], turns: dict[str, float]) -> list[Pair]:
    return [pair for pair in pairs if int(turns[pair["id"]]) == int(turns[pairs[0]["id"]])]
