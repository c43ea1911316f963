"""The store, joined to the settings: one of each service for the whole process."""

import asyncio
from functools import cache

from reflex.state import BaseState
from starlette.types import Scope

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


async def health() -> dict[str, bool]:
    """Whether each service that is set up answers."""
    database_is_up, redis_is_up = await asyncio.gather(
        database().is_up(), rate_limits().redis_is_up()
    )
    return {"database": database_is_up} | ({} if redis_is_up is None else {"redis": redis_is_up})


def visitor(state: BaseState) -> str:
    """The address that the tab's rate limits are counted under."""
    forwarded_for = state.router.headers.raw_headers.get("x-forwarded-for", "")
    peer = state.router.session.client_ip
    return visitor_address(peer, forwarded_for, settings().trusted_proxies)


def visitor_of_scope(scope: Scope) -> str:
    lines = [value for name, value in scope.get("headers", ()) if name == b"x-forwarded-for"]
    peer = (scope.get("client") or [""])[0]
    return visitor_address(peer, b",".join(lines).decode("latin-1"), settings().trusted_proxies)
