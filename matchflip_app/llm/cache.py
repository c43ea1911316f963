"""Work that is done once for all processes, and kept on the shelf that they share."""

import asyncio
import secrets
import unicodedata
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from hashlib import sha256
from typing import Protocol

from ..rules.boards.text import tidy
from .timeouts import Timeouts

__all__ = ["Shelf", "digest", "found_or_leased"]


class Shelf(Protocol):
    """Never raises. In an outage it holds nothing, and every write seems to succeed."""

    async def get(self, key: str) -> bytes | None: ...

    async def put(self, key: str, value: bytes, seconds: float) -> None: ...

    async def swap(self, key: str, old: bytes | None, new: bytes, seconds: float) -> bool: ...

    async def delete(self, key: str) -> None: ...


def digest(*parts: str) -> str:
    """A name for some texts, whatever their case, stray spaces and Unicode form."""
    folded = (unicodedata.normalize("NFKC", tidy(part)).upper().lower() for part in parts)
    return sha256("\n".join(folded).encode()).hexdigest()[:32]


@asynccontextmanager
async def found_or_leased(
    shelf: Shelf, key: str, timeouts: Timeouts
) -> AsyncGenerator[bytes | None]:
    """What is under `key`, or None with the sole right to make it. Waits while another does."""
    if found := await shelf.get(key):
        yield found
        return
    lease, holder = f"lease:{key}", secrets.token_bytes(16)
    renewal = None
    try:
        while not found and not renewal:
            if await shelf.swap(lease, None, holder, timeouts.lease):
                renewal = asyncio.create_task(_renew(shelf, lease, holder, timeouts.lease))
            else:
                await asyncio.sleep(timeouts.poll)
            found = await shelf.get(key)
        yield found
    finally:
        if renewal:
            renewal.cancel()
        await shelf.swap(lease, holder, b"", 0)


async def _renew(shelf: Shelf, lease: str, holder: bytes, seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds / 3)
        await shelf.swap(lease, holder, holder, seconds)
