"""A model's board for a table, whether that stands in a room or on the player's own device."""

from collections.abc import Awaitable, Callable
from typing import Any

import reflex as rx

from ..bridge import sockets
from ..bridge.state_access import short_name
from ..llm.orders import Arrived, Made, Order, Visitor
from ..rules.boards.board import PAIR_COUNTS
from ..rules.boards.text import tidy
from ..rules.game import Plain
from ..rules.together.board_choice import choice_problem, chosen_difficulty, wants_theme
from ..services import running
from ..services.models import studio
from . import errands
from .player import PlayerState


async def visitor_of(state: rx.State) -> Visitor:
    player = await state.get_state(PlayerState)
    return Visitor(player._id(), running.visitor(state))


def order_of(form: Plain) -> Order:
    """For a form whose theme has passed the checks."""
    return Order(tidy(form["theme"]), PAIR_COUNTS[chosen_difficulty(form)])


async def make(
    order: Order, visitor: Visitor, socket: str, on_pair: Callable[[int], Awaitable[None]]
) -> Made | None:
    """Wait for the board while the socket is open, and tell `on_pair` how many pairs are in."""
    maker, arrived = studio(), 0
    assert maker, "No model is set up"
    with errands.running(socket, "table", lambda: sockets.is_open(socket)) as errand:
        async with maker.make(order, visitor) as events:
            while event := await errand.next(events):
                if isinstance(event, Made):
                    return event
                if isinstance(event, Arrived):
                    arrived += 1
                    await on_pair(arrived)
    return None


class DeviceBoardState(rx.State):
    """The server's only part in a game on one device."""

    board: rx.Field[dict[str, Any] | None] = rx.field(None)
    arrived: rx.Field[int] = rx.field(0)
    remark: rx.Field[str] = rx.field("")

    get_name = short_name

    @rx.var(initial_value=False)
    def has_model(self) -> bool:
        return studio() is not None

    @rx.event(background=True, supersedes=True)
    async def order(self, form: Any = None) -> None:
        """Make the form's board. With no form, this only ends the order before it."""

        async def count(arrived: int) -> None:
            async with self:
                self.arrived = arrived

        async with self:
            self.board, self.arrived = None, 0
            is_theme = isinstance(form, dict) and wants_theme(form) and not choice_problem(form)
            if not (is_theme and studio()):
                return
            visitor = await visitor_of(self)
        if made := await make(order_of(form), visitor, self.router.session.session_id, count):
            async with self:
                self.board, self.remark = dict(made.board), made.notice
