"""Server CPU for a solo tap on Redis, beside one without"""

import asyncio
from statistics import mean

from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import Crowd, PairsClient
from benchmarks.effort import samples
from benchmarks.report import report_ratio
from benchmarks.server_time import ms_for_each_tap
from tests.support.bare_server import BareServer
from tests.support.services import Redis

PLAYERS, SECONDS, TURNS = 30, 3, samples(1, 3)


class ThinkingClient(PairsClient):
    async def tap(self, place):
        await asyncio.sleep(0.72)
        await super().tap(place)


PACES = {"1": ThinkingClient, "3.5": PairsClient}


async def tap_ms(server, kind):
    async with Crowd(kind, server.url) as crowd:
        await crowd.grow(PLAYERS)
        return await ms_for_each_tap(server, crowd.clients, crowd.play(SECONDS))


async def measure(shared, alone):
    for pace, kind in PACES.items():
        turns = [(await tap_ms(shared, kind), await tap_ms(alone, kind)) for _ in range(TURNS)]
        ours, baseline = map(mean, zip(*turns, strict=True))
        report_ratio(
            f"{PLAYERS} players at {pace} taps a second", ours, baseline, "ms", at_most=1.5
        )


def main():
    with (
        Redis() as redis,
        BareServer(**BEHIND_PROXY) as alone,
        BareServer(**BEHIND_PROXY, REFLEX_REDIS_URL=redis.url) as shared,
    ):
        asyncio.run(measure(shared, alone))
