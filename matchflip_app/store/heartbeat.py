"""The site's memory of its own downtime: it beats while it serves, and a long gap is an outage."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from redis.asyncio import Redis
from redis.exceptions import RedisError

from .files import write_over

__all__ = ["BEAT_SECONDS", "FileHeartbeat", "Heartbeat", "RedisHeartbeat"]

BEAT_SECONDS = 1
LONGEST_GAP_MS = 2500
# A daily round is kept the longest of all.
KEPT_MS = 4 * 24 * 3_600_000
MOST_OUTAGES = 32

logger = logging.getLogger(__name__)


class Heartbeat(ABC):
    @abstractmethod
    async def beat(self) -> bool:
        """Note that the site serves now. False if that could not be stored."""

    @abstractmethod
    def outages(self) -> list[list[int]]:
        """Each recent outage as `[from, to]` in Unix milliseconds, oldest first. It does no I/O."""


class Record(BaseModel):
    version: Literal[1] = 1
    beat: int | None = None
    outages: list[tuple[int, int]] = []


class FileHeartbeat(Heartbeat):
    """For a single process, every pause of which is an outage."""

    # Room for the longest record, so that a full disk never refuses one.
    SIZE = 2048

    def __init__(self, file: Path, clock: Callable[[], float] = time.time) -> None:
        self._file, self._clock = file, clock
        self._last: int | None = None
        self._outages: list[list[int]] = []
        self._is_stored = True

    async def beat(self) -> bool:
        now = self._now()
        if self._last is None:
            self._recall(now)
        self._outages, self._last = _recent(self._outages_at(now), now), now
        record = Record(beat=now, outages=[(start, end) for start, end in self._outages])
        try:
            await asyncio.to_thread(self._write, record)
        except OSError as error:
            if self._is_stored:
                logger.warning("The server's heartbeat could not be stored: %s", error)
            self._is_stored = False
        else:
            self._is_stored = True
        return self._is_stored

    def outages(self) -> list[list[int]]:
        # After a freeze or a sleep, a tap can come before the next beat.
        return self._outages_at(self._now())

    def _outages_at(self, now: int) -> list[list[int]]:
        if self._last is not None and now - self._last > LONGEST_GAP_MS:
            return [*self._outages, [self._last, now]]
        return self._outages

    def _now(self) -> int:
        return int(self._clock() * 1000)

    def _recall(self, now: int) -> None:
        try:
            record = Record.model_validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            return
        self._outages = [list(outage) for outage in record.outages]
        if record.beat is not None and record.beat < now:
            self._outages.append([record.beat, now])

    def _write(self, record: Record) -> None:
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_over(self._file, record.model_dump_json().encode().ljust(self.SIZE))


class RedisHeartbeat(Heartbeat):
    """For any number of processes. The beat of one is enough, and none beats without Redis."""

    KEYS = ("matchflip:heartbeat:1:beat", "matchflip:heartbeat:1:outages")
    # By Redis's clock, so that two machines which disagree about the time make no gap.
    BEAT = """
    local own_last, longest_gap, most = unpack(ARGV)
    local time = redis.call("TIME")
    local now = time[1] * 1000 + math.floor(time[2] / 1000)
    local last = tonumber(redis.call("GET", KEYS[1]) or own_last)
    redis.call("SET", KEYS[1], now)
    if last and now - last > tonumber(longest_gap) then
        redis.call("RPUSH", KEYS[2], last .. " " .. now)
        redis.call("LTRIM", KEYS[2], -most, -1)
    end
    return {now, redis.call("LRANGE", KEYS[2], 0, -1)}
    """

    def __init__(self, url: str) -> None:
        patience = LONGEST_GAP_MS / 1000
        self._redis = Redis.from_url(url, socket_timeout=patience, socket_connect_timeout=patience)
        self._script = self._redis.register_script(self.BEAT)
        # Stands in for the stored beat if Redis comes back empty.
        self._last: int | None = None
        self._outages: list[list[int]] = []

    async def beat(self) -> bool:
        arguments = (self._last or "", LONGEST_GAP_MS, MOST_OUTAGES)
        try:
            answer: Any = await self._script(keys=self.KEYS, args=arguments)
        except (RedisError, OSError):
            return False
        now, lines = answer
        self._last = now
        self._outages = _recent([[int(ms) for ms in line.split()] for line in lines], now)
        return True

    def outages(self) -> list[list[int]]:
        return self._outages


def _recent(outages: list[list[int]], now: int) -> list[list[int]]:
    """One that ends in the future is from before the clock was set back."""
    return [outage for outage in outages if 0 <= now - outage[1] < KEPT_MS][-MOST_OUTAGES:]
