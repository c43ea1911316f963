"""The recipes in docs/hosting.md, as they are written there."""

import re
import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from matchflip_app.states.leaderboard import CHANGES, LeaderboardState
from tests.support.caddy import Caddy
from tests.support.leaderboard import expect_posted, open_ranking, post
from tests.support.npm import ROOT
from tests.support.player import Player
from tests.support.rounds import open_classic
from tests.support.servers import Server
from tests.support.services import PostgreSQL, Redis
from tests.support.sockets import Tab

MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def stack():
    with ExitStack() as running:
        yield running


def follow_recipe(stack, caddyfile, **services):
    """Start a server for each port that the Caddyfile names, and Caddy in front of them."""
    caddy, servers = Caddy(), []
    written = blocks("ini")[0].replace("https://play.example.org", caddy.url)
    settings = dict(line.split("=") for line in written.splitlines())

    def start_server(_):
        servers.append(stack.enter_context(Server(**settings, **services)))
        return f"127.0.0.1:{servers[-1].port}"

    caddy.sites = re.sub(r"127\.0\.0\.1:\d+", start_server, caddyfile)
    caddy.sites = caddy.sites.replace("play.example.org", caddy.url)
    return stack.enter_context(caddy), servers


def is_refused(caddy, address, times=1, claims="203.0.113.9"):
    """Whether a visitor at a loopback address runs into a limit by deleting their entries."""
    plain = socket.create_connection(("127.0.0.1", caddy.port), source_address=(address, 0))
    options = {"sock": plain, "ssl": caddy.trust, "additional_headers": {"X-Forwarded-For": claims}}
    with Tab(caddy.url, LeaderboardState.get_full_name(), **options) as tab:
        for _ in range(times):
            tab.send(f"{tab.state}.delete_entries")
        tab.wait_for(lambda: tab.view.get("refused" if times > 1 else "reply"))
        return tab.view["reply"]["id"] == "leaderboard.too_fast"


def test_one_server_plays_over_https_and_limits_each_visitor_and_not_the_proxy(new_page, stack):
    caddy, _ = follow_recipe(stack, blocks("caddyfile")[0], MATCHFLIP_PLAYERS_PER_ADDRESS=35)
    page = new_page(ignore_https_errors=True)
    page.goto(f"{caddy.url}/daily")
    assert Player(page).turn(0)
    assert is_refused(caddy, "127.0.0.2", times=int(CHANGES.partition("/")[0]) + 1)
    assert is_refused(caddy, "127.0.0.2", claims="203.0.113.10")
    assert not is_refused(caddy, "127.0.0.3")


def test_a_ranked_round_outlives_each_of_two_processes(new_page, stack):
    caddy, servers = follow_recipe(
        stack,
        blocks("caddyfile")[1],
        REFLEX_REDIS_URL=stack.enter_context(Redis()).url,
        MATCHFLIP_DATABASE_URL=stack.enter_context(PostgreSQL()).new_database(),
    )
    page = new_page(ignore_https_errors=True)
    servers[1].kill()
    player = open_classic(page, servers[0], pairs_left=2, url=caddy.url)
    player.move()
    servers[1].start()
    servers[0].kill()
    page.reload()
    expect(page.locator("[data-host]")).to_have_attribute("data-on-device", "false")
    expect(player.stat("moves")).to_have_text("7")
    player.win()
    post(page, "Ann")
    expect_posted(page)
    expect(open_ranking(page, caddy, "Classic")).to_contain_text(["Ann (you)"])
