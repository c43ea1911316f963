"""A site on Redis and PostgreSQL, with each part stopped in turn."""

import pytest
import redis
from playwright.sync_api import expect

from tests.support.leaderboard import expect_posted, open_ranking, post, posting
from tests.support.player import Player
from tests.support.rounds import open_classic
from tests.support.servers import Server, wait_until
from tests.support.services import PostgreSQL, Redis


@pytest.fixture(scope="module")
def services():
    with Redis() as redis_server, PostgreSQL() as postgresql:
        yield redis_server, postgresql


@pytest.fixture(scope="module")
def host(services):
    redis_server, postgresql = services
    database = postgresql.new_database()
    server = Server(REFLEX_REDIS_URL=redis_server.url, MATCHFLIP_DATABASE_URL=database)
    # It starts with neither service, as it may after a reboot.
    with redis_server.stopped(), postgresql.stopped():
        server.start()
    yield server
    server.__exit__()


def health(page, host):
    answer = page.request.get(f"{host.url}/health")
    return answer.status, [name for name, word in answer.json().items() if word == "down"]


def test_with_the_database_stopped_games_play_and_scores_are_posted_afterwards(
    page, host, services
):
    assert health(page, host) == (200, [])
    page.goto(f"{host.url}/daily")
    daily, other = Player(page), page.context.new_page()
    daily.move()
    with services[1].stopped():
        assert health(page, host) == (503, ["database"])
        daily.move()
        expect(page.get_by_text("The score database is down. Play on")).to_be_visible()
        daily.win()
        post(page, "Ann")
        expect(posting(page)).to_contain_text("The score database is down")
        open_ranking(other, host, "Classic")
        expect(other.locator("[data-leaderboard]")).to_contain_text("database is down")
        classic = open_classic(other, host)
        classic.win()
        expect(posting(classic.page)).to_contain_text("The score database is down")
    wait_until(lambda: health(page, host) == (200, []))
    for player in (daily, classic):
        post(player.page, "Ann" if player.page.get_by_label("Nickname").count() else None)
        expect_posted(player.page)
    host.kill()
    host.start()
    for game in ("Today’s daily", "Classic"):
        expect(open_ranking(page, host, game)).to_contain_text(["Ann (you)"])
    assert "An event failed" not in host.log


def test_with_redis_stopped_players_get_a_notice_and_resume_when_it_is_back(page, host, services):
    player = open_classic(page, host, pairs_left=3)
    player.move()
    place = player.places("down")[-1]
    symbol = player.turn(place)
    with services[0].stopped():
        assert health(page, host) == (503, ["redis"])
        player.card(player.places("down")[0]).click()
        expect(page.get_by_text("Reconnecting… Your round is kept.")).to_be_visible()
        wait_until(lambda: "Redis is down." in host.log)
    player.wait_until_ready()
    expect(player.card(place)).to_contain_text(symbol)
    expect(player.stat("moves")).to_have_text("6")
    player.win()
    assert "Redis is back." in host.log
    # Without these, every event that waits for a lock would wait for the lock to expire.
    with redis.Redis.from_url(services[0].url) as client:
        assert client.config_get("notify-keyspace-events")["notify-keyspace-events"]


def test_a_player_is_the_same_one_after_their_state_is_lost_under_an_open_socket(
    page, host, services
):
    page.goto(f"{host.url}/daily")
    player = Player(page)
    player.turn(0)
    secret = page.evaluate("localStorage['matchflip.player']")
    # Reloaded, so that the secret has come from the browser and not from this server.
    page.reload()
    player.wait_until_ready()
    with redis.Redis.from_url(services[0].url) as client:
        client.flushall()
    player.card(1).click()
    expect(player.stat("moves")).to_have_text("1")
    assert page.evaluate("localStorage['matchflip.player']") == secret


@pytest.mark.parametrize("with_redis", [False, True], ids=["one process", "with Redis"])
def test_sigterm_stops_the_server_cleanly_and_loses_no_tap(page, services, with_redis):
    with Server(**{"REFLEX_REDIS_URL": services[0].url} if with_redis else {}) as server:
        page.goto(server.url)
        player = Player(page)
        symbol = player.turn(3)
        logged = server.log
        assert server.stop() == 0
        assert server.log == logged
        server.start()
        page.reload()
        expect(player.card(3)).to_contain_text(symbol)
