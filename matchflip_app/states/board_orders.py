"""Ordering a model's board for a tab, whether it plays alone, in a room or on one device."""

import secrets
from collections.abc import Awaitable, Callable
from functools import partial

import reflex as rx

from ..bridge import sockets
from ..bridge.catalogue import language_tags
from ..llm.events import Arrived, Event, Made
from ..llm.inputs import BoardSpec, Visitor
from ..rules.boards.board import PAIR_COUNTS
from ..rules.boards.built_in import complete_board
from ..rules.boards.text import tidy
from ..services import running
from ..services.models import model_client
from . import errands
from .player import PlayerState

__all__ = [
    "board_for", "carry_out", "has_model", "model_language", "take_built_in", "visitor_of",
    "wait_for_board",
]  # fmt: skip

TABLE_TICKET = "table"


def has_model() -> bool:
    return model_client() is not None


def model_language(sent: object) -> str:
    """The tag of a page's language, or "" for English, whose players may type in any other."""
    return str(sent) if sent != "en" and sent in language_tags() else ""


async def visitor_of(state: rx.State) -> Visitor:
    player = await state.get_state(PlayerState)
    return Visitor(player._id(), running.visitor(state))


async def carry_out(
    spec: BoardSpec,
    visitor: Visitor,
    errand: errands.Errand,
    hear: Callable[[Event], Awaitable[None]],
) -> None:
    """Tell `hear` of the pairs, the board and what follows it, until the errand is dropped.

    If it is hurried, or there is no model, the generator finishes the board at once.
    """
    arrived: list[Arrived] = []
    if client := model_client():
        async with client.make(spec, visitor) as events:
            while event := await errand.next(events):
                if isinstance(event, Arrived):
                    arrived.append(event)
                elif isinstance(event, Made):
                    errand.can_hurry = False
                await hear(event)
    if errand.is_hurried or not client:
        await hear(_finished(spec, arrived))


async def wait_for_board(
    state: rx.State,
    theme: str,
    difficulty: str,
    on_pair: Callable[[int], Awaitable[None]],
    language: str = "",
) -> Made | None:
    """A table's board, or None if its socket closes first. `on_pair` hears how many pairs are in.

    Call it from a background task, outside the State's lock, with a theme that passed the checks.
    """
    async with state:
        visitor, socket = await visitor_of(state), state.router.session.session_id
    spec = BoardSpec(tidy(theme), PAIR_COUNTS[difficulty], language=language)
    return await board_for(spec, visitor, socket, on_pair)


async def board_for(
    spec: BoardSpec, visitor: Visitor, socket: str, on_pair: Callable[[int], Awaitable[None]]
) -> Made | None:
    """The same wait, for a caller that knows its visitor and its socket."""
    made, arrived = None, 0

    async def hear(event: Event) -> None:
        nonlocal made, arrived
        if isinstance(event, Arrived):
            arrived += 1
            await on_pair(arrived)
        elif isinstance(event, Made):
            made = event
            errand.drop()

    with errands.running(socket, TABLE_TICKET, partial(sockets.is_open, socket)) as errand:
        await carry_out(spec, visitor, errand, hear)
    return made


def take_built_in(state: rx.State) -> None:
    """Have this tab's `wait_for_board` return now, with the pairs that are in and built-in ones."""
    errands.hurry(state.router.session.session_id)


def _finished(spec: BoardSpec, arrived: list[Arrived]) -> Made:
    pairs, model = [event.pair for event in arrived], arrived[0].model if arrived else ""
    seed, last = secrets.token_hex(), list(spec.last)
    return Made(complete_board(spec.theme, spec.difficulty, seed, pairs, None, model, last))
