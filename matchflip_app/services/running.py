"""The store, joined to the settings: one of each service for the whole process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from reflex.state import BaseState

from ..store.database import Database
from ..store.leaderboard import Leaderboard
from ..store.rate_limits import RateLimits
from ..store.shelf import Shelf
from ..store.visitors import visitor_address
from .settings import settings

SQLITE_FILE = "matchflip.sqlite3"


@cache
def database() -> Database:
    url = settings().database_url
    return Database(url.get_secret_value() if url else settings().data_dir / SQLITE_FILE)


@cache
def shelf() -> Shelf:
    return Shelf(database())


@cache
def leaderboard() -> Leaderboard:
    return Leaderboard(database())


@cache
def rate_limits() -> RateLimits:
    url = settings().redis_url
    return RateLimits(url.get_secret_value() if url else None)


@asynccontextmanager
async def keep_database() -> AsyncIterator[None]:
    """A lifespan task. The first question migrates the database, and no game waits for that."""
    migration = asyncio.create_task(database().is_up())
    try:
        yield
    finally:
        migration.cancel()
        database().close()


def visitor(state: BaseState) -> str:
    """The address that the tab's rate limits are counted under."""
    forwarded_for = state.router.headers.raw_headers.get("x-forwarded-for", "")
    peer = state.router.session.client_ip
    return visitor_address(peer, forwarded_for, settings().trusted_proxies)
