"""A tab's State is kept in its socket's process, and is still right in every other."""

from functools import partial
from uuid import uuid4

import pytest
import redis

from matchflip_app.states.saved_rounds import SavedRounds
from tests.support.bare_server import BareServer
from tests.support.leaderboard import win_by_socket
from tests.support.servers import wait_until
from tests.support.services import Redis
from tests.support.sockets import Tab


@pytest.fixture(scope="module")
def site():
    with (
        Redis() as shared,
        BareServer(REFLEX_REDIS_URL=shared.url) as one,
        BareServer(REFLEX_REDIS_URL=shared.url) as other,
        redis.Redis.from_url(shared.url) as client,
    ):
        yield one, other, client
        assert "Traceback" not in one.log + other.log


def is_stored(client, tab, text):
    return text.encode() in (client.get(f"{tab.token}_{SavedRounds.get_full_name()}") or b"")


def test_a_tap_reads_nothing_from_redis_and_is_soon_written_there(site):
    one, _, client = site
    with Tab(one.url) as tab:
        tab.act("open")
        reads = client.info("commandstats")["cmdstat_mget"]["calls"]
        tab.act("turn", place=5)
        wait_until(lambda: is_stored(client, tab, '"up":[5]'))
        assert client.info("commandstats")["cmdstat_mget"]["calls"] == reads


def test_a_tab_that_comes_back_to_a_process_has_what_it_played_in_another(site):
    one, other, client = site
    token = str(uuid4())
    for dealt, server in enumerate([one, other, one, one, other], 1):
        with Tab(server.url, token=token) as tab:
            tab.act("open")
            assert tab.act("restart", round=dealt)["round"] == dealt + 1
            wait_until(partial(is_stored, client, tab, f'"number":{dealt + 1},'))
        wait_until(lambda: not client.keys(f"*socket*{token}"))


def test_a_tab_that_is_duplicated_into_another_process_is_unranked_in_its_own(site):
    one, other, _ = site
    with Tab(one.url) as tab:
        tab.act("open")
        tab.act("turn", place=2)
        with Tab(other.url) as copy:
            assert copy.act("open", former={"token": tab.token})["marks"][2] == "u"
        tab.act("turn", place=3)
        tab.wait_for(lambda: tab.view["turnable"] == 2)
        assert win_by_socket(tab)["unranked"] == "copied"
