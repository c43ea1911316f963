"""When no process of this site served. That time is not the player's."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from ..store.heartbeat import BEAT_SECONDS, FileHeartbeat, Heartbeat, RedisHeartbeat
from .settings import settings

__all__ = ["heartbeat", "keep_beating", "outages"]


def outages() -> list[list[int]]:
    """The recent spans `[from, to]` in Unix milliseconds, oldest first. Cheap enough for a tap."""
    return heartbeat().outages()


@cache
def heartbeat() -> Heartbeat:
    url = settings().redis_url
    if url:
        return RedisHeartbeat(url.get_secret_value())
    return FileHeartbeat(settings().data_dir / "heartbeat.json")


@asynccontextmanager
async def keep_beating() -> AsyncIterator[None]:
    """A lifespan task. Its first beat comes before the first socket."""
    await heartbeat().beat()
    beating = asyncio.create_task(_beat_on())
    try:
        yield
    finally:
        beating.cancel()


async def _beat_on() -> None:
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        await heartbeat().beat()
