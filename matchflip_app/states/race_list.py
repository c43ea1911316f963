"""What has become of the races that a browser remembers."""

from contextlib import suppress
from typing import Any

import reflex as rx

from ..rules.races.listing import MOST_LISTED, Listed, listed
from ..rules.races.race import read_code
from ..services import running
from ..services.races import race_keeper
from ..services.schools import for_address
from ..store.database import DatabaseDownError
from ..store.races.keeper import NoRaceError
from .board_orders import visitor_of
from .game import now_ms

__all__ = ["RaceListState"]

# Races looked up, for each class behind an address.
LOOKS = "900/minute"


class RaceListState(rx.State):
    races: rx.Field[list[Listed]] = rx.field(default_factory=list)

    @rx.event(background=True, supersedes=True)
    async def look(self, codes: Any = None) -> None:
        """Only the player's own races are answered for, so this tells nobody which codes exist."""
        given = codes[:MOST_LISTED] if isinstance(codes, list) else []
        wanted = list(dict.fromkeys(filter(None, map(read_code, given))))
        async with self:
            visitor = await visitor_of(self)
        limit = (for_address(LOOKS), "race lists", visitor.address)
        if not await running.rate_limits().allow(*limit, cost=max(1, len(wanted))):
            return
        with suppress(DatabaseDownError):
            lines = [await _line(code, visitor.player) for code in wanted]
            async with self:
                self.races = [line for line in lines if line]


async def _line(code: str, player: str) -> Listed | None:
    with suppress(NoRaceError):
        sheet = await race_keeper().sheet(code)
        course = await race_keeper().course(sheet.race["id"])
        return listed(sheet.race, course, sheet.racers, sheet.standings, player, now_ms())
