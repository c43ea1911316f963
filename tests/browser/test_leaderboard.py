import subprocess
import sys
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.finishes import finish
from tests.support.leaderboard import expect_posted, open_ranking, post, posting, with_leaderboard
from tests.support.pages import SCREENS, axe_violations, misfits
from tests.support.player import Player
from tests.support.servers import Server
from tests.support.simon_player import SimonPlayer

NICKNAMES = ["<b>x</b>", "'; --", "李", "مريم", "🦊", "W" * 20]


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
    page.goto(host.url)
    player = Player(page)
    player.win()
    score = player.stat("score").inner_text()
    expect(posting(page)).to_contain_text("This would be 61st of 61 this week.")
    for typed, message in [("", "Type a nickname"), ("\u200b", "can see"), ("x" * 21, "most 20")]:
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

    simon = SimonPlayer(page, host.url)
    simon.start()
    simon.complete(1)
    simon.lose()
    expect(posting(page)).to_contain_text("1st of 1")
    expect(page.get_by_label("Nickname")).to_have_count(0)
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
    page.goto(host.url)
    player = Player(page).wait_until_ready()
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
