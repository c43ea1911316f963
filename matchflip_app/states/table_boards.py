"""Waiting for a model's board for a table, in a room or on the player's own device."""

from typing import Any

import reflex as rx

from ..bridge.state_access import short_name
from ..llm.events import Made
from ..rules.game import Plain
from ..rules.messages import Text
from ..rules.together.board_choice import board_problem, chosen_difficulty, wants_theme
from . import board_orders

__all__ = ["BoardWaitState", "DeviceBoardState"]


class BoardWaitState(rx.State, mixin=True):
    """`arrived` counts the pairs that the model has made."""

    arrived: rx.Field[int] = rx.field(0)

    @rx.event
    def take_built_in(self) -> None:
        board_orders.take_built_in(self)

    async def _wait_for_board(self, form: Plain) -> Made | None:
        """For a background task. None if the tab goes first."""

        async def count(arrived: int) -> None:
            async with self:
                self.arrived = arrived

        await count(0)
        theme, difficulty = form["theme"], chosen_difficulty(form)
        language = board_orders.model_language(form.get("page_language"))
        return await board_orders.wait_for_board(self, theme, difficulty, count, language)


class DeviceBoardState(BoardWaitState, rx.State):
    """The server's only part in a game on one device."""

    board: rx.Field[Plain | None] = rx.field(None)
    remark: rx.Field[Text] = rx.field("")

    get_name = short_name

    @rx.var(initial_value=False)
    def has_model(self) -> bool:
        return board_orders.has_model()

    @rx.event(background=True, supersedes=True)
    async def order(self, form: Any = None) -> None:
        """Make the form's board. With no form, this only ends the order before it."""
        async with self:
            self.board, self.arrived = None, 0
        if not (isinstance(form, dict) and wants_theme(form) and not board_problem(form)):
            return
        if made := await self._wait_for_board(form):
            async with self:
                self.board, self.remark = dict(made.board), made.notice
