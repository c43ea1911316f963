"""The model client as released: a spec was an `order`, timeouts were `patience`."""

# An adapter's methods differ from its base's on purpose.
# pyright: reportIncompatibleMethodOverride=false

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..llm import boards, budget, cache, client, draft, pictures, prompts, service
from ..llm.chain import Chain
from ..llm.errors import Cause
from ..llm.events import Event, Made
from ..llm.inputs import BoardSpec, Visitor
from ..llm.timeouts import Timeouts
from ..rules.faces import Symbol
from .boards import with_full_name
from .english import english

News = TypeVar("News", bound=Event)
Announce = Callable[[Event], None]

UNNAMED_MODEL = "a model"


@dataclass(frozen=True)
class Patience(Timeouts):
    """A `silence` that was chosen covers a model's loading too."""

    loading: float = field(init=False, default=Timeouts.loading)

    def __post_init__(self) -> None:
        if self.silence != Timeouts.silence:
            object.__setattr__(self, "loading", self.silence)


@dataclass(frozen=True)
class Setup(client.Setup):
    timeouts: Timeouts = field(init=False)
    patience: Timeouts = field(default_factory=Patience)

    def __post_init__(self) -> None:
        object.__setattr__(self, "timeouts", self.patience)


def old_event(event: News) -> News:
    if not isinstance(event, Made):
        return event
    board = with_full_name(event.board)
    if board["model"] == draft.UNNAMED_MODEL:
        board["model"] = UNNAMED_MODEL
    return replace(event, board=board, notice=english(event.notice))


def board_key(order: BoardSpec) -> str:
    return boards.board_key(order)


def built_in(order: BoardSpec, cause: Cause) -> Made:
    return old_event(boards.built_in(order, cause))


def look_prompt(order: BoardSpec) -> prompts.Prompt:
    return prompts.look_prompt(order)


def pairs_prompt(order: BoardSpec, share: int, side: str, avoid: list[str]) -> prompts.Prompt:
    return prompts.pairs_prompt(order, share, side, avoid)


def whole_prompt(order: BoardSpec, avoid: list[str]) -> prompts.Prompt:
    return prompts.whole_prompt(order, avoid)


def found_or_leased(
    shelf: cache.Shelf, key: str, patience: Timeouts
) -> AbstractAsyncContextManager[bytes | None]:
    return cache.found_or_leased(shelf, key, patience)


class Studio(client.ModelClient):
    def make(
        self, order: BoardSpec, visitor: Visitor
    ) -> AbstractAsyncContextManager[AsyncGenerator[Event]]:
        return aclosing(_old_events(super().make(order, visitor)))


async def _old_events(
    making: AbstractAsyncContextManager[AsyncGenerator[Event]],
) -> AsyncGenerator[Event]:
    async with making as events:
        async for event in events:
            yield old_event(event)


class Service(service.Service):
    def __init__(self, endpoint: service.Endpoint, patience: Timeouts) -> None:
        super().__init__(endpoint, patience)


class Budget(budget.Budget):
    async def spend(self, visitor: Visitor, allowance: budget.Allowance) -> None:
        async with self.call(visitor, allowance):
            await self.charge(visitor, allowance)


class BoardMaker(boards.BoardMaker):
    def __init__(
        self, chain: Chain, shelf: cache.Shelf, patience: Timeouts, *, parallel: bool
    ) -> None:
        super().__init__(chain, shelf, patience, parallel=parallel)

    async def make(self, order: BoardSpec, chat: draft.Chat, announce: Announce) -> None:
        await super().make(order, chat, lambda event: announce(old_event(event)))


class Draft(draft.Draft):
    def __init__(
        self,
        order: BoardSpec,
        chain: Chain,
        chat: draft.Chat,
        *,
        parallel: bool,
        avoid: list[str],
        arrived: Callable[[Symbol], None],
    ) -> None:
        super().__init__(
            order, chain, chat, parallel=parallel, avoid=avoid, arrived=lambda a: arrived(a.pair)
        )


class Painter(pictures.Painter):
    def __init__(
        self, service: service.Service, model: str, shelf: cache.Shelf, patience: Timeouts
    ) -> None:
        super().__init__(service, model, shelf, patience)

    async def paint(
        self, made: Made, pay: Callable[[], Awaitable[None]], announce: Announce
    ) -> None:
        @asynccontextmanager
        async def pay_first() -> AsyncGenerator[None]:
            await pay()
            yield

        await super().paint(made, pay_first, announce)
