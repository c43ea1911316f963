"""The classic game in the server edition, when the network or the server fails."""

import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.games.classic import PAIRS
from tests.support.network import Network
from tests.support.pages import record_frames
from tests.support.player import Player
from tests.support.servers import Server


def expect_host(page, host):
    on_device = str(host == "device").lower()
    expect(page.locator(f'[data-host="live"][data-on-device="{on_device}"]')).to_be_attached()


def test_a_frame_carries_no_symbol_that_was_not_turned(page, server):
    frames = record_frames(page)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.url)
    player = Player(page).wait_until_ready()
    for _ in range(3):
        text = "".join(frames)
        sent = {pair["emoji"] for pair in PAIRS if pair["emoji"] in text or pair["label"] in text}
        assert sent == set(player.known.values())
        player.move()
    assert all(url.startswith(server.url) for url in requests)
    assert not [url for url in requests if "micropython" in url]


def test_a_card_turns_before_the_answer_and_goes_back_if_none_comes(page, network):
    page.goto(network.url)
    player = Player(page).wait_until_ready()
    network.silence()
    player.card(0).click()
    expect(player.card(0)).to_have_attribute("data-turned", "true")
    expect(player.card(0)).to_have_attribute("data-state", "down")
    expect(player.card(0)).to_have_attribute("data-turned", "false")
    expect(player.board).to_have_attribute("data-ready", "false")


@pytest.mark.parametrize("fault", ["cut", "silence"])
def test_a_round_resumes_after_a_connection_fails_on_a_busy_board(page, network, fault):
    page.goto(network.url)
    player = Player(page)
    twins = player.start_move()
    getattr(network, fault)()
    # Should the board have settled first, it is this tap that finds the silence.
    player.card(15).dispatch_event("click")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    network.restore()
    expect_host(page, "server")
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    expect(player.stat("moves")).to_have_text("1")
    expect(player.stat("matches")).to_have_text(f"{int(twins)}/8")
    expect(player.cards("up")).to_have_count(0)
    assert player.win() + 1 == int(player.stat("moves").text_content())


def test_a_round_resumes_after_the_server_restarts_on_a_busy_board(page):
    with Server() as server:
        page.goto(server.url)
        player = Player(page)
        player.move()
        player.start_move()
        assert server.stop() == 0
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        server.start()
        player.wait_until_ready()
        expect(player.stat("moves")).to_have_text("2")
        player.win()


def test_a_round_on_the_device_is_offered_and_the_server_gets_the_next(page, server):
    with Network(server.url) as network:
        # Files still come, as they would from the offline cache.
        page.route(re.compile("/assets/"), lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(network.url, server.url))
        ))  # fmt: skip
        page.goto(network.url)
        player = Player(page)
        player.move()
        network.silence()
        player.card(15).click()
        player.button("Play on this device").click()
        expect_host(page, "device")
        expect(page.get_by_text("unranked")).to_be_visible()
        expect(player.stat("moves")).to_have_text("0")
        player.known = {}
        player.move()

        frames = record_frames(page)
        network.restore()
        player.win()
        expect_host(page, "device")
        while not any("heard" in frame for frame in frames):
            page.wait_for_timeout(100)
        player.button("Play Again").click()
        expect_host(page, "server")
        symbol = player.turn(0)
        assert any(symbol in frame for frame in frames)


def test_a_duplicated_tab_goes_on_from_the_same_place(page, server):
    page.goto(server.url)
    first = Player(page)
    symbol = first.turn(4)
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")
    second = Player(opened.value).wait_until_ready()
    expect(second.card(4).locator("[data-face]")).to_have_text(symbol)
    second.move()
    expect(first.stat("moves")).to_have_text("0")
    first.move()
    expect(first.stat("moves")).to_have_text("1")
