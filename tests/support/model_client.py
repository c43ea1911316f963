"""A client on a real database, for tests that ask it for boards."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps

from matchflip_app.llm.client import ModelClient, Setup
from matchflip_app.llm.events import Arrived, LateHints, Made
from matchflip_app.llm.inputs import BoardSpec, Visitor
from matchflip_app.llm.service import Endpoint
from matchflip_app.llm.timeouts import Timeouts
from matchflip_app.rules.boards.checks import check_board
from matchflip_app.services.models import ForgivingShelf
from matchflip_app.store.database import Database
from matchflip_app.store.rate_limits import RateLimits
from matchflip_app.store.shelf import Shelf
from tests.support.openrouter import KEY
from tests.support.services import run
from tests.support.views import english

SPEC = BoardSpec("robots at the seaside", 8)
VISITOR = Visitor("ada", "192.0.2.1")
# The look is waited for, so that a busy machine cannot change a test's board.
TIMEOUTS = {"look": 20, "poll": 0.02}


def in_a_loop(test):
    return wraps(test)(lambda *args, **kwargs: run(test(*args, **kwargs)))


@asynccontextmanager
async def open_client(url, place, *, key=KEY, models=("first", "second"), timeouts=None, **setup):
    """Clients on one `place` share what processes would: the database, and nothing else."""
    database = Database(place, patience=30)
    limits = Timeouts(**TIMEOUTS | (timeouts or {}))
    chosen = Setup(
        Endpoint(url, key, "https://flip.example"), list(models), timeouts=limits, **setup
    )
    client = ModelClient(chosen, ForgivingShelf(Shelf(database)), RateLimits())
    await asyncio.gather(client.service.connect(), database.is_up())
    try:
        yield client
    finally:
        await client.service.close()
        database.close()


async def events_of(client, spec=SPEC, visitor=VISITOR):
    async with client.make(spec, visitor) as events:
        return [event async for event in events]


async def board_of(client, spec=SPEC, visitor=VISITOR):
    """The one `Made`, in English and with any late hints. It must hold every pair that showed."""
    events = await events_of(client, spec, visitor)
    [made] = [event for event in events if isinstance(event, Made)]
    assert check_board(made.board)
    assert len(made.board["pairs"]) == spec.pairs
    assert all(e.pair in made.board["pairs"] for e in events if isinstance(e, Arrived))
    late = next(({"hints": e.hints} for e in events if isinstance(e, LateHints)), {})
    return replace(made, board=made.board | late, notice=english(made.notice))


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (the mock's threads set no asyncio event)
            await asyncio.sleep(0.01)


def emoji_of(pairs):
    return [pair["emoji"] for pair in pairs]
