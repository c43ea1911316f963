"""Socket clients that play real rounds, or tap a counter at the same pace."""

import asyncio
import itertools
import random
import time
import uuid
from contextlib import suppress

from websockets.asyncio.client import connect

from benchmarks.baseline_servers import COUNTER
from tests.support.sockets import (
    CLASSIC,
    CONNECT,
    PING,
    PONG,
    event_frame,
    published,
    socket_url,
    with_news,
)
from tests.support.views import symbols

ROOM = "reflex___state____state.savedrounds.roomstate"
HYDRATE = "reflex___state____state.hydrate_and_load"
WARM_UP_SECONDS = 1.5
addresses = (f"198.18.{n // 250}.{n % 250 + 1}" for n in itertools.count())


class Client:
    """Each is a visitor of its own to a server that trusts 127.0.0.1 as its proxy."""

    def __init__(self):
        self.view = {}
        self.frames = []
        # When each tap was made, and the seconds that it waited.
        self.taps = []

    async def connect(self, url, address=None):
        self.socket = await connect(
            socket_url(url, uuid.uuid4()),
            additional_headers={"X-Forwarded-For": address or next(addresses)},
            compression=None,
            ping_interval=None,
            proxy=None,
        )
        await self.socket.recv()
        await self.socket.send(CONNECT)
        await self.socket.recv()
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())
        await self.socket.send(event_frame(HYDRATE, {}))
        await self.open()
        return self

    async def close(self):
        self._reader.cancel()
        self.socket.transport.abort()

    async def until(self, condition):
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def play(self, until):
        await asyncio.sleep(random.random())
        while time.perf_counter() < until:
            await self.move()

    async def _ask(self, name, payload, answered):
        start = time.perf_counter()
        await self.socket.send(event_frame(f"{self.state}.{name}", payload))
        await self.until(answered)
        return start, time.perf_counter() - start

    async def _read(self):
        with suppress(Exception):
            async for frame in self.socket:
                self.frames.append(len(frame.encode()))
                if frame == PING:
                    await self.socket.send(PONG)
                self.view = with_news(self.view, published(frame, self.state))
                self._changed.set()


class CounterClient(Client):
    state = COUNTER

    async def open(self):
        await self.until(lambda: "count" in self.view)
        await self.tap()

    async def tap(self):
        count = self.view["count"]
        self.taps.append(await self._ask("add", {}, lambda: self.view["count"] > count))

    async def move(self):
        await self.tap()
        await self.tap()
        await asyncio.sleep(random.choice([0.38, 0.38, 0.85]))


class PairsClient(Client):
    state = CLASSIC

    async def open(self):
        self._serials = itertools.count(100_000)
        self._known = {}
        await self.act("open")

    async def act(self, kind, **details):
        serial = next(self._serials)
        action = {"type": kind, "round": self.view.get("round"), "serial": serial, **details}
        return await self._ask(
            "act", {"action": action}, lambda: self.view.get("answer", {}).get("heard") == serial
        )

    async def tap(self, place):
        self.taps.append(await self.act("turn", place=place, relaxed=False))
        self._known[place] = symbols(self.view)[place]

    async def move(self):
        if self.view["result"]:
            self._known = {}
            await self.act("restart")
        down = [place for place, mark in enumerate(self.view["marks"]) if mark == "d"]
        fresh = [place for place in down if place not in self._known]
        first = next((place for place in down if self._twin(place) is not None), None)
        first = fresh.pop() if first is None else first
        await self.tap(first)
        twin = self._twin(first)
        await self.tap(fresh.pop() if twin is None else twin)
        await self.until(lambda: "u" not in self.view["marks"])

    def _twin(self, place):
        symbol = self._known.get(place)
        return next((p for p, s in self._known.items() if s == symbol and p != place), None)


class RoomClient(PairsClient):
    state = ROOM

    async def create(self):
        await self.act("create", form={"nickname": "Host"})
        return self.view["door"]["code"]

    async def join(self, code):
        await self.act("join", form={"nickname": "Guest", "code": code})

    async def until_dealt(self):
        await self.until(lambda: self.view["round"])

    @staticmethod
    async def move_at(players):
        """One move by whoever is on turn, or a rematch, until all the players have seen it."""
        mover = next((player for player in players if player.view["turnable"]), None)
        if mover:
            down = [place for place, mark in enumerate(mover.view["marks"]) if mark == "d"]
            for place in random.sample(down, 2):
                await mover.tap(place)
            await mover.until(lambda: "u" not in mover.view["marks"])
        else:
            mover = players[0]
            await mover.act("deal")
        seen = mover.view["round"], mover.view["go"]
        for one in players:
            await one.until(lambda one=one: (one.view["round"], one.view["go"]) == seen)


class Crowd:
    """`async with Crowd(PairsClient, url) as crowd:`; several urls take the clients in turn."""

    def __init__(self, kind, *urls):
        self._kind, self._urls = kind, itertools.cycle(urls)
        self.clients = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        for client in self.clients:
            await client.close()

    async def grow(self, size):
        while (more := min(10, size - len(self.clients))) > 0:
            joining = (self._kind().connect(next(self._urls)) for _ in range(more))
            self.clients += await asyncio.wait_for(asyncio.gather(*joining), 60)

    async def play(self, seconds, players=None):
        """How long each tap waited for its answer, of those made in `seconds` of full play."""
        start = time.perf_counter() + WARM_UP_SECONDS
        end, playing = start + seconds, self.clients[:players]
        for client in playing:
            client.taps.clear()
        async with asyncio.timeout(seconds + 60):
            await asyncio.gather(*(client.play(end) for client in playing))
        return [wait for client in playing for made, wait in client.taps if start <= made < end]
