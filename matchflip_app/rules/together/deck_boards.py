"""A table's boards from a player's own deck.

Such a board has a `deck`, which says where the next one comes from.
"""

from __future__ import annotations

from typing import Any, TypedDict

from ..boards.board import PAIR_COUNTS
from ..chance import Chance
from ..decks.dealing import MOST_ON_BOARD, distinct_few, fits_face_down
from ..decks.deck import FEWEST_PAIRS, ON_DEVICE, playable
from ..decks.laps import next_board, turns_after
from ..decks.records import records_in
from ..game import Plain
from ..messages import Text, message
from .board_choice import chosen_difficulty

__all__ = ["NO_DECK", "Dealt", "TableDeck", "deal_from", "deck_board_in"]


class TableDeck(TypedDict):
    """`id` is the library's, or an upload's code. `turns` move the deck on past this board."""

    id: str
    difficulty: str
    turns: dict[str, float]


class Dealt(TypedDict):
    """With no `board` and no `problem`, the next part of the deck is wanted, after those `kept`."""

    board: Plain | None
    problem: Text
    kept: list[Any]


NO_DECK: TableDeck = {"id": "", "difficulty": "", "turns": {}}


def deal_from(
    deck: Plain, choice: Plain, shelf: Plain, seed: str, media_at: str = ON_DEVICE
) -> Dealt:
    """The next board of `deck`, at the `difficulty` that `choice` has.

    `shelf` has `records` in order of turn, whether there are `more`, and the deck's `last_turn`.
    """
    records, difficulty = records_in(shelf.get("records")), chosen_difficulty(choice)
    pairs = [playable(record, deck["languages"], media_at) for record in records]
    turns = {record["id"]: record["turn"] for record in records}
    if board := next_board(pairs, turns, PAIR_COUNTS[difficulty], fits_face_down):
        after = turns_after(board, pairs, turns, shelf.get("last_turn") or 0, Chance(seed))
        source: TableDeck = {"id": deck["id"], "difficulty": difficulty, "turns": after}
        look = {"name": deck["name"], "model": deck.get("model", "")}
        return {"board": dict(look, pairs=board, deck=source), "problem": "", "kept": []}
    few = [pair["id"] for pair in distinct_few(pairs)]
    problem = (
        message("deck_play.too_few") if len(pairs) < FEWEST_PAIRS else message("deck_play.unfair")
    )
    return {
        "board": None,
        "problem": "" if shelf.get("more") else problem,
        "kept": [record for record in records if record["id"] in few],
    }


def deck_board_in(action: Plain) -> Plain | None:
    """The `board` that a page had dealt from its library for this action, if it has one."""
    board: Any = action.get("board")
    is_board = isinstance(board, dict) and "deck" in board and isinstance(board.get("pairs"), list)
    return board if is_board and FEWEST_PAIRS <= len(board["pairs"]) <= MOST_ON_BOARD else None
