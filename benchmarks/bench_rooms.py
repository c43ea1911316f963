"""Server CPU for taps in a room and for idle rooms, beside a solo tap without Redis"""

import asyncio
import time
from statistics import mean

from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import Crowd, PairsClient, RoomClient
from benchmarks.effort import samples
from benchmarks.report import report, report_ratio
from benchmarks.server_time import cpu_ms, ms_for_each_tap
from tests.support.bare_server import BareServer
from tests.support.services import Redis

SECONDS, TURNS = 5, samples(1, 2)
# For each size of room: how many play at once, and the most solo taps that a tap may cost.
ROOMS = {4: (4, 4), 40: (1, 25)}
SOLO_PLAYERS = 4
IDLE_ROOMS, IDLE_SECONDS = 100, samples(8, 12)
# Solo taps' worth a second. At 3.6 ms a tap, these are 4.75% and 11.5% of a core.
MOST_IDLE = {"": 13, " on Redis": 32}


async def seat(crowd, rooms, size):
    """Fill the rooms and start their games. The players, of whom a room has four."""
    await crowd.grow(rooms * size)
    players = []
    for start in range(0, rooms * size, size):
        host, *guests = crowd.clients[start : start + size]
        code = await host.create()
        await asyncio.gather(*(guest.join(code) for guest in guests))
        await host.act("clock", on=False)
        await host.act("deal")
        await asyncio.gather(*(guest.until_dealt() for guest in guests))
        players.append([one for one in (host, *guests) if one.view["role"] == "player"])
    return players


async def repeat(move):
    end = time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        await move()


async def solo_tap(server):
    async with Crowd(PairsClient, server.url) as crowd:
        await crowd.grow(SOLO_PLAYERS)
        playing = asyncio.gather(*(repeat(client.move) for client in crowd.clients))
        return await ms_for_each_tap(server, crowd.clients, playing)


async def room_tap(server, rooms, size):
    def table(players):
        return repeat(lambda: RoomClient.move_at(players))

    async with Crowd(RoomClient, server.url) as crowd:
        playing = asyncio.gather(*map(table, await seat(crowd, rooms, size)))
        spent = await ms_for_each_tap(server, crowd.clients, playing)
    # Leaving is work too, and not the next figure's.
    await asyncio.sleep(3)
    return spent


async def idle_second(server):
    async with Crowd(RoomClient, server.url) as crowd:
        await seat(crowd, IDLE_ROOMS, 4)
        await asyncio.sleep(1)
        spent = cpu_ms(server)
        await asyncio.sleep(IDLE_SECONDS)
        return (cpu_ms(server) - spent) / IDLE_SECONDS


async def measure(servers):
    """The cases take turns, as a machine's speed drifts."""
    solos, taps = [], {(size, where): [] for size in ROOMS for where in servers}
    await solo_tap(servers[""])
    for _ in range(TURNS):
        solos.append(await solo_tap(servers[""]))
        for (size, where), seen in taps.items():
            seen.append(await room_tap(servers[where], ROOMS[size][0], size))
    solo = mean(solos)
    for (size, where), seen in taps.items():
        what = f"a tap in a room of {size}{where}"
        report_ratio(what, mean(seen), solo, "ms", at_most=ROOMS[size][1])
    for where, server in servers.items():
        spent, most = await idle_second(server), MOST_IDLE[where]
        figure = f"{spent / solo:.1f} solo taps a second ({spent / 1000:.1%} of a core)"
        what = f"{IDLE_ROOMS} idle rooms of 4{where}"
        report(what, figure, f"at most {most}", spent / solo <= most)


def main():
    with (
        Redis() as redis,
        BareServer(**BEHIND_PROXY) as alone,
        BareServer(**BEHIND_PROXY, REFLEX_REDIS_URL=redis.url) as shared,
    ):
        asyncio.run(measure({"": alone, " on Redis": shared}))
