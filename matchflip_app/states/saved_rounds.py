"""Where a tab's rounds are kept on the server."""

import asyncio
import json
from typing import Any

import reflex as rx

from ..bridge.state_access import short_name
from ..bridge.tabs import is_other_tab, other_tab
from ..rules.game import Plain

# Longer than a lock that a killed process left in Redis can last.
ADOPTION_SECONDS = 12
COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class SavedRounds(rx.State):
    """The parent of every game's State.

    It has backend vars only, so it survives a release that changes what a game publishes.
    """

    # Each game's saved round, as JSON.
    _rounds: rx.Field[dict[str, str]] = rx.field(default_factory=dict)
    # Games whose round a second tab has too, and could scout.
    _copied: rx.Field[list[str]] = rx.field(default_factory=list)

    get_name = short_name

    def _load_round(self, game: str) -> Plain | None:
        return json.loads(self.get_value("_rounds").get(game, "null"))

    def _store_round(self, game: str, saved: Plain) -> None:
        self._rounds = self.get_value("_rounds") | {game: COMPACT.encode(saved)}

    async def _adopt(self, former: Any) -> None:
        """Take over the rounds of the token that this tab had before.

        A tab that reconnected moves them. A duplicated tab copies them, which unranks both.
        """
        if not isinstance(former, dict) or not is_other_tab(former.get("token")):
            return
        async with (
            asyncio.timeout(ADOPTION_SECONDS),
            other_tab(former["token"], SavedRounds) as old,
        ):
            rounds = dict(old._rounds)
            if former.get("moved") is True:
                copied = list(old._copied)
                old._rounds, old._copied = {}, []
            else:
                copied = old._copied = list(rounds)
        self._rounds = {**self._rounds, **rounds}
        self._copied = sorted({*self._copied, *copied})
