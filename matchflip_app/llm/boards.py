"""A whole board for a spec: from the cache, from the models, or else from the generator."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import AsyncExitStack

from ..rules.boards.built_in import complete_board, make_board
from ..rules.boards.checks import check_board
from ..rules.messages import message
from .cache import Shelf, digest, found_or_leased
from .chain import Chain
from .draft import Chat, Draft
from .errors import Cause
from .events import Event, LateHints, Made
from .inputs import BoardSpec
from .reply_body import parse_object
from .timeouts import Timeouts

KEPT_SECONDS = 30 * 24 * 3600


def board_key(spec: BoardSpec) -> str:
    key = f"board:1:{digest(spec.theme)}:{spec.pairs}:{int(spec.pictures)}"
    return f"{key}:{spec.language}" if spec.language else key


class BoardMaker:
    def __init__(self, chain: Chain, shelf: Shelf, timeouts: Timeouts, *, parallel: bool) -> None:
        self._chain = chain
        self._shelf = shelf
        self._timeouts = timeouts
        self._parallel = parallel

    async def make(self, spec: BoardSpec, chat: Chat, announce: Callable[[Event], None]) -> None:
        deadline = _now() + self._timeouts.board
        key = board_key(spec)
        async with AsyncExitStack() as stack:
            try:
                async with asyncio.timeout_at(deadline):
                    found = await (
                        self._shelf.get(key)
                        if spec.remix
                        else stack.enter_async_context(
                            found_or_leased(self._shelf, key, self._timeouts)
                        )
                    )
            except TimeoutError:
                announce(built_in(spec, Cause.LATE))
                return
            cached = _read(found)
            if cached and not spec.remix:
                announce(cached)
                return
            async with Draft(
                spec,
                self._chain,
                chat,
                parallel=self._parallel,
                avoid=list(spec.last) or _emoji_of(cached),
                arrived=announce,
            ) as draft:
                await self._finish(spec, draft, deadline, announce)

    async def _finish(
        self, spec: BoardSpec, draft: Draft, deadline: float, announce: Callable[[Event], None]
    ) -> None:
        await draft.wait_for_pairs(deadline)
        if not draft.pairs:
            announce(built_in(spec, draft.cause))
            return
        await draft.wait_for_back(min(deadline, _now() + self._timeouts.look))
        seed, was_looking = secrets.token_hex(), draft.is_looking
        made = _complete(spec, draft, seed)
        was_kept = await self._keep(spec, draft, made)
        announce(made)
        if was_looking:
            await draft.wait_for_hints(deadline)
            voiced = _complete(spec, draft, seed)
            if not await self._keep(spec, draft, voiced) and was_kept:
                await self._shelf.delete(board_key(spec))
            if voiced.board["hints"] != made.board["hints"]:
                announce(LateHints(voiced.board["hints"]))

    async def _keep(self, spec: BoardSpec, draft: Draft, made: Made) -> bool:
        """Cache the board, unless a failure degraded it."""
        if made.notice or not draft.has_look():
            return False
        kept = json.dumps({"board": made.board, "subjects": made.subjects}).encode()
        await self._shelf.put(board_key(spec), kept, KEPT_SECONDS)
        return True


def built_in(spec: BoardSpec, cause: Cause) -> Made:
    board = make_board(spec.theme, spec.difficulty, secrets.token_hex(), list(spec.last))
    return Made(board, message("model.built_in", cause=cause.message))


def _complete(spec: BoardSpec, draft: Draft, seed: str) -> Made:
    board = complete_board(
        spec.theme, spec.difficulty, seed, draft.pairs, draft.look(), draft.model, list(spec.last)
    )
    missing = spec.pairs - len(draft.pairs)
    cause = Cause.TOO_FEW if draft.cause is Cause.UNUSABLE else draft.cause
    notice = message("model.topped_up", cause=cause.message, count=missing) if missing else ""
    return Made(board, notice, dict(draft.subjects))


def _read(kept: bytes | None) -> Made | None:
    """A board that today's checks refuse counts as not cached."""
    entry = parse_object(kept or b"")
    board = check_board(entry.get("board"))
    return Made(board, "", entry.get("subjects", {})) if board else None


def _emoji_of(made: Made | None) -> list[str]:
    return [pair["emoji"] for pair in made.board["pairs"]] if made else []


def _now() -> float:
    return asyncio.get_running_loop().time()
