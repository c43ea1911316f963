"""Socket frames on the classic board, and other players' taps during a flood"""

import asyncio
import multiprocessing
import os
import random
import time
from contextlib import suppress
from statistics import median

from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode

from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import WARM_UP_SECONDS, Crowd, PairsClient, addresses
from benchmarks.effort import samples
from benchmarks.report import percentile, report, report_ratio
from tests.support.servers import Server
from tests.support.sockets import CLASSIC, PING, event_frame

THINKING_SECONDS = 30
PLAYERS = 60
SECONDS = 30
TURNS = samples(1, 3)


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


async def flood(url, address, sockets, seconds):
    """One visitor tries for `sockets` sockets, and each sends a thousand events a second.

    One that is refused or closed is tried again within 5 s.
    """
    event = event_frame(f"{CLASSIC}.act", {"action": {"type": "restart"}})
    # Framed only once, or making the flood would cost this machine more than meeting it.
    hundred = Frame(Opcode.TEXT, event.encode()).serialize(mask=True) * 100

    async def send():
        while True:
            with suppress(OSError, WebSocketException):
                client = await PairsClient().connect(url, address)
                wire = client.socket.transport
                while not wire.is_closing():
                    if not wire.get_write_buffer_size():
                        wire.write(hundred)
                    await asyncio.sleep(0.1)
            await asyncio.sleep(5 * random.random())

    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(send() for _ in range(sockets))), seconds)


def run_flood(start, *arguments):
    # It stands for another machine, so it gets only the time that the others leave.
    os.nice(19)
    start.wait()
    time.sleep(WARM_UP_SECONDS + 1)
    asyncio.run(flood(*arguments))


async def waits_beside(crowd, url, flooding_sockets):
    """Taps from a second before the flood's first handshake until after its last socket is gone."""
    processes = multiprocessing.get_context("spawn")
    start = processes.Barrier(2)
    arguments = (start, url, next(addresses), flooding_sockets, SECONDS - 2)
    flooder = processes.Process(target=run_flood, args=arguments)
    flooder.start()
    await asyncio.to_thread(start.wait, 60)
    waits = await crowd.play(SECONDS)
    await asyncio.to_thread(flooder.join)
    return waits


async def p99_ms(url):
    """For each size of flood. The sizes take turns, as a machine's speed drifts."""
    figures = {sockets: [] for sockets in (1, 0, 500)}
    async with Crowd(PairsClient, url) as crowd:
        await crowd.grow(PLAYERS)
        for _ in range(TURNS):
            for sockets, seen in figures.items():
                seen.append(1000 * percentile(await waits_beside(crowd, url, sockets), 0.99))
    return {sockets: median(seen) for sockets, seen in figures.items()}


async def measure(url):
    return await asyncio.gather(frames(url), p99_ms(url))


def main():
    with Server(**BEHIND_PROXY) as server:
        (largest, idle), floods = asyncio.run(measure(server.url))
    report("largest frame of a round", f"{largest} bytes", "at most 600", largest <= 600)
    report(f"frames but heartbeats in {THINKING_SECONDS} s of thought", idle, "none", idle == 0)
    usual = floods.pop(0)
    for sockets, ours in floods.items():
        report_ratio(f"p99 beside a flood on {sockets} socket(s)", ours, usual, "ms", at_most=2)
