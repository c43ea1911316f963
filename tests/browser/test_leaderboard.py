import re
import subprocess
import sys
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.finishes import finish
from tests.support.leaderboard import expect_posted, open_ranking, post, posting, with_leaderboard
from tests.support.pages import SCREENS, axe_violations, cut_text, misfits
from tests.support.progress import FIRST_FORMAT
from tests.support.rounds import open_classic, store_once
from tests.support.servers import Server
from tests.support.simon_player import SimonPlayer

NICKNAMES = ["<b>x</b>", "'; --", "李", "مريم", "🦊", "W" * 20]
UNSENT = "nothing was sent"


@pytest.fixture(scope="module")
def host():
    """A server whose classic ranking has sixty players, all better than any real round."""

    async def fill(board):
        for number in range(60):
            nickname = NICKNAMES[number] if number < len(NICKNAMES) else f"Player {number}"
            won = finish(2000 - number, finished=time.time_ns() // 1_000_000)
            await board.post(won, f"player{number}", nickname)

    with Server() as server:
        with_leaderboard(server, fill)
        yield server


def test_a_score_is_posted_survives_a_kill_and_is_the_players_to_rename_and_delete(page, host):
    player = open_classic(page, host)
    player.win()
    score = player.stat("score").inner_text()
    expect(posting(page)).to_contain_text("This would be 61st of 61 this week.")
    for typed, message in [
        ("", "Type a nickname"),
        ("\u200b", "can see"),
        ("x" * 21, "most 20"),
        ("Sh1t Head", "rude"),
    ]:
        post(page, typed)
        expect(posting(page)).to_contain_text(message)
        expect(page.get_by_label("Nickname")).to_have_value(typed)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == [], (width, height)
    page.get_by_label("Nickname").fill("")
    # P and R are shortcuts everywhere but in a field.
    page.keyboard.type("Piper")
    page.get_by_role("button", name="Post score").dblclick()
    expect_posted(page)
    host.kill()
    host.start()

    rows = open_ranking(page, host, "Classic")
    expect(rows).to_have_count(51)
    assert rows.last.locator("td, th").all_inner_texts()[:2] == ["61", "Piper (you)"]
    expect(rows.last).to_contain_text(score)
    page.get_by_label("Nickname").fill("مريم 2")
    player.button("Rename").click()
    expect(rows.last).to_contain_text("مريم 2 (you)")
    page.get_by_text("Delete my entries").click()
    player.button("Delete them").click()
    expect(rows).to_have_count(50)
    expect(page.locator("#own-reply")).to_have_text("Your entries are deleted.")

    simon = SimonPlayer(page, host.url)
    simon.start()
    simon.complete(1)
    simon.lose()
    expect(posting(page)).to_contain_text("Nobody has posted this week")
    expect(page.get_by_label("Nickname")).to_have_value("مريم 2")
    post(page)
    expect_posted(page)
    expect(open_ranking(page, host, "Simon")).to_have_text(["1مريم 2 (you)1"])


def test_nicknames_show_as_typed_on_the_smallest_screen(new_page, host):
    page = new_page(size=(320, 568))
    rows = open_ranking(page, host, "Classic")
    expect(rows).to_have_count(50)
    assert rows.locator("[data-nickname]").all_inner_texts()[: len(NICKNAMES)] == NICKNAMES
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert axe_violations(page) == []


def test_the_games_to_choose_from_fill_even_rows_at_any_width(page, host):
    open_ranking(page, host, "Classic")
    games = page.get_by_role("group", name="Game").get_by_role("button")
    for width in range(320, 800, 20):
        page.set_viewport_size({"width": width, "height": 640})
        tops = games.evaluate_all("(games) => games.map((game) => game.offsetTop)")
        assert list(Counter(tops).values()) in ([3, 4], [7]), width
        assert games.evaluate_all("(all) => all.every((g) => g.scrollWidth <= g.clientWidth)")


def test_the_dialog_says_that_a_round_with_a_peek_is_unranked(page, host):
    player = open_classic(page, host)
    player.button("Peek (1)").click()
    expect(player.button("Peek used")).to_be_visible()
    player.win()
    expect(posting(page)).to_have_text("Unranked, because of the Peek.")
    expect(player.button("Post score")).to_have_count(0)


def test_the_host_removes_a_nickname_while_the_server_runs(page, host):
    def remove(nickname):
        command = [sys.executable, "-m", "matchflip_app", "remove-nickname", nickname]
        return subprocess.run(command, env=host.environment, capture_output=True, text=True)

    won = finish(3000, finished=time.time_ns() // 1_000_000, game="hard")
    with_leaderboard(host, lambda board: board.post(won, "rude", "Rude Name"))
    expect(open_ranking(page, host, "Hard")).to_contain_text(["Rude Name"])
    assert remove("rude name").stdout == "Removed 2 entries under rude name.\n"
    again = remove("rude name")
    assert (again.returncode, "no entry" in again.stderr) == (1, True)
    open_ranking(page, host, "Hard")
    expect(page.get_by_text("No scores here yet")).to_be_visible()


def known_as(page, nickname):
    store_once(page, localStorage={"matchflip.nickname.v1": nickname})


def test_a_score_is_posted_under_the_name_that_shows_which_can_be_changed(page, server):
    known_as(page, "Room name")
    open_classic(page, server).win()
    expect(page.get_by_label("Nickname")).to_have_value("Room name")
    post(page, "Public name")
    expect_posted(page)
    own = open_ranking(page, server, "Classic").filter(has_text="(you)")
    expect(own).to_contain_text("Public name")


def test_on_a_silent_network_a_request_says_so_and_works_when_tried_again(page, server, network):
    def try_twice(button, status, sign, outcome, typed=None):
        network.silence()
        if typed:
            page.get_by_label("Nickname").fill(typed)
        page.get_by_role("button", name=button).click()
        expect(status).to_contain_text(sign, timeout=2500)
        expect(status).to_contain_text(UNSENT, timeout=10_000)
        network.restore()
        page.wait_for_selector(
            "[data-host=live], [data-leaderboard] [role=group]", state="attached"
        )
        if typed:
            expect(page.get_by_label("Nickname")).to_have_value(typed)
        page.get_by_role("button", name=button).click()
        expect(status).to_contain_text(outcome)

    open_classic(page, server, url=network.url).win()
    expect(posting(page)).to_have_attribute("data-posting", "open")
    try_twice("Post score", posting(page), "Posting…", "Posted.", typed="Quiet")
    # The browser would reuse its silenced connections for the next page.
    network.cut()
    network.restore()
    own = open_ranking(page, network, "Classic").filter(has_text="(you)")
    expect(own).to_contain_text("Quiet")
    reply = page.locator("#own-reply")
    try_twice("Rename", reply, "Sending…", "Nickname saved.", typed="Quieter")
    page.get_by_text("Delete my entries").click()
    try_twice("Delete them", reply, "Sending…", "Your entries are deleted.")


def test_blocked_websockets_are_named_at_posting_and_on_the_leaderboard(page, server):
    page.route_web_socket(re.compile("_event"), lambda socket: socket.close())
    open_classic(page, None, url=server.url).win()
    expect(posting(page)).to_contain_text("(WebSocket)")
    page.goto(f"{server.url}/scores")
    expect(page.locator("[data-leaderboard]")).to_contain_text("(WebSocket) is blocked")


def test_a_rude_nickname_from_before_is_hidden_and_keeps_its_entry(page, host):
    won = finish(1500, finished=time.time_ns() // 1_000_000, game="easy")
    with_leaderboard(host, lambda board: board.post(won, "old", "Fuck You"))
    expect(open_ranking(page, host, "Easy")).to_contain_text([re.compile("1Hidden name.*1500")])


def test_large_text_is_cut_neither_at_posting_nor_in_full_tables(large_text, server):
    known_as(large_text, "W" * 20)
    open_classic(large_text, server).win()
    post(large_text)
    expect_posted(large_text)
    assert cut_text(large_text) == []
    expect(open_ranking(large_text, server, "Classic").first).to_be_visible()
    large_text.get_by_label("Load progress").set_input_files(FIRST_FORMAT)
    expect(large_text.get_by_text("7 new wins")).to_be_visible()
    large_text.get_by_text("Delete my entries").click()
    assert cut_text(large_text) == []


def test_a_restart_with_the_leaderboard_off_takes_it_from_every_page(page):
    with Server() as server:
        player = open_classic(page, server)
        player.win()
        post(page, "Ada")
        expect_posted(page)
        server.stop()
        server.environment["MATCHFLIP_LEADERBOARD"] = "false"
        server.start()
        page.reload()
        expect(player.button("Play Again")).to_be_visible()
        expect(page.locator('[data-host="live"][data-on-device="false"]')).to_be_attached()
        expect(posting(page)).to_have_count(0)
        page.goto(f"{server.url}/scores")
        panel = page.locator("[data-leaderboard]")
        expect(panel).to_contain_text("This site has no public leaderboard.")
        expect(panel.locator("button, input, table")).to_have_count(0)
