"""One server under crowds, rough clients and a failing disk."""

import json
import shutil
import signal
import socket
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from matchflip_app.hosting.pace import LONGEST_MESSAGE, SOCKET_EVENTS
from tests.support.bare_server import BareServer
from tests.support.full_disk import full_disk
from tests.support.servers import wait_until
from tests.support.sockets import Tab

FEW_FILES = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""
STUBBORN_WORK = """
import asyncio, contextlib, threading
from matchflip_app.hosting import stopping
from matchflip_app.services import models

async def warm_up():
    threading.Thread(target=threading.Event().wait).start()
    asyncio.get_running_loop().stubborn = asyncio.create_task(never_stop())

async def never_stop():
    while True:
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.sleep(60)

models.warm_up, stopping.DEADLINE_SECONDS = warm_up, 3
"""


@pytest.fixture(scope="module")
def server():
    with BareServer(FEW_FILES) as running:
        yield running


def health(server):
    try:
        answer = urllib.request.urlopen(f"{server.url}/health", timeout=20)
    except urllib.error.HTTPError as error:
        answer = error
    return answer.status, json.load(answer)


def is_stored(server, place):
    files = (server.data / "rounds").glob("*.pkl")
    return any(f'"up":[{place}]'.encode() in file.read_bytes() for file in files)


def test_the_idle_connections_of_two_classes_keep_nobody_waiting(server):
    with ExitStack() as connections:
        for _ in range(70 * 6):
            idle = connections.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            idle.settimeout(10)
            idle.sendall(b"GET /ping HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert idle.recv(1000).startswith(b"HTTP/1.1 200")
        with Tab(server.url) as tab:
            assert tab.act("open")["round"]


@pytest.mark.parametrize("events_before", [0, SOCKET_EVENTS[1] + 5], ids=["at once", "in a queue"])
@pytest.mark.parametrize("message", ["4" * 15_000_000, b"4" * 15_000_000], ids=["text", "bytes"])
def test_an_oversized_message_closes_its_socket_and_costs_its_neighbours_nothing(
    server, message, events_before
):
    with Tab(server.url) as neighbour, Tab(server.url) as sender:
        for _ in range(events_before):
            sender.socket.send("3")
        with suppress(ConnectionClosed):
            sender.socket.send(message)
        with pytest.raises(ConnectionClosed):
            sender.wait_for(lambda: False)
        assert neighbour.act("open")["round"]
    assert "Traceback" not in server.log


def test_a_message_just_within_the_limit_is_answered(server):
    with Tab(server.url) as tab:
        assert tab.act("open", padding="x" * (LONGEST_MESSAGE - 500))["round"]


def test_a_full_disk_shows_in_health_and_its_rounds_are_stored_once_there_is_room(server):
    assert health(server) == (200, {"server": "up", "database": "up"})
    with Tab(server.url) as tab:
        with full_disk(server.process.pid, room=len(server.log) + 400):
            tab.act("open")
            tab.act("turn", place=11)
            wait_until(lambda: "Rounds in play cannot be stored" in server.log)
            assert health(server) == (503, {"server": "up", "database": "down", "disk": "down"})
        wait_until(lambda: is_stored(server, place=11))
    assert health(server) == (200, {"server": "up", "database": "up"})


def test_a_crowd_that_asks_for_health_is_answered_together(server):
    with ThreadPoolExecutor(100) as crowd:
        assert {status for status, _ in crowd.map(health, [server] * 100)} == {200}


def test_a_deleted_folder_of_rounds_is_made_again_with_those_in_play(server):
    with Tab(server.url) as tab:
        tab.act("open")
        tab.act("turn", place=12)
        wait_until(lambda: is_stored(server, place=12))
        (server.data / "rounds").rename(server.folder / "deleted")
        shutil.rmtree(server.folder / "deleted")
        wait_until(lambda: is_stored(server, place=12))


def test_a_second_process_on_the_data_folder_refuses_to_start(server):
    second = BareServer(MATCHFLIP_DATA_DIR=server.data)
    with pytest.raises(AssertionError, match="in use by another Match Flip"):
        second.start()
    assert (second.process.returncode, len(second.log.splitlines())) == (1, 1)
    second.__exit__()


@pytest.mark.slow
def test_a_stop_stores_the_rounds_and_does_not_wait_for_work_that_never_ends():
    with BareServer(STUBBORN_WORK) as server, Tab(server.url) as tab:
        tab.act("open")
        tab.act("turn", place=13)
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0
        assert "Stopped with work unfinished" in server.log
        assert is_stored(server, place=13)
