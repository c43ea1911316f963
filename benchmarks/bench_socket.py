"""Socket frames on the classic board, and other players' taps during a flood"""

import asyncio
import multiprocessing
from contextlib import suppress

from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import Crowd, PairsClient
from benchmarks.report import percentile, report, report_ratio
from tests.support.servers import Server
from tests.support.sockets import CLASSIC, PING, event_frame

THINKING_SECONDS = 30
PLAYERS = 60
SECONDS = 15
FLOODER = "203.0.113.66"


async def frames(url):
    client = await PairsClient().connect(url)
    client.frames.clear()
    await client.move()
    played = len(client.frames)
    await asyncio.sleep(THINKING_SECONDS)
    idle = [size for size in client.frames[played:] if size > len(PING)]
    while not client.view["result"]:
        await client.move()
    await client.close()
    return max(client.frames), len(idle)


async def flood(url, sockets, seconds):
    """One visitor tries for `sockets` sockets, and each sends a thousand events a second."""
    frame = event_frame(f"{CLASSIC}.act", {"action": {"type": "restart"}})

    async def send():
        with suppress(Exception):
            client = await PairsClient().connect(url, FLOODER)
            while True:
                for _ in range(100):
                    await client.socket.send(frame)
                await asyncio.sleep(0.1)

    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(send() for _ in range(sockets))), seconds)


def run_flood(*arguments):
    asyncio.run(flood(*arguments))


async def p99_ms(url, flooding_sockets=0):
    async with Crowd(PairsClient, url) as crowd:
        await crowd.grow(PLAYERS)
        # In a process of its own, or it would slow the measuring clients and not just the server.
        arguments = (url, flooding_sockets, SECONDS + 4)
        flooder = multiprocessing.get_context("spawn").Process(target=run_flood, args=arguments)
        flooder.start()
        waits = await crowd.play(SECONDS)
        await asyncio.to_thread(flooder.join)
    return 1000 * percentile(waits, 0.99)


def main():
    with Server(**BEHIND_PROXY) as server:
        largest, idle = asyncio.run(frames(server.url))
        report("largest frame of a round", f"{largest} bytes", "at most 600", largest <= 600)
        report(f"frames but heartbeats in {THINKING_SECONDS} s of thought", idle, "none", idle == 0)
        usual = asyncio.run(p99_ms(server.url))
        for sockets in (1, 500):
            ours = asyncio.run(p99_ms(server.url, sockets))
            report_ratio(f"p99 beside a flood on {sockets} socket(s)", ours, usual, "ms", at_most=2)
