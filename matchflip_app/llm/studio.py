"""All that a State asks of a model: a board with its pictures, or a line for a hint."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from ..rules.boards.board import Board
from ..rules.boards.checks import check_hint
from ..rules.boards.text import tidy
from .boards import BoardMaker, board_key, built_in
from .budget import PICTURES, WORDS, Budget, RateLimits
from .chain import Chain, Try
from .flights import Flights
from .orders import Event, Made, Order, Progress, Visitor
from .patience import Patience
from .pictures import Painter
from .prompts import Prompt, hint_prompt
from .repair import Reply
from .service import Endpoint, Service
from .shelved import Shelf
from .trouble import Cause, ModelError
from .wire import Words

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
    patience: Patience = field(default_factory=Patience)


class Studio:
    def __init__(self, setup: Setup, shelf: Shelf, limits: RateLimits) -> None:
        self.service = Service(setup.endpoint, setup.patience)
        self.chain = Chain(self.service, setup.models)
        self._patience = setup.patience
        self._budget = Budget(limits, shelf, setup.daily_calls)
        self._boards = BoardMaker(self.chain, shelf, setup.patience, parallel=setup.parallel)
        self._painter = None
        if setup.image_model:
            self._painter = Painter(self.service, setup.image_model, shelf, setup.patience)
        self._flights: Flights[Event] = Flights()

    @property
    def paints(self) -> bool:
        return self._painter is not None

    def make(
        self, order: Order, visitor: Visitor
    ) -> AbstractAsyncContextManager[AsyncGenerator[Event]]:
        """Pairs as they arrive, exactly one `Made`, and then perhaps hints and pictures.

        Leaving the block ends the requests, unless another player waits for the same board.
        """
        order = replace(order, pictures=order.pictures and self.paints)
        return aclosing(self._events(order, visitor))

    async def hint(self, theme: str, board: Board, progress: Progress, visitor: Visitor) -> str:
        """A new line in the theme's voice, or "". It never costs more than one call."""
        prompt = hint_prompt(theme, [pair["label"] for pair in board["pairs"]], progress)
        reply = Reply()

        async def ask(attempt: Try) -> None:
            await self._chat(visitor, attempt, prompt, lambda words: reply.feed(words.text))

        # The line may have come in whole before a failure.
        with suppress(ModelError, TimeoutError):
            async with asyncio.timeout(self._patience.hint):
                await self.chain.walk(ask, once=True)
        line = check_hint(reply.text("hint"))
        return "" if line in progress.said or NAMES_A_PLACE.search(line) else line

    async def _events(self, order: Order, visitor: Visitor) -> AsyncGenerator[Event]:
        made = None
        make = partial(self._boards.make, order, partial(self._chat, visitor))
        try:
            key = object() if order.remix else board_key(order)
            async with aclosing(self._flights.follow(key, make)) as events:
                async for event in events:
                    if isinstance(event, Made):
                        # The board may have been made for another player's spelling.
                        board: Board = {**event.board, "theme": tidy(order.theme)}
                        event = made = replace(event, board=board)
                    yield event
            if made and made.board["model"] and order.pictures and self._painter:
                pay = partial(self._budget.spend, visitor, PICTURES)
                paint = partial(self._painter.paint, made, pay)
                key = (board_key(order), *(pair["emoji"] for pair in made.board["pairs"]))
                async with aclosing(self._flights.follow(key, paint)) as pictures:
                    async for event in pictures:
                        yield event
        except Exception:
            log.exception("Making a board broke.")
            if not made:
                yield built_in(order, Cause.BROKEN)

    async def _chat(
        self, visitor: Visitor, attempt: Try, prompt: Prompt, hear: Callable[[Words], object]
    ) -> None:
        await self._budget.spend(visitor, WORDS)
        if attempt.second:
            prompt = prompt.with_room_to_reason()
        await self.service.chat(attempt.model, prompt, hear, shaped=attempt.shaped)
