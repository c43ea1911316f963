import time

import pytest
import redis

from matchflip_app.store import heartbeat
from matchflip_app.store.heartbeat import KEPT_MS, MOST_OUTAGES, FileHeartbeat, RedisHeartbeat
from tests.support.services import Redis, run

START = 1_800_000_000


class Machine:
    """A data folder and a clock. Times are in seconds from START."""

    def __init__(self, folder):
        self.file, self.now = folder / "data" / "heartbeat.json", 0

    def start(self, at):
        self.heart = FileHeartbeat(self.file, lambda: START + self.now)
        return self.beat(at)

    def beat(self, *times):
        for self.now in times:
            run(self.heart.beat())
        return self.outages(at=self.now)

    def outages(self, at):
        self.now = at
        return [[ms / 1000 - START for ms in outage] for outage in self.heart.outages()]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_time_between_two_runs_is_an_outage_however_short(machine):
    assert machine.start(at=0) == []
    assert machine.beat(1, 2, 4) == []
    assert machine.start(at=60) == [[4, 60]]
    assert machine.start(at=62) == [[4, 60], [60, 62]]


def test_a_freeze_is_an_outage_even_before_the_next_beat(machine):
    machine.start(at=0)
    assert machine.outages(at=30) == [[0, 30]]
    assert machine.beat(30, 31) == [[0, 30]]


def test_only_a_few_recent_outages_are_kept(machine):
    machine.start(at=0)
    machine.beat(*range(10, 510, 10))
    outages = machine.start(at=510)
    assert (len(outages), outages[-1]) == (MOST_OUTAGES, [500, 510])
    assert machine.file.stat().st_size == FileHeartbeat.SIZE
    later = 510 + KEPT_MS // 1000
    assert machine.start(at=later) == [[510, later]]


def test_a_clock_that_is_set_back_leaves_no_outage_in_the_future(machine):
    machine.start(at=0)
    machine.beat(10, 100)
    assert machine.start(at=50) == [[0, 10]]


@pytest.mark.parametrize("text", ["", "[]", '{"version":2,"beat":1}', '{"outages":[[1]]}'])
def test_a_damaged_or_newer_record_is_begun_again(machine, text):
    machine.file.parent.mkdir()
    machine.file.write_text(text)
    assert machine.start(at=0) == []
    assert machine.start(at=9) == [[0, 9]]


def test_a_record_that_cannot_be_written_is_logged_once_and_kept_in_memory(machine, caplog):
    machine.file.mkdir(parents=True)
    machine.start(at=0)
    assert machine.beat(1, 9) == [[1, 9]]
    assert caplog.text.count("could not be stored") == 1


def test_on_redis_one_process_is_enough_and_all_hear_of_a_gap(redis_server):
    client = redis.Redis.from_url(redis_server.url)

    async def scenario():
        first, second = RedisHeartbeat(redis_server.url), RedisHeartbeat(redis_server.url)
        await first.beat()
        first._last -= 60_000
        await second.beat()
        await first.beat()
        assert first.outages() == []
        last = client.decrby(RedisHeartbeat.KEYS[0], 60_000)
        await second.beat()
        await first.beat()
        assert first.outages() == second.outages() == [[last, second._last]]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(heartbeat, "LONGEST_GAP_MS", 30_000)
        run(scenario())


@pytest.mark.parametrize("comes_back_empty", [False, True])
def test_the_time_that_redis_is_down_is_an_outage(monkeypatch, comes_back_empty):
    async def scenario(server):
        heart = RedisHeartbeat(server.url)
        assert await heart.beat()
        if comes_back_empty:
            redis.Redis.from_url(server.url).flushall()
        with server.stopped():
            assert not await heart.beat()
            down = time.time() * 1000
        monkeypatch.setattr(heartbeat, "LONGEST_GAP_MS", 0)
        assert await heart.beat()
        ((start, end),) = heart.outages()
        assert start < down < end

    with Redis() as server:
        run(scenario(server))
