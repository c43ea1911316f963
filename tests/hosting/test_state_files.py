import time

import pytest
import reflex as rx

from matchflip_app.hosting.state_files import SWEEP_SECONDS, StateFiles
from matchflip_app.states.saved_rounds import SavedRounds
from tests.support.bare_server import BareServer
from tests.support.servers import wait_until
from tests.support.sockets import Tab
from tests.support.states import run_with_states as run
from tests.support.views import symbols

TOKEN = rx.BaseStateToken(ident="tab", cls=SavedRounds)


async def store(files, rounds):
    async with files.modify_state(TOKEN) as root:
        (await root.get_state(SavedRounds))._rounds = rounds
        root._clean()
    await files.close()


async def stored(files):
    return dict((await (await files.get_state(TOKEN)).get_state(SavedRounds))._rounds)


def test_a_short_state_written_over_a_long_one_reads_back(tmp_path, monkeypatch):
    monkeypatch.setenv("REFLEX_STATES_WORKDIR", str(tmp_path))
    for rounds in ({"classic": "long" * 500}, {"classic": "short"}):
        run(store(StateFiles(), rounds))
        assert run(stored(StateFiles())) == rounds


def test_an_idle_tab_leaves_memory_and_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("REFLEX_STATES_WORKDIR", str(tmp_path))
    files = StateFiles()
    run(store(files, {"classic": "round"}))
    run(files._sweep())
    assert files.states
    assert list(tmp_path.iterdir())
    later = time.time() + files.token_expiration + 1
    monkeypatch.setattr(time, "time", lambda: later)
    run(files._sweep())
    assert (files.states, list(tmp_path.iterdir())) == ({}, [])


@pytest.mark.parametrize("is_connected", [True, False])
def test_a_closed_tab_soon_leaves_memory_and_keeps_its_round(tmp_path, monkeypatch, is_connected):
    monkeypatch.setenv("REFLEX_STATES_WORKDIR", str(tmp_path))
    files = StateFiles(lambda tab: is_connected)
    run(store(files, {"classic": "round"}))
    later = time.time() + SWEEP_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    run(files._sweep())
    assert bool(files.states) == is_connected
    assert run(stored(files)) == {"classic": "round"}


def test_a_closed_tab_stays_in_memory_until_its_round_could_be_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("REFLEX_STATES_WORKDIR", str(tmp_path))
    files = StateFiles(lambda tab: False)
    obstacle = files.token_path(TOKEN)
    obstacle.mkdir()
    run(store(files, {"classic": "round"}))
    later = time.time() + SWEEP_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    run(files._sweep())
    obstacle.rmdir()
    files._write_again()
    run(files._sweep())
    assert not files.states
    assert run(stored(files)) == {"classic": "round"}


@pytest.mark.slow
def test_a_round_survives_a_killed_server():
    with BareServer() as server:
        with Tab(server.url) as tab:
            tab.act("open")
            deck = symbols(tab.act("turn", place=9))
        files = server.data / "rounds"
        wait_until(lambda: any(b'"up":[9]' in file.read_bytes() for file in files.iterdir()))
        server.kill()
        server.start()
        with Tab(server.url, token=tab.token) as again:
            again.send("reflex___state____state.hydrate_and_load")
            assert symbols(again.act("open")) == deck


def test_a_tab_is_written_only_once_its_own_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setenv("REFLEX_STATES_WORKDIR", str(tmp_path))
    files, now = StateFiles(), time.time()

    async def unwritten_after(*steps):
        for seconds, tab in steps:
            monkeypatch.setattr(time, "time", lambda seconds=seconds: now + seconds)
            async with files.modify_state(rx.BaseStateToken(ident=tab, cls=SavedRounds)):
                pass
        await files._write_changes(least_age=10)
        waiting = [token.ident for token in files._write_queue]
        await files.close()
        return waiting

    assert run(unwritten_after((0, "early"), (6, "late"), (11, "early"))) == ["late"]
