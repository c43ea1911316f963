"""The daily board on the server. Its round is the player's, and so is kept in the database."""

import json
import secrets
from typing import ClassVar

from ..rules.game import Plain, Step
from ..rules.games import daily
from ..rules.rankings import DAILY, Finish
from ..services import running
from ..services.schools import for_address
from ..services.settings import settings
from ..store.daily_tables import step_on_copy, step_on_shelf, tab_copy
from ..store.database import DatabaseDownError
from .game import now_ms
from .pairs import SoloState
from .player import PlayerState
from .saved_rounds import SavedRounds
from .view_vars import view_vars

# How long taps do without the database after it has failed one.
OUTAGE_MS = 10_000
# For each class behind an address. Anyone can be a new player, and each takes a database row.
NEW_TABS = "1200/hour"


class DailyState(view_vars(daily.DailyView), SoloState, SavedRounds):
    game: ClassVar[str] = DAILY

    # This tab's copy of the table, as JSON. It is not among the rounds that a new tab adopts.
    _copy: str = "null"
    _retry_at: int = 0
    _admitted: str = ""

    async def _advance(self, action: Plain) -> Step:
        player, now = await self.get_state(PlayerState), now_ms()
        copy = tab_copy(player._id(), json.loads(self._copy))

        def step(saved: Plain | None) -> Step:
            return daily.step(saved, action, now, secrets.token_hex(16))

        is_resting = copy["unsaved"] and now < self._retry_at and action["type"] in ("turn", "wake")
        if is_resting or not await self._admit(copy["player"]):
            outcome, copy = step_on_copy(copy, step)
        else:
            outcome, copy = await step_on_shelf(running.shelf(), copy, step)
            self._retry_at = now + OUTAGE_MS
        self._copy = json.dumps(copy)
        outcome["view"] |= {"unsaved": copy["unsaved"], "address": settings().public_url or ""}
        return outcome

    async def _admit(self, player: str) -> bool:
        limits, rate, address = running.rate_limits(), for_address(NEW_TABS), running.visitor(self)
        if self._admitted != player and await limits.allow(rate, "daily tabs", address):
            self._admitted = player
        return self._admitted == player

    async def _finish(self) -> Finish | None:
        """The day's won ranked round. It counts only once the player's table has taken it."""
        step = await self._advance({"type": "sync"})
        self._publish(step)
        if step["view"]["unsaved"]:
            raise DatabaseDownError
        return daily.first_finish(step["saved"])
