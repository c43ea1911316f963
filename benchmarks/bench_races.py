"""Server CPU for a tap in a race, and how long a class waits to join and its host to see"""

import asyncio
import random
import time
from statistics import mean

from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import Crowd, PairsClient
from benchmarks.effort import samples
from benchmarks.report import report, report_ratio
from benchmarks.server_time import ms_for_each_tap
from tests.support.bare_server import BareServer
from tests.support.races import HOST, RACER, twins_in
from tests.support.services import PostgreSQL, Redis
from tests.support.uploads import client, packed, words
from tests.support.views import symbols

SECONDS, TURNS = 4, samples(1, 2)
# Seconds between moves: when two tap, when all 200 do, and in a class.
QUICK, SLOW, IN_CLASS = 0.5, 4, 1.3
CLASS, SCHOOL_ADDRESS = 35, "198.19.0.1"


class HostClient(PairsClient):
    state = HOST

    async def create(self, server, pairs):
        deck = client(server).post("/shared-decks?brief", content=packed(words(count=pairs)))
        await self.act("create", form={"way": "match", "upload": deck.json()["code"]})
        return self.view["race"]["code"]

    def found_by(self, name):
        return next(row["found"] for row in self.view["standings"] if row["name"] == name)


class RacerClient(PairsClient):
    state = RACER

    async def join(self, code, name):
        await self.act("join", form={"code": code, "nickname": name})
        assert self.view["stage"] == "waiting", self.view["door"]

    async def until_dealt(self):
        await self.until(lambda: self.view["turnable"])

    async def move(self):
        """A match every time, which is the most that a host can have to follow."""
        await self.until_dealt()
        left = {
            at: one for at, one in enumerate(symbols(self.view)) if self.view["marks"][at] != "m"
        }
        for place in twins_in(left)[0]:
            self.taps.append(await self.act("turn", place=place, relaxed=False))


async def start(host, racers):
    await host.act("start")
    await asyncio.gather(*(racer.until_dealt() for racer in racers))


async def race_of(size, server, hosts, crowd):
    await hosts.grow(len(hosts.clients) + 1)
    await crowd.grow(len(crowd.clients) + size)
    host, racers = hosts.clients[-1], crowd.clients[-size:]
    code = await host.create(server, 60)
    await asyncio.gather(*(racer.join(code, f"Racer {at}") for at, racer in enumerate(racers)))
    return host, racers


async def tap_cost(server, racers, rest):
    async def play(racer):
        await asyncio.sleep(random.random() * rest)
        for move in range(round(SECONDS / rest)):
            await asyncio.sleep(rest if move else 0)
            await racer.move()

    async def play_all():
        await asyncio.gather(*map(play, racers))
        await asyncio.sleep(0.5)

    return await ms_for_each_tap(server, racers, play_all())


async def measure_taps(server, where):
    """The hosts' pages are part of the cost. The cases take turns, as a machine's speed drifts."""
    async with Crowd(HostClient, server.url) as hosts, Crowd(RacerClient, server.url) as crowd:
        races = [await race_of(size, server, hosts, crowd) for size in (2, 200)]
        await asyncio.gather(*(start(*race) for race in races))
        (_, two), (_, many) = races
        cases = [(two, QUICK), (many, SLOW), (many[:2], QUICK)]
        costs = [[await tap_cost(server, *case) for case in cases] for _ in range(TURNS)]
    small, *large = map(mean, zip(*costs, strict=True))
    for who, cost in zip(("all", "two"), large, strict=True):
        report_ratio(
            f"a tap in a race of 200, {who} tapping{where}", cost, small, "ms", at_most=1.5
        )


async def measure_class(servers):
    lags = []

    async def arrive(number):
        url = servers[number % len(servers)].url
        racer = await RacerClient().connect(url, SCHOOL_ADDRESS)
        crowd.clients.append(racer)
        await racer.join(code, f"Racer {number}")

    async def play(racer):
        for found in range(1, 7):
            await asyncio.sleep(IN_CLASS * (0.5 + random.random()))
            await racer.move()
            tapped = racer.taps[-1][0]
            await host.until(lambda found=found: host.found_by(racer.view["name"]) >= found)
            lags.append(time.perf_counter() - tapped)

    async with Crowd(HostClient, servers[0].url) as crowd:
        await crowd.grow(1)
        host = crowd.clients[0]
        code, began = await host.create(servers[0], 6), time.perf_counter()
        await asyncio.gather(*map(arrive, range(CLASS)))
        await host.until(lambda: len(host.view["standings"]) == CLASS)
        took = time.perf_counter() - began
        await start(host, crowd.clients[1:])
        await asyncio.gather(*map(play, crowd.clients[1:]))
    what = f"{CLASS} racers at one address join two processes"
    report(what, f"{took:.1f} s", "at most 5 s", took <= 5)
    figure = f"{max(lags):.2f} s at worst, {mean(lags):.2f} s on average"
    report("from a racer's match to the host's page", figure, "at most 1 s", max(lags) <= 1)


def main():
    with BareServer(**BEHIND_PROXY) as alone:
        asyncio.run(measure_taps(alone, ""))
    with Redis() as redis, PostgreSQL() as postgresql:
        shared = BEHIND_PROXY | {
            "REFLEX_REDIS_URL": redis.url,
            "MATCHFLIP_DATABASE_URL": postgresql.new_database(),
        }
        with BareServer(**shared) as one, BareServer(**shared) as other:
            asyncio.run(measure_class([one, other]))
            asyncio.run(measure_taps(one, " on Redis"))
