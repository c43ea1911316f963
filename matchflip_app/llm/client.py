"""All that a State asks of a model: a board with its pictures, a line for a hint, or a deck."""

import asyncio
import logging
import math
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from ..rules.boards.board import Board
from ..rules.boards.checks import check_hint
from ..rules.boards.text import tidy
from ..rules.decks.deck import Deck
from .boards import BoardMaker, board_key, built_in
from .budget import CANCELS, PICTURES, WORDS, Budget, RateLimits
from .cache import Shelf
from .chain import Chain, Try
from .decks import draft_deck
from .errors import Cause, ModelError
from .events import Arrived, Event, Made
from .inputs import BoardSpec, RoundSoFar, Visitor
from .pictures import Painter
from .prompts import SIDES, Prompt, hint_prompt
from .repair import Reply
from .reply_body import Words
from .service import Endpoint, Service
from .shared_work import SharedWork
from .timeouts import Timeouts

__all__ = ["ModelClient", "Setup"]

log = logging.getLogger("matchflip.models")

# Only the rules know where a card is.
NAMES_A_PLACE = re.compile(r"\b(rows?|columns?|corners?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Setup:
    """With no `models`, the chain is read from the service."""

    endpoint: Endpoint
    models: list[str] = field(default_factory=list)
    image_model: str = ""
    parallel: bool = True
    daily_calls: int = 200
    timeouts: Timeouts = field(default_factory=Timeouts)
    classes_per_address: float = 1


class ModelClient:
    def __init__(self, setup: Setup, shelf: Shelf, limits: RateLimits) -> None:
        self.service = Service(setup.endpoint, setup.timeouts)
        self.chain = Chain(self.service, setup.models)
        self._timeouts = setup.timeouts
        self._calls_a_board = 1 + len(SIDES) if setup.parallel else 1
        self._budget = Budget(limits, shelf, setup.daily_calls, setup.classes_per_address)
        self._boards = BoardMaker(self.chain, shelf, setup.timeouts, parallel=setup.parallel)
        self._painter = None
        if setup.image_model:
            self._painter = Painter(self.service, setup.image_model, shelf, setup.timeouts)
        self._shared: SharedWork[Event] = SharedWork()

    @property
    def paints(self) -> bool:
        return self._painter is not None

    def make(
        self, spec: BoardSpec, visitor: Visitor
    ) -> AbstractAsyncContextManager[AsyncGenerator[Event]]:
        """Pairs as they arrive, exactly one `Made`, and then perhaps hints and pictures.

        Leaving the block ends the requests, unless another player waits for the same board.
        """
        spec = replace(spec, pictures=spec.pictures and self.paints)
        return aclosing(self._events(spec, visitor))

    async def hint(self, theme: str, board: Board, progress: RoundSoFar, visitor: Visitor) -> str:
        """A new line in the theme's voice, or "". It never costs more than one call."""
        prompt = hint_prompt(theme, [pair["label"] for pair in board["pairs"]], progress)
        reply = Reply()

        async def ask(attempt: Try) -> None:
            async with self._budget.call(visitor, WORDS):
                await self._chat(attempt, prompt, lambda words: reply.feed(words.text))

        # The line may have come in whole before a failure.
        with suppress(ModelError, TimeoutError):
            async with asyncio.timeout(self._timeouts.hint):
                await self.chain.walk(ask, once=True)
        line = check_hint(reply.text("hint"))
        if not line or line in progress.said or NAMES_A_PLACE.search(line):
            return ""
        await self._budget.charge(visitor, WORDS)
        return line

    async def deck(self, topic: str, visitor: Visitor, language: str = "") -> Deck:
        """A draft, for which the visitor pays one call. Raises `ModelError`."""

        async def chat(attempt: Try, prompt: Prompt, hear: Callable[[Words], None]) -> None:
            async with self._budget.call(visitor, WORDS, CANCELS):
                await self._chat(attempt, prompt, hear)

        try:
            deck = await draft_deck(topic, self.chain, chat, self._timeouts.board, language)
        except asyncio.CancelledError:
            await self._budget.charge(visitor, CANCELS)
            raise
        await self._budget.charge(visitor, WORDS)
        return deck

    async def _events(self, spec: BoardSpec, visitor: Visitor) -> AsyncGenerator[Event]:
        made = None
        make = partial(self._make_board, spec, visitor)
        try:
            key = object() if spec.remix else board_key(spec)
            async with aclosing(self._shared.follow(key, make)) as events:
                async for event in events:
                    if isinstance(event, Made):
                        # The board may have been made for another player's spelling.
                        board: Board = {**event.board, "theme": tidy(spec.theme)}
                        event = made = replace(event, board=board)
                    yield event
            if made and made.board["model"] and spec.pictures and self._painter:
                pay = partial(self._paid_picture, visitor)
                paint = partial(self._painter.paint, made, pay)
                key = (board_key(spec), *(pair["emoji"] for pair in made.board["pairs"]))
                async with aclosing(self._shared.follow(key, paint)) as pictures:
                    async for event in pictures:
                        yield event
        except Exception:
            log.exception("Making a board broke.")
            if not made:
                yield built_in(spec, Cause.BROKEN)

    async def _make_board(
        self, spec: BoardSpec, visitor: Visitor, announce: Callable[[Event], None]
    ) -> None:
        """The visitor pays for the model's part of a finished board, however many tries it took."""
        has_called, arrived, is_made = False, 0, False

        async def chat(attempt: Try, prompt: Prompt, hear: Callable[[Words], None]) -> None:
            nonlocal has_called
            async with self._budget.call(visitor, WORDS, CANCELS):
                has_called = True
                await self._chat(attempt, prompt, hear)

        def count(event: Event) -> None:
            nonlocal arrived, is_made
            arrived += isinstance(event, Arrived)
            is_made |= isinstance(event, Made)
            announce(event)

        try:
            await self._boards.make(spec, chat, count)
        finally:
            if is_made:
                calls = math.ceil(self._calls_a_board * arrived / spec.pairs)
                await self._budget.charge(visitor, WORDS, calls)
            elif has_called:
                await self._budget.charge(visitor, CANCELS)

    @asynccontextmanager
    async def _paid_picture(self, visitor: Visitor) -> AsyncGenerator[None]:
        async with self._budget.call(visitor, PICTURES):
            yield
        await self._budget.charge(visitor, PICTURES)

    async def _chat(self, attempt: Try, prompt: Prompt, hear: Callable[[Words], object]) -> None:
        if attempt.second:
            prompt = prompt.with_room_to_reason()
        await self.service.chat(
            attempt.model, prompt, hear, shaped=attempt.shaped, is_last=attempt.is_last
        )
