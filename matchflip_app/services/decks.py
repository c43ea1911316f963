"""Uploaded decks, joined to the settings and the database."""

import asyncio
from contextlib import suppress
from functools import cache

from ..store.database import DatabaseDownError
from ..store.deck_upload import MEGABYTE
from ..store.shared_decks import SharedDecks, folder_of
from . import running
from .settings import settings

__all__ = ["MEDIA_PATH", "media_at", "shared_decks", "sweep_decks"]

MEDIA_PATH = "/deck-media"
SWEEP_EVERY_SECONDS = 3600


@cache
def shared_decks() -> SharedDecks:
    return SharedDecks(running.database(), settings().deck_storage_mb * MEGABYTE)


def media_at(code: str) -> str:
    """What the addresses of a deck's media start with. They do not give its code away."""
    return f"{MEDIA_PATH}/{folder_of(code)}/"


async def sweep_decks() -> None:
    """A lifespan task, so that an expired deck is deleted even where nobody uploads."""
    while True:
        await asyncio.sleep(SWEEP_EVERY_SECONDS)
        with suppress(DatabaseDownError):
            await shared_decks().sweep()
