"""A room's boards from an uploaded deck. The room holds one board, and never the deck."""

import asyncio
import random
import secrets

from ..rules.decks.deck import Deck
from ..rules.game import Plain
from ..rules.messages import message
from ..rules.together.deck_boards import Dealt, TableDeck, deal_from
from ..services.decks import media_at, shared_decks
from ..store.database import DatabaseDownError
from .admission import FieldError

__all__ = ["first_board", "rematch_board"]

# A page takes 3 s of silence for a lost connection.
PATIENCE_SECONDS = 2

UNAVAILABLE = message("together.deck_unavailable")
GONE = message("together.deck_gone")
SAME_PAIRS = message("together.same_pairs")


async def first_board(code: str, difficulty: str) -> Plain:
    """Raises `FieldError`."""
    return await _board({"id": code, "difficulty": difficulty, "turns": {}})


async def rematch_board(board: Plain) -> Plain:
    """The deck's next pairs or, while it cannot be read, the same ones."""
    try:
        return await _board(board["deck"])
    except FieldError:
        return board | {"remark": SAME_PAIRS}


async def _board(last: TableDeck) -> Plain:
    try:
        deck = await asyncio.wait_for(shared_decks().get(last["id"]), PATIENCE_SECONDS)
    except (DatabaseDownError, TimeoutError):
        raise FieldError("deck", UNAVAILABLE) from None
    if deck is None:
        raise FieldError("deck", GONE)
    dealt = await asyncio.to_thread(_deal, deck, last)
    if (board := dealt["board"]) is None:
        raise FieldError("deck", dealt["problem"])
    board["deck"]["turns"] = last["turns"] | board["deck"]["turns"]
    return board


def _deal(deck: Deck, last: TableDeck) -> Dealt:
    """Only pairs that have come up have a turn stored. The rest are shuffled anew."""
    records = [
        {**pair, "turn": last["turns"].get(pair["id"], random.random())} for pair in deck["pairs"]
    ]
    records.sort(key=lambda record: record["turn"])
    shelf = {"records": records, "last_turn": records[-1]["turn"]}
    code = last["id"]
    return deal_from({**deck, "id": code}, dict(last), shelf, secrets.token_hex(), media_at(code))
