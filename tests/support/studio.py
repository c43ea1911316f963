"""A studio on a real database, for tests that ask it for boards."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps

from matchflip_app.llm.orders import Arrived, Made, Order, Visitor, Voiced
from matchflip_app.llm.patience import Patience
from matchflip_app.llm.service import Endpoint
from matchflip_app.llm.studio import Setup, Studio
from matchflip_app.rules.boards.checks import check_board
from matchflip_app.services.models import ForgivingShelf
from matchflip_app.store.database import Database
from matchflip_app.store.rate_limits import RateLimits
from matchflip_app.store.shelf import Shelf
from tests.support.openrouter import KEY
from tests.support.services import run

ORDER = Order("robots at the seaside", 8)
VISITOR = Visitor("ada", "192.0.2.1")
# The look is waited for, so that a busy machine cannot change a test's board.
PATIENCE = {"look": 20, "poll": 0.02}


def in_a_loop(test):
    return wraps(test)(lambda *args, **kwargs: run(test(*args, **kwargs)))


@asynccontextmanager
async def open_studio(url, place, *, key=KEY, models=("first", "second"), patience=None, **setup):
    """Studios on one `place` share what processes would: the database, and nothing else."""
    database = Database(place, patience=30)
    limits = Patience(**PATIENCE | (patience or {}))
    chosen = Setup(
        Endpoint(url, key, "https://flip.example"), list(models), patience=limits, **setup
    )
    studio = Studio(chosen, ForgivingShelf(Shelf(database)), RateLimits())
    await asyncio.gather(studio.service.connect(), database.is_up())
    try:
        yield studio
    finally:
        await studio.service.close()
        database.close()


async def events_of(studio, order=ORDER, visitor=VISITOR):
    async with studio.make(order, visitor) as events:
        return [event async for event in events]


async def board_of(studio, order=ORDER, visitor=VISITOR):
    """The one `Made` with any late hints. Its board must be whole, with every pair that showed."""
    events = await events_of(studio, order, visitor)
    [made] = [event for event in events if isinstance(event, Made)]
    assert check_board(made.board)
    assert len(made.board["pairs"]) == order.pairs
    assert all(e.pair in made.board["pairs"] for e in events if isinstance(e, Arrived))
    late = [{"hints": event.hints} for event in events if isinstance(event, Voiced)]
    return replace(made, board=made.board | late[0]) if late else made


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (the mock's threads set no asyncio event)
            await asyncio.sleep(0.01)


def emoji_of(pairs):
    return [pair["emoji"] for pair in pairs]
