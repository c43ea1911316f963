"""Three classes behind one address, beside as many players with an address each"""

import asyncio
import random
import time
from statistics import median

from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import Crowd, PairsClient, addresses
from benchmarks.effort import samples
from benchmarks.report import report, report_ratio
from tests.support.bare_server import BareServer

PLAYERS = 105
TAPS_A_SECOND = 1.5
SECONDS, TURNS = 10, samples(1, 3)


class Pupil(PairsClient):
    """Thinks after each move, for as long as keeps it at its pace."""

    async def move(self):
        due = time.perf_counter() + random.uniform(0.7, 1.3) * 2 / TAPS_A_SECOND
        await super().move()
        await asyncio.sleep(due - time.perf_counter())


async def measure(url):
    async with Crowd(Pupil, url) as school, Crowd(Pupil, url) as homes:
        address, start = next(addresses), time.perf_counter()
        joining = (Pupil().connect(url, address) for _ in range(PLAYERS))
        school.clients += await asyncio.gather(*joining)
        report(f"{PLAYERS} open the page at once", f"in {time.perf_counter() - start:.1f} s")
        await homes.grow(PLAYERS)
        together, apart = [], []
        for _ in range(TURNS):
            apart += await homes.play(SECONDS)
            together += await school.play(SECONDS)
    what = f"median tap, at {len(together) / PLAYERS / SECONDS / TURNS:.1f} a second each"
    report_ratio(what, 1000 * median(together), 1000 * median(apart), "ms", at_most=2)


def main():
    with BareServer(**BEHIND_PROXY) as server:
        asyncio.run(measure(server.url))
