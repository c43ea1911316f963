"""The classic game in the server edition, when the network or the server fails."""

import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.games.classic import PAIRS
from tests.support.pages import record_frames
from tests.support.player import Player
from tests.support.rounds import open_classic
from tests.support.servers import ClockedServer, wait_until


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
        faces = [pair["faces"][0] for pair in PAIRS]
        sent = {f["emoji"] for f in faces if f["emoji"] in text or f["name"]["id"] in text}
        assert sent == set(player.known.values())
        player.move()
    assert all(url.startswith(server.url) for url in requests)
    assert not [url for url in requests if "micropython" in url]


def hold_answers(page):
    """Only the transport's handshake gets through. Gives what the page sent, and a release."""
    sent, held, sockets = [], [], []

    def join(socket):
        far = socket.connect_to_server()
        socket.on_message(lambda frame: (sent.append(frame), far.send(frame)))
        far.on_message(lambda frame: socket.send(frame) if frame[0] == "0" else held.append(frame))
        sockets.append((socket, far))

    def release():
        socket, far = sockets[-1]
        while held:
            socket.send(held.pop(0))
        far.on_message(socket.send)

    page.route_web_socket(re.compile("_event"), join)
    return sent, release


def test_a_new_tab_takes_a_tap_before_any_answer_and_a_reloaded_one_waits_for_its_round(
    page, server
):
    sent, release = hold_answers(page)
    page.goto(server.url)
    player = Player(page).wait_until_ready()
    player.card(3).click()
    expect(player.card(3)).to_have_attribute("data-turned", "true")
    release()
    expect(player.card(3)).to_have_attribute("data-state", "up")

    sent.clear()
    page.reload()
    wait_until(lambda: page.evaluate("1") and any('"open"' in frame for frame in sent))
    expect(player.board).to_have_attribute("data-ready", "false")
    release()
    expect(player.card(3)).to_have_attribute("data-state", "up")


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
def test_a_round_resumes_after_a_connection_fails_on_a_busy_board(page, server, network, fault):
    player = open_classic(page, server, pairs_left=2, url=network.url)
    player.start_miss()
    getattr(network, fault)()
    # Should the board have settled first, it is this tap that finds the silence.
    player.card(player.twins[7][0]).dispatch_event("click")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    network.restore()
    expect_host(page, "server")
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    expect(player.stat("moves")).to_have_text("7")
    expect(player.stat("matches")).to_have_text("6/8")
    expect(player.cards("up")).to_have_count(0)
    assert player.win() + 7 == int(player.stat("moves").text_content())


def test_a_round_outlasts_a_restart_a_reload_and_a_tap_and_is_not_charged_for_the_time(new_page):
    page = new_page(offline_cache=True)
    with ClockedServer() as server:
        player = open_classic(page, server, pairs_left=2)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        player.start_miss()
        assert server.stop() == 0
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        page.reload()
        expect(page.get_by_text("Your round is kept")).to_be_visible()
        expect(player.stat("matches")).to_have_text("6/8")
        player.card(player.twins[7][0]).click()
        server.clock.jump(3000)
        server.start()
        expect_host(page, "server")
        expect(player.stat("moves")).to_have_text("7")
        player.win()
        assert int(player.stat("time").text_content().removesuffix("s")) < 1000


def test_a_round_on_the_device_is_offered_and_the_server_gets_the_next(page, server, network):
    # Files still come, as they would from the offline cache.
    page.route(re.compile("/assets/"), lambda route: route.fulfill(
        response=route.fetch(url=route.request.url.replace(network.url, server.url))
    ))  # fmt: skip
    player = open_classic(page, server, pairs_left=2, url=network.url)
    network.silence()
    player.card(player.twins[7][0]).click()
    player.button("Play on this device").click()
    expect_host(page, "device")
    expect(page.get_by_text("unranked")).to_be_visible()
    expect(player.stat("moves")).to_have_text("0")
    player = Player(page)
    player.move()

    frames = record_frames(page)
    network.restore()
    expect(player.button("Return to it")).to_be_visible()
    player.move()
    expect_host(page, "device")
    player.button("Restart").click()
    expect_host(page, "server")
    symbol = player.turn(0)
    assert any(symbol in frame for frame in frames)


def test_blocked_sockets_are_named_and_the_game_plays_on_the_device(page, server):
    page.route_web_socket(re.compile("_event"), lambda socket: socket.close())
    page.goto(server.url)
    expect(page.get_by_text("(WebSocket) is blocked")).to_be_visible()
    Player(page).move()
    page.goto(f"{server.url}/daily")
    expect(page.get_by_text("(WebSocket) is blocked")).to_be_visible()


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
