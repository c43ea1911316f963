"""Reading a ranking for a State's background task, within its visitor's limit."""

import reflex as rx

from ..rules.messages import Message, MessageError, Text, message
from ..rules.standing import Entry
from ..services import running
from ..services.schools import for_address
from ..services.settings import settings
from ..store.database import DatabaseDownError

__all__ = ["READS", "admit", "read_ranking", "reason_of"]

# For each class behind an address.
READS = "600/minute"


def reason_of(error: MessageError | DatabaseDownError) -> Message:
    return (
        error.message if isinstance(error, MessageError) else message("leaderboard.database_down")
    )


async def admit(state: rx.State, rate: str, name: str) -> None:
    if not settings().leaderboard:
        raise MessageError(message("leaderboard.off"))
    if not await running.rate_limits().allow(for_address(rate), name, running.visitor(state)):
        raise MessageError(message("leaderboard.too_fast"))


async def read_ranking(state: rx.State, ranking: str, player: str) -> tuple[list[Entry], int, Text]:
    """Its entries and its number of players, or the problem with reading them."""
    try:
        await admit(state, READS, "rankings")
        standings = await running.leaderboard().standings(ranking, player)
    except (MessageError, DatabaseDownError) as error:
        return [], 0, reason_of(error)
    return standings["entries"], standings["players"], ""
