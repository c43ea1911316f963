"""The daily's calendar, and the ranking of its chosen day."""

from typing import Any

import reflex as rx

from ..rules.daily_calendar import clock_shift, day_at
from ..rules.daily_month import CalendarView, chosen_day, month_view
from ..rules.rankings import daily_ranking
from .game import now_ms
from .player import PlayerState
from .ranking_reads import read_ranking
from .view_vars import view_vars

__all__ = ["CalendarState"]


class CalendarState(view_vars(CalendarView), rx.State):
    @rx.event(background=True)
    async def show(self, day: Any = None, local: Any = None, serial: Any = None) -> None:
        """`local` is the player's wall clock, which says what today is."""
        now = now_ms()
        today = day_at(now, clock_shift(local, now))
        chosen = chosen_day(day, today)
        async with self:
            if type(serial) is int:
                self.heard = serial
            self.month = month_view(chosen, today, now)
            self.entries, self.problem, self.loading = [], "", True
            player = (await self.get_state(PlayerState))._id()
        entries, players, problem = await read_ranking(self, daily_ranking(chosen), player)
        async with self:
            # A slow answer must not replace that to a later question.
            if self.month["day"] == chosen:
                self.entries, self.players, self.problem = entries, players, problem
                self.loading = False
