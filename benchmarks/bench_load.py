"""Taps a second with p99 under 100 ms, beside a bare Reflex counter"""

import asyncio

from benchmarks.baseline_servers import CounterServer
from benchmarks.crowd import CounterClient, Crowd, PairsClient
from benchmarks.report import percentile, report_ratio
from tests.support.servers import Server
from tests.support.services import PostgreSQL, Redis

SECONDS = 5
MOST_PLAYERS = 3000
BEHIND_PROXY = {"MATCHFLIP_TRUSTED_PROXIES": "127.0.0.1"}


async def sustained(kind, *urls, players):
    """The best rate while the crowd grows by 15% a step, until two steps running are too slow."""
    best = slow = 0
    async with Crowd(kind, *urls) as crowd:
        while slow < 2 and players < MOST_PLAYERS:
            await crowd.grow(players)
            waits = await crowd.play(SECONDS)
            slow = 0 if waits and percentile(waits, 0.99) < 0.1 else slow + 1
            best = best if slow else max(best, len(waits) / SECONDS)
            players = int(players * 1.15)
    return best


def main():
    with CounterServer() as counter:
        baseline = asyncio.run(sustained(CounterClient, counter.url, players=100))
    with Server(**BEHIND_PROXY) as server:
        ours = asyncio.run(sustained(PairsClient, server.url, players=100))
    report_ratio("one process", ours, baseline, "a second", at_least=0.6)

    with Redis() as redis, PostgreSQL() as postgresql:
        shared = {
            "REFLEX_REDIS_URL": redis.url,
            "MATCHFLIP_DATABASE_URL": postgresql.new_database(),
        }
        with Server(**BEHIND_PROXY, **shared) as first:
            one = asyncio.run(sustained(PairsClient, first.url, players=20))
            with Server(**BEHIND_PROXY, **shared) as second:
                two = asyncio.run(sustained(PairsClient, first.url, second.url, players=20))
    report_ratio("on Redis and PostgreSQL, two processes to one", two, one, "a second")
