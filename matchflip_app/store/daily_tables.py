"""Each player's daily table, on the shelf, so that all their tabs play one round.

A tab also keeps a copy. While the database is down it plays on that, and offers it afterwards.
"""

import asyncio
import json
from collections.abc import Callable
from secrets import token_hex
from typing import Any, TypedDict

from ..rules.game import Plain, Step
from ..rules.games.daily import rejoin
from .database import DatabaseDownError
from .shelf import Shelf

# A date is in play, somewhere, for three days.
KEEP_SECONDS = 4 * 86_400
# A browser takes three seconds without an answer for a lost connection.
PATIENCE_SECONDS = 2.0


class Copy(TypedDict):
    """`writer` names the tab. `read` is what it last saw on the shelf, if it is `unsaved` since."""

    player: str
    writer: str
    table: Plain | None
    read: Plain | None
    unsaved: bool


def tab_copy(player: str, copy: Copy | None) -> Copy:
    if copy is not None and copy["player"] == player:
        return copy
    return {"player": player, "writer": token_hex(8), "table": None, "read": None, "unsaved": False}


def step_on_copy(copy: Copy, step: Callable[[Plain | None], Step]) -> tuple[Step, Copy]:
    outcome = step(copy["table"])
    read = copy["read"] if copy["unsaved"] else copy["table"]
    return outcome, {**copy, "table": outcome["saved"], "read": read, "unsaved": True}


async def step_on_shelf(
    shelf: Shelf, copy: Copy, step: Callable[[Plain | None], Step]
) -> tuple[Step, Copy]:
    """Step the player's table, or this tab's copy of it if the database does not answer."""
    key = f"daily:1:{copy['player']}"
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                kept = await shelf.get(key)
                stored: Any = json.loads(kept) if kept else {"writer": "", "table": None}
                copy = _catch_up(copy, stored["table"], stored["writer"])
                outcome = step(copy["table"])
                new = json.dumps({"writer": copy["writer"], "table": outcome["saved"]}).encode()
                unchanged = outcome["saved"] == stored["table"]
                if unchanged or await shelf.swap(key, kept, new, KEEP_SECONDS):
                    return outcome, {
                        **copy,
                        "table": outcome["saved"],
                        "read": None,
                        "unsaved": False,
                    }
    except (DatabaseDownError, TimeoutError):
        return step_on_copy(copy, step)


def _catch_up(copy: Copy, stored: Plain | None, writer: str) -> Copy:
    if not copy["unsaved"]:
        return {**copy, "table": stored or copy["table"]}
    # The tab's last write may have arrived although its answer did not.
    if stored == copy["read"] or writer == copy["writer"]:
        return copy
    return {**copy, "table": rejoin(copy["table"], stored), "read": stored}
