"""A whole board for an order: from the cache, from the models, or else from the generator."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import AsyncExitStack

from ..rules.boards.board import difficulty_of
from ..rules.boards.checks import check_board, check_model
from ..rules.boards.generator import complete_board, make_board
from .chain import Chain
from .draft import Chat, Draft
from .orders import Arrived, Event, Made, Order, Voiced
from .patience import Patience
from .shelved import Shelf, digest, found_or_leased
from .trouble import Cause
from .wire import parse_object

KEPT_SECONDS = 30 * 24 * 3600
UNNAMED_MODEL = "a model"


def board_key(order: Order) -> str:
    return f"board:1:{digest(order.theme)}:{order.pairs}:{int(order.pictures)}"


class BoardMaker:
    def __init__(self, chain: Chain, shelf: Shelf, patience: Patience, *, parallel: bool) -> None:
        self._chain = chain
        self._shelf = shelf
        self._patience = patience
        self._parallel = parallel

    async def make(self, order: Order, chat: Chat, announce: Callable[[Event], None]) -> None:
        deadline = _now() + self._patience.board
        key = board_key(order)
        async with AsyncExitStack() as stack:
            try:
                async with asyncio.timeout_at(deadline):
                    found = await (
                        self._shelf.get(key)
                        if order.remix
                        else stack.enter_async_context(
                            found_or_leased(self._shelf, key, self._patience)
                        )
                    )
            except TimeoutError:
                announce(built_in(order, Cause.LATE))
                return
            cached = _read(found)
            if cached and not order.remix:
                announce(cached)
                return
            async with Draft(
                order,
                self._chain,
                chat,
                parallel=self._parallel,
                avoid=[pair["emoji"] for pair in cached.board["pairs"]] if cached else [],
                arrived=lambda pair: announce(Arrived(pair)),
            ) as draft:
                await self._finish(order, draft, deadline, announce)

    async def _finish(
        self, order: Order, draft: Draft, deadline: float, announce: Callable[[Event], None]
    ) -> None:
        await draft.wait_for_pairs(deadline)
        if not draft.pairs:
            announce(built_in(order, draft.cause))
            return
        await draft.wait_for_back(min(deadline, _now() + self._patience.look))
        seed, was_looking = secrets.token_hex(), draft.is_looking
        made = _complete(order, draft, seed)
        was_kept = await self._keep(order, draft, made)
        announce(made)
        if was_looking:
            await draft.wait_for_hints(deadline)
            voiced = _complete(order, draft, seed)
            if not await self._keep(order, draft, voiced) and was_kept:
                await self._shelf.delete(board_key(order))
            if voiced.board["hints"] != made.board["hints"]:
                announce(Voiced(voiced.board["hints"]))

    async def _keep(self, order: Order, draft: Draft, made: Made) -> bool:
        """Cache the board, unless a failure degraded it."""
        if made.notice or not draft.has_look():
            return False
        kept = json.dumps({"board": made.board, "subjects": made.subjects}).encode()
        await self._shelf.put(board_key(order), kept, KEPT_SECONDS)
        return True


def built_in(order: Order, cause: Cause) -> Made:
    board = make_board(order.theme, difficulty_of(order.pairs), secrets.token_hex())
    return Made(board, f"{cause.value}, so this is a built-in board.")


def _complete(order: Order, draft: Draft, seed: str) -> Made:
    model = check_model(draft.model) or UNNAMED_MODEL
    difficulty = difficulty_of(order.pairs)
    board = complete_board(order.theme, difficulty, seed, draft.pairs, draft.look(), model)
    missing = order.pairs - len(draft.pairs)
    added = "one pair" if missing == 1 else f"{missing} pairs"
    cause = Cause.TOO_FEW if draft.cause is Cause.UNUSABLE else draft.cause
    notice = f"{cause.value}, so the built-in generator added {added}." if missing else ""
    return Made(board, notice, dict(draft.subjects))


def _read(kept: bytes | None) -> Made | None:
    """A board that today's checks refuse counts as not cached."""
    entry = parse_object(kept or b"")
    board = check_board(entry.get("board"))
    return Made(board, "", entry.get("subjects", {})) if board else None


def _now() -> float:
    return asyncio.get_running_loop().time()
