"""Rooms for any number of processes, in Redis."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError

from .storage import CLEARED, CLEARED_MS, Storage, StorageDownError

PREFIX = "matchflip:room:"
PATIENCE_SECONDS = 3
RETRY_SECONDS = 0.5

# KEYS: the room, and the trace that outlives it.
READ = """
return {redis.call("GET", KEYS[1]), redis.call("EXISTS", KEYS[2]), redis.call("TIME")}
"""
SWAP = """
local old, new, expires, trace_expires, channel, code = unpack(ARGV)
if (redis.call("GET", KEYS[1]) or "") ~= old then return 0 end
redis.call("SET", KEYS[1], new, "PXAT", expires)
redis.call("SET", KEYS[2], "", "PXAT", trace_expires)
if code ~= "" then redis.call("PUBLISH", channel, code) end
return 1
"""


class RedisStorage(Storage):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            health_check_interval=10 * PATIENCE_SECONDS,
        )
        self._read = self._redis.register_script(READ)
        self._swap = self._redis.register_script(SWAP)
        self._listener: asyncio.Task[None] | None = None

    async def read(self, code: str) -> tuple[str | None, int]:
        text, has_trace, (seconds, microseconds) = await _run(self._read, code)
        now = int(seconds) * 1000 + int(microseconds) // 1000
        return text or (CLEARED if has_trace else None), now

    async def swap(self, code: str, old: str | None, new: str, expires: int, ring: bool) -> bool:
        arguments = (old or "", new, expires, expires + CLEARED_MS, PREFIX, code if ring else "")
        return bool(await _run(self._swap, code, *arguments))

    @contextmanager
    def bell(self, code: str) -> Iterator[asyncio.Event]:
        # One subscription serves all of this process's players, for as long as it has any.
        self._listener = self._listener or asyncio.create_task(self._listen())
        try:
            with super().bell(code) as bell:
                yield bell
        finally:
            if self._listener and not self._bells:
                self._listener.cancel()
                self._listener = None

    async def _listen(self) -> None:
        while True:
            with suppress(RedisError, OSError):
                await self._relay_rings()
            await asyncio.sleep(RETRY_SECONDS)

    async def _relay_rings(self) -> None:
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(PREFIX)
            while True:
                message = await subscription.get_message(timeout=PATIENCE_SECONDS)
                if message and message["type"] == "message":
                    self._ring(message["data"])
                elif message:
                    # Newly subscribed: any room may have changed unheard.
                    for code in self._bells:
                        self._ring(code)


async def _run(script: Any, code: str, *arguments: str | int) -> Any:
    try:
        return await script(keys=[PREFIX + code, f"{PREFIX}{code}:trace"], args=arguments)
    except (RedisError, OSError) as error:
        raise StorageDownError from error
