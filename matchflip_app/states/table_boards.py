"""A model's board for a table that stands on the player's own device."""

from typing import Any

import reflex as rx

from ..bridge.state_access import short_name
from ..rules.together.board_choice import choice_problem, chosen_difficulty, wants_theme
from . import board_orders


class DeviceBoardState(rx.State):
    """The server's only part in a game on one device."""

    board: rx.Field[dict[str, Any] | None] = rx.field(None)
    arrived: rx.Field[int] = rx.field(0)
    remark: rx.Field[str] = rx.field("")

    get_name = short_name

    @rx.var(initial_value=False)
    def has_model(self) -> bool:
        return board_orders.has_model()

    @rx.event(background=True, supersedes=True)
    async def order(self, form: Any = None) -> None:
        """Make the form's board. With no form, this only ends the order before it."""

        async def count(arrived: int) -> None:
            async with self:
                self.arrived = arrived

        async with self:
            self.board, self.arrived = None, 0
        if not (isinstance(form, dict) and wants_theme(form) and not choice_problem(form)):
            return
        theme, difficulty = form["theme"], chosen_difficulty(form)
        if made := await board_orders.wait_for_board(self, theme, difficulty, count):
            async with self:
                self.board, self.remark = dict(made.board), made.notice

    @rx.event
    def take_built_in(self) -> None:
        board_orders.take_built_in(self)
