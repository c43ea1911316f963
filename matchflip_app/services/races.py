"""Races, joined to the running database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache

from ..rules.races.course import Course
from ..store.database import DatabaseDownError
from ..store.races.keeper import RaceKeeper
from ..store.races.watch import Watch
from .decks import shared_decks
from .running import database

__all__ = ["clear_expired_races", "delete_race", "keep_clearing_races", "race_keeper", "race_watch"]

CLEAR_EVERY_SECONDS = 600


@cache
def race_keeper() -> RaceKeeper:
    return RaceKeeper(database())


@cache
def race_watch() -> Watch:
    return Watch(race_keeper())


async def delete_race(code: str, host: str) -> None:
    await _withdraw_decks(await race_keeper().delete(code, host))


async def clear_expired_races() -> None:
    await _withdraw_decks(await race_keeper().clear_expired())


async def _withdraw_decks(courses: list[Course]) -> None:
    """A deck may be of children's photos. It takes the key, so no race takes another's down."""
    for course in courses:
        if course["upload"]:
            await shared_decks().withdraw(course["upload"], course["upload_key"])


@asynccontextmanager
async def keep_clearing_races() -> AsyncIterator[None]:
    """A lifespan task, so that children's names go on time even if nobody races again."""
    clearing = asyncio.create_task(_clear_on())
    try:
        yield
    finally:
        clearing.cancel()


async def _clear_on() -> None:
    while True:
        with suppress(DatabaseDownError):
            await clear_expired_races()
        await asyncio.sleep(CLEAR_EVERY_SECONDS)
