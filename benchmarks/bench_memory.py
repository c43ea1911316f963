"""Server memory for each connected player, beside a bare Reflex counter"""

import asyncio
import subprocess

from benchmarks.baseline_servers import CounterServer
from benchmarks.bench_load import BEHIND_PROXY
from benchmarks.crowd import CounterClient, Crowd, PairsClient
from benchmarks.effort import samples
from benchmarks.report import report_ratio
from tests.support.servers import Server

FIRST_PLAYERS = 20
CROWDS = (100, 1000)
ROUNDS = samples(25_000, 100_000)
WARM_UP_ROUNDS = 10_000
RESTARTING_PLAYERS = 200


def kilobytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)]))


async def per_player(kind, server):
    """Growth past the first few players, who also pay for what is loaded on first use."""
    sizes = []
    async with Crowd(kind, server.url) as crowd:
        for players in (0, *CROWDS):
            known = len(crowd.clients)
            await crowd.grow(FIRST_PLAYERS + players)
            for start in range(known, len(crowd.clients), 50):
                await asyncio.gather(*(client.move() for client in crowd.clients[start:][:50]))
            await asyncio.sleep(3)
            sizes.append(kilobytes(server))
    return [(size - sizes[0]) / players for size, players in zip(sizes[1:], CROWDS, strict=True)]


async def over_rounds(server):
    """Each round is a Peek, which starts a background task, and then a restart."""

    async def play(client, rounds):
        for _ in range(rounds // RESTARTING_PLAYERS):
            await client.act("peek")
            await client.act("restart")
            client.frames.clear()

    sizes = []
    async with Crowd(PairsClient, server.url) as crowd:
        await crowd.grow(RESTARTING_PLAYERS)
        for rounds in (WARM_UP_ROUNDS, ROUNDS - WARM_UP_ROUNDS):
            await asyncio.gather(*(play(client, rounds) for client in crowd.clients))
            await asyncio.sleep(3)
            sizes.append(kilobytes(server) / 1000)
    return sizes


def main():
    with CounterServer() as counter:
        baselines = asyncio.run(per_player(CounterClient, counter))
    with Server(**BEHIND_PROXY) as server:
        figures = asyncio.run(per_player(PairsClient, server))
    for players, ours, baseline in zip(CROWDS, figures, baselines, strict=True):
        report_ratio(f"at {players:,} players", ours, baseline, "KB", at_most=1.5)
    with Server(**BEHIND_PROXY) as server:
        early, late = asyncio.run(over_rounds(server))
    what = f"after {ROUNDS:,} rounds, to after {WARM_UP_ROUNDS:,}"
    report_ratio(what, late, early, "MB", at_most=1.05)
