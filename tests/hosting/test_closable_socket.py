"""A peer that stops reading, on real Granian and Engine.IO."""

import asyncio
from contextlib import asynccontextmanager

import engineio
import pytest
from granian.constants import Interfaces
from granian.server.embed import Server

from matchflip_app.hosting import closable_socket
from matchflip_app.hosting.stopping import ClosableSockets
from tests.support.services import free_port, run

UPGRADE = (
    b"GET /engine.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
PONG_FRAME = b"\x81\x81\0\0\0\x003"
MEGABYTES = 32


@asynccontextmanager
async def peer_of_a_talkative_server():
    """The server's sockets, an event for when it has seen the peer off, and the peer's streams."""
    engine, gone = engineio.AsyncServer(async_mode="asgi", monitor_clients=False), asyncio.Event()

    @engine.on("connect")
    async def talk(session, _):
        for _ in range(MEGABYTES):
            await engine.send(session, "x" * 2**20)

    engine.on("disconnect", lambda *_: gone.set())
    sockets, port, started = ClosableSockets(engineio.ASGIApp(engine)), free_port(), asyncio.Event()
    server = Server(sockets, port=port, interface=Interfaces.ASGINL, log_enabled=False)
    server.on_startup(started.set)
    serving = asyncio.create_task(server.serve())
    async with asyncio.timeout(30):
        await started.wait()
        reader, writer = await connect(port)
        writer.write(UPGRADE)
        await reader.readuntil(b"xxxx")
        yield sockets, gone, reader, writer
    writer.close()
    server.stop()
    await serving


async def connect(port):
    while True:
        try:
            return await asyncio.open_connection("127.0.0.1", port)
        except ConnectionRefusedError:
            await asyncio.sleep(0.01)


async def write_for_ever(writer):
    while True:
        writer.write(PONG_FRAME)
        await writer.drain()
        await asyncio.sleep(0.02)


@pytest.mark.parametrize("is_stopping", [False, True], ids=["by itself", "at a stop"])
def test_a_peer_that_stops_reading_is_dropped(monkeypatch, is_stopping):
    monkeypatch.setattr(closable_socket, "STALL_SECONDS", 600 if is_stopping else 0.2)
    monkeypatch.setattr(closable_socket, "GOODBYE_SECONDS", 0.1)

    async def scenario():
        async with peer_of_a_talkative_server() as (sockets, gone, _, writer):
            if is_stopping:
                await sockets.close()
            await gone.wait()
            with pytest.raises(ConnectionError):
                await write_for_ever(writer)

    run(scenario())


def test_a_peer_that_reads_slowly_gets_everything(monkeypatch):
    monkeypatch.setattr(closable_socket, "STALL_SECONDS", 0.5)

    async def scenario():
        async with peer_of_a_talkative_server() as (_, gone, reader, _):
            for _ in range(MEGABYTES - 1):
                await reader.readexactly(2**20)
                await asyncio.sleep(0.04)
            assert not gone.is_set()

    run(scenario())
