"""Reflex's Redis manager, with a tab's State kept in the process that has its socket.

Reflex's own locks, reads, writes and unlocks for each event, which costs more than the event does.
Any other process still takes that way, and first has the tab's own process do so too.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from redis import RedisError
from redis.asyncio import Redis
from reflex.istate.manager.redis import StateManagerRedis

from .state_files import state_tree

__all__ = ["RedisStates"]

CHANNEL = "matchflip:shared-tabs"
# How much play a killed process can lose. A reloaded page takes longer to reach another one.
WRITE_SECONDS = 0.05
# For another process to hear of a tab, and write it.
HANDOVER_SECONDS = 0.15
RETRY_SECONDS = 0.25
SWEEP_SECONDS = 10

logger = logging.getLogger("matchflip")


@dataclass
class _Tab:
    """`root` holds for one `socket` only, since the next may come after play elsewhere."""

    socket: str | None = None
    is_shared: bool = False
    root: Any = None
    loaded: set[type] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0


class RedisStates(StateManagerRedis):
    def __init__(self, redis: Redis, socket_here: Callable[[str], str | None]) -> None:
        super().__init__(redis=redis)
        self._socket_here = socket_here
        self._tabs: dict[str, _Tab] = {}
        self._changed: dict[str, tuple[Any, Any]] = {}
        self._unwritten: dict[str, bytes] = {}
        self._has_changes, self._writing = asyncio.Event(), asyncio.Lock()
        self._is_listening = False

    @asynccontextmanager
    async def modify_state(self, token: Any, **context: Any) -> AsyncIterator[Any]:
        tab = self._tabs.setdefault(token.ident, _Tab())
        tab.users += 1
        try:
            async with tab.lock:
                if await self._is_kept(tab, token.ident):
                    try:
                        yield await self._loaded(tab, token)
                    finally:
                        self._changed[token.ident] = token, tab.root
                        self._has_changes.set()
                else:
                    async with super().modify_state(token, **context) as root:
                        yield root
        finally:
            tab.users -= 1

    async def _is_kept(self, tab: _Tab, name: str) -> bool:
        """If not, Redis is brought up to date. While it is down, that fails the event."""
        socket = self._socket_here(name)
        is_new = socket != tab.socket
        if is_new:
            tab.socket, tab.is_shared = socket, False
        is_kept = socket is not None and not tab.is_shared and self._is_listening
        if is_new or not is_kept:
            tab.root, tab.loaded = None, set()
            await self._write()
        if socket is None and await self.redis.publish(CHANNEL, name) > self._is_listening:
            await asyncio.sleep(HANDOVER_SECONDS)
        return is_kept

    async def _loaded(self, tab: _Tab, token: Any) -> Any:
        if token.cls not in tab.loaded:
            tab.root = await self.get_state(token, for_state_instance=tab.root)
            tab.loaded.add(token.cls)
        return tab.root

    async def _write(self) -> None:
        async with self._writing:
            while self._changed:
                _, (token, root) = self._changed.popitem()
                for state in filter(token.get_and_reset_touched_state, state_tree(root)):
                    self._unwritten[str(token.with_cls(type(state)))] = token.serialize(state)
            pipeline = self.redis.pipeline(transaction=False)
            for key, stored in self._unwritten.items():
                pipeline.set(key, stored, ex=self.token_expiration)
            await pipeline.execute()
            self._unwritten = {}

    async def keep_writing(self) -> None:
        """A lifespan task."""
        swept = time.monotonic()
        while True:
            await self._has_changes.wait()
            await asyncio.sleep(WRITE_SECONDS)
            self._has_changes.clear()
            try:
                await self._write()
            except RedisError:
                await asyncio.sleep(RETRY_SECONDS)
                self._has_changes.set()
            except Exception:
                logger.exception("A round in play could not be stored.")
            if time.monotonic() - swept > SWEEP_SECONDS:
                swept = time.monotonic()
                tabs = self._tabs.items()
                self._tabs = {
                    name: tab for name, tab in tabs if tab.users or self._socket_here(name)
                }

    async def keep_listening(self) -> None:
        """A lifespan task. While no other process can ask for a tab, none is kept."""
        while True:
            with suppress(RedisError):
                await self._listen()
            self._is_listening = False
            for tab in self._tabs.values():
                tab.socket = None
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        async with self.redis.pubsub() as channel:
            await channel.subscribe(CHANNEL)
            async for news in channel.listen():
                self._is_listening = True
                if news["type"] == "message" and (tab := self._tabs.get(news["data"].decode())):
                    tab.is_shared = True

    async def close(self) -> None:
        with suppress(RedisError):
            await self._write()
        await super().close()
