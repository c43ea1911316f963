"""Rate limits and budgets: in Redis when processes share one, and otherwise in memory."""

import asyncio

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter
from redis import RedisError

REDIS_WAIT_SECONDS = 2


class RateLimits:
    """While Redis is down, each process counts for itself."""

    def __init__(self, redis_url: str | None = None) -> None:
        self._own = MovingWindowRateLimiter(MemoryStorage())
        self._shared = None
        if redis_url:
            storage = RedisStorage(
                redis_url,
                key_prefix="matchflip-limits",
                socket_timeout=REDIS_WAIT_SECONDS,
                socket_connect_timeout=REDIS_WAIT_SECONDS,
            )
            self._shared = MovingWindowRateLimiter(storage)

    async def allow(self, rate: str, *key: str, cost: int = 1) -> bool:
        """Spend `cost` from a rate such as "30/minute", if that much is left under `key`."""
        return await self._ask("hit", parse(rate), key, cost)

    async def would_allow(self, rate: str, *key: str, cost: int = 1) -> bool:
        """What `allow` would say, with nothing spent."""
        return await self._ask("test", parse(rate), key, cost)

    async def redis_is_up(self) -> bool | None:
        """None when there is no Redis to ask."""
        return await asyncio.to_thread(self._shared.storage.check) if self._shared else None

    async def _ask(self, verb: str, rate: RateLimitItem, key: tuple[str, ...], cost: int) -> bool:
        if self._shared:
            try:
                return await asyncio.to_thread(getattr(self._shared, verb), rate, *key, cost=cost)
            except RedisError:
                pass
        return getattr(self._own, verb)(rate, *key, cost=cost)
