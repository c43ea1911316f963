"""Reading the leaderboard, and a player's say over their own entries."""

from collections.abc import Awaitable, Callable
from typing import Any

import reflex as rx

from ..rules.daily_calendar import clock_shift, day_at
from ..rules.game import Plain
from ..rules.messages import Message, MessageError, message
from ..rules.rankings import (
    ALL_TIME,
    DAILY,
    GAMES,
    WEEK,
    all_time_ranking,
    daily_ranking,
    weekly_ranking,
)
from ..rules.standing import LeaderboardView
from ..services import running
from ..services.settings import settings
from ..store.database import DatabaseDownError
from ..store.nicknames import checked_nickname
from .game import now_ms
from .player import PlayerState
from .ranking_reads import READS as READS
from .ranking_reads import admit, read_ranking, reason_of
from .view_vars import view_vars

# For each class behind an address.
CHANGES = "60/minute"


class LeaderboardState(view_vars(LeaderboardView), rx.State):
    """Handlers that ask the database run in the background, so that it holds up no tap."""

    _shift: int = 0
    _readings: int = 0
    _has_deleted: bool = False

    # The interval, because a stored State outlives a restart with another setting.
    @rx.var(initial_value=None, interval=1)
    def is_on(self) -> bool | None:
        """Whether the site has a leaderboard. A build cannot know, so a page starts with None."""
        return settings().leaderboard

    @rx.event(background=True)
    async def show(
        self, game: Any = None, period: Any = None, local: Any = None, serial: Any = None
    ) -> None:
        """Read a ranking. `local` is the player's wall clock, which says what today is."""
        async with self:
            self._hear(serial)
            self.game = game if game in GAMES else self.game or DAILY
            self.period = period if period in (WEEK, ALL_TIME) else self.period or WEEK
            self._shift, self._has_deleted = clock_shift(local, now_ms()), False
            self.loading, self.changing, self.reply = True, False, ""
        await self._read()

    @rx.event(background=True)
    async def rename(self, form: Any = None, serial: Any = None) -> None:
        await self._change(serial, lambda: self._rename(form if isinstance(form, dict) else {}))

    @rx.event(background=True)
    async def delete_entries(self, serial: Any = None) -> None:
        await self._change(serial, self._delete)

    async def _rename(self, form: Plain) -> Message:
        nickname = checked_nickname(form.get("nickname"))
        await running.leaderboard().rename(await self._changer(), nickname)
        async with self:
            (await self.get_state(PlayerState))._choose_name(nickname)
        return message("leaderboard.renamed")

    async def _delete(self) -> Message:
        removed = await running.leaderboard().remove_player(await self._changer())
        async with self:
            # A second press finds nothing left, and must not say that there never was anything.
            self._has_deleted = self._has_deleted or removed > 0
            if self._has_deleted:
                return message("leaderboard.deleted")
        return message("leaderboard.no_entries")

    async def _change(self, serial: object, change: Callable[[], Awaitable[Message]]) -> None:
        async with self:
            self._hear(serial)
            self.changing = True
        try:
            reply, refused = await change(), False
        except (MessageError, DatabaseDownError) as error:
            reply, refused = reason_of(error), True
        async with self:
            self.changing, self.reply, self.refused = False, reply, refused
        if not refused:
            await self._read()

    def _hear(self, serial: object) -> None:
        if type(serial) is int:
            self.heard = serial

    async def _changer(self) -> str:
        await admit(self, CHANGES, "entry changes")
        async with self:
            return (await self.get_state(PlayerState))._id()

    async def _read(self) -> None:
        async with self:
            self._readings += 1
            self.loading = True
            reading, ranking = self._readings, self._ranking()
            player = (await self.get_state(PlayerState))._id()
        entries, players, problem = await read_ranking(self, ranking, player)
        async with self:
            # A slow answer must not replace that to a later question.
            if reading == self._readings:
                self.entries, self.players, self.problem = entries, players, problem
                self.loading = False

    def _ranking(self) -> str:
        if self.game == DAILY:
            return daily_ranking(day_at(now_ms(), self._shift))
        if self.period == WEEK:
            return weekly_ranking(self.game, now_ms())
        return all_time_ranking(self.game)
