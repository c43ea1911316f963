"""Taps a second with p99 under 100 ms, beside a bare Reflex counter"""

import asyncio
from contextlib import AsyncExitStack
from statistics import median

from benchmarks.baseline_servers import CounterServer
from benchmarks.crowd import CounterClient, Crowd, PairsClient
from benchmarks.effort import samples
from benchmarks.report import percentile, report_ratio
from tests.support.servers import Server
from tests.support.services import PostgreSQL, Redis

SECONDS = 2.5
FIRST_PLAYERS = 160
# By how much a crowd changes: while its limit is sought, and around that limit.
COARSE, FINE = 1.4, 1.07
FINE_STEPS = samples(3, 6)
BEHIND_PROXY = {"MATCHFLIP_TRUSTED_PROXIES": "127.0.0.1"}


class Search:
    """A crowd that grows after a step in which p99 is under 100 ms, and otherwise shrinks."""

    def __init__(self, crowd):
        self._crowd, self._players = crowd, FIRST_PLAYERS
        self.quick_rates = []

    async def step(self, growth):
        players = max(1, round(self._players))
        await self._crowd.grow(players)
        waits = await self._crowd.play(SECONDS, players)
        is_quick = bool(waits) and percentile(waits, 0.99) < 0.1
        self._players *= growth if is_quick else 1 / FINE
        if is_quick:
            self.quick_rates.append(len(waits) / SECONDS)
        return is_quick


async def sustained(*crowds):
    """Each crowd's median rate near its limit. They take turns, as a machine's speed drifts."""
    async with AsyncExitStack() as stack:
        searches = [Search(await stack.enter_async_context(crowd)) for crowd in crowds]
        for search in searches:
            while await search.step(COARSE) or not search.quick_rates:
                pass
        for _ in range(FINE_STEPS):
            for search in searches:
                await search.step(FINE)
    return [median(search.quick_rates[-3:]) for search in searches]


def main():
    with CounterServer() as counter, Server(**BEHIND_PROXY) as server:
        crowds = Crowd(PairsClient, server.url), Crowd(CounterClient, counter.url)
        ours, baseline = asyncio.run(sustained(*crowds))
    report_ratio("one process", ours, baseline, "a second", at_least=0.6)

    with Redis() as redis, PostgreSQL() as postgresql:
        shared = BEHIND_PROXY | {
            "REFLEX_REDIS_URL": redis.url,
            "MATCHFLIP_DATABASE_URL": postgresql.new_database(),
        }
        with Server(**shared) as first, Server(**shared) as second:
            crowds = Crowd(PairsClient, first.url, second.url), Crowd(PairsClient, first.url)
            two, one = asyncio.run(sustained(*crowds))
    report_ratio("on Redis and PostgreSQL, two processes to one", two, one, "a second")
