"""Reading the leaderboard, and a player's say over their own entries."""

from typing import Any

import reflex as rx

from ..rules.daily_calendar import clock_shift, day_at
from ..rules.rankings import (
    ALL_TIME,
    DAILY,
    GAMES,
    WEEK,
    all_time_ranking,
    daily_ranking,
    weekly_ranking,
)
from ..rules.standing import Entry
from ..services import running
from ..store.database import DatabaseDownError
from ..store.nicknames import BadNicknameError, checked_nickname
from .game import now_ms
from .player import PlayerState

# For each address, with room for a class of 35 behind it.
READS = "600/minute"
CHANGES = "60/minute"

DOWN = "The score database is down. The games still play."


class TooFastError(Exception):
    """Its message is for the player."""


class LeaderboardState(rx.State):
    """Handlers that ask the database run in the background, so that it holds up no tap."""

    game: rx.Field[str] = rx.field(DAILY)
    period: rx.Field[str] = rx.field(WEEK)
    entries: rx.Field[list[Entry]] = rx.field(default_factory=list)
    players: rx.Field[int] = rx.field(0)
    loading: rx.Field[bool] = rx.field(True)
    problem: rx.Field[str] = rx.field("")
    # What came of the player's last change to their nickname or entries.
    reply: rx.Field[str] = rx.field("")
    refused: rx.Field[bool] = rx.field(False)

    _shift: int = 0
    _readings: int = 0

    @rx.event(background=True)
    async def show(self, game: Any = None, period: Any = None, local: Any = None) -> None:
        """Read a ranking. `local` is the player's wall clock, which says what today is."""
        async with self:
            self.game = game if game in GAMES else self.game
            self.period = period if period in (WEEK, ALL_TIME) else self.period
            self._shift, self.reply = clock_shift(local, now_ms()), ""
        await self._read()

    @rx.event(background=True)
    async def rename(self, form: Any = None) -> None:
        try:
            nickname = checked_nickname(form.get("nickname") if isinstance(form, dict) else None)
            await running.leaderboard().rename(await self._changer(), nickname)
        except (BadNicknameError, TooFastError, DatabaseDownError) as error:
            await self._answer(error)
        else:
            async with self:
                (await self.get_state(PlayerState))._choose_name(nickname)
            await self._answer("Nickname saved.")

    @rx.event(background=True)
    async def delete_entries(self) -> None:
        try:
            removed = await running.leaderboard().remove_player(await self._changer())
        except (TooFastError, DatabaseDownError) as error:
            await self._answer(error)
        else:
            await self._answer("Your entries are deleted." if removed else "You have no entries.")

    async def _changer(self) -> str:
        await self._spend(CHANGES, "entry changes")
        async with self:
            return (await self.get_state(PlayerState))._id()

    async def _spend(self, rate: str, name: str) -> None:
        if not await running.rate_limits().allow(rate, name, running.visitor(self)):
            raise TooFastError("Too many requests from your network. Try again in a minute.")

    async def _answer(self, reply: str | Exception) -> None:
        async with self:
            self.refused = isinstance(reply, Exception)
            self.reply = DOWN if isinstance(reply, DatabaseDownError) else str(reply)
        if isinstance(reply, str):
            await self._read()

    async def _read(self) -> None:
        async with self:
            self._readings += 1
            self.loading = True
            reading, ranking = self._readings, self._ranking()
            player = (await self.get_state(PlayerState))._id()
        entries, players, problem = [], 0, ""
        try:
            await self._spend(READS, "rankings")
            standings = await running.leaderboard().standings(ranking, player)
            entries, players = standings["entries"], standings["players"]
        except TooFastError as error:
            problem = str(error)
        except DatabaseDownError:
            problem = DOWN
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
