"""The streak on `/`, milestones, the coach's replay and offer, and the daily's calendar."""

import json
import time

from playwright.sync_api import expect

from matchflip_app.rules.daily_calendar import board_of
from matchflip_app.rules.rankings import DAY_MS, daily_ranking
from tests.support.finishes import finish
from tests.support.leaderboard import with_leaderboard
from tests.support.pages import SCREENS, axe_violations, cut_text, misfits
from tests.support.player import Player
from tests.support.progress import Device, win
from tests.support.rounds import open_classic, store_once
from tests.support.servers import Server
from tests.support.simon_player import SimonPlayer


def with_wins(page, days_ago, **figures):
    now = int(time.time() * 1000)
    device = Device(*(win((now - ago * DAY_MS, 0), **figures) for ago in days_ago))
    store_once(page, localStorage={"matchflip.progress.v1": json.dumps(device.progress)})
    return page


def test_a_tall_phone_shows_the_streak_and_the_other_games_and_a_third_day_is_marked(
    new_page, site
):
    page = with_wins(new_page((390, 844), timezone_id="UTC"), [2, 1], lapses=0)
    player = open_classic(page, site)
    expect(page.locator(".today [data-streak]")).to_have_text("2-day streak")
    expect(page.get_by_role("navigation", name="More games").get_by_text("Simon")).to_be_visible()
    assert misfits(page) == []
    player.win()
    expect(page.locator("[data-milestone]")).to_have_text("3 days in a row!")
    player.dialog.get_by_role("link", name="Try Hard").click()
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()


def test_the_coach_walks_through_the_lapses_and_a_closed_result_opens_again(page, site):
    player = open_classic(page, site, pairs_left=2)
    for _ in range(3):
        player.miss()
    player.win()
    player.button("Show me").click()
    expect(page.locator('[data-review="1"]')).to_contain_text("Move 8")
    expect(page.locator('[data-light="x"]')).to_have_count(1)
    expect(player.cards("matched")).to_have_count(12)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == [], (width, height)
    assert axe_violations(page) == []
    player.button("Next").click()
    expect(page.locator('[data-review="2"]')).to_contain_text("Move 9")
    page.reload()
    player.button("Done").click()
    expect(player.stat("wins")).to_have_text("1")
    player.button("Close").click()
    expect(player.cards("matched")).to_have_count(16)
    player.button("Show result").click()
    expect(player.button("Play Again")).to_be_visible()


def test_simon_counts_for_the_streak_tells_of_a_best_and_is_shared(new_page, file_server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = SimonPlayer(page, file_server.url)
    player.start()
    player.complete(1)
    player.lose()
    expect(page.locator("[data-milestone]")).to_have_text("New best!")
    player.button("Share").click()
    page.wait_for_function("() => document.body.textContent.includes('Copied')")
    assert "/simon" in page.evaluate("navigator.clipboard.readText()")
    page.goto(f"{file_server.url}/scores")
    expect(player.stat("streak")).to_have_text("1")
    expect(player.stat("wins")).to_have_text("0")


def test_the_calendar_has_one_s_results_a_past_ranking_and_its_board_to_practise(new_page):
    page = with_wins(new_page((320, 568), timezone_id="UTC"), [3], name="daily", score=987)
    today = int(time.time() * 1000) // DAY_MS
    day = page.locator(f'[data-day="{today - 3}"]')
    with Server() as site:
        posted = finish(990) | {"rankings": [daily_ranking(today - 3)]}
        with_leaderboard(site, lambda board: board.post(posted, "earlier", "Ada"))
        page.goto(f"{site.url}/daily/calendar")
        expect(page.get_by_role("link", name="Play today’s board")).to_be_visible()
        expect(page.locator(f'[data-day="{today + 1}"]:enabled')).to_have_count(0)
        if not day.count():
            Player(page).button("Previous month").click()
        expect(day).to_contain_text("987")
        day.click()
        chosen = page.locator("[data-chosen-day]")
        for words in ("987 points", "Final ranking", "Ada"):
            expect(chosen).to_contain_text(words)
        assert axe_violations(page) == cut_text(page) == []
        page.get_by_role("link", name="Practise this board").click()
        board = board_of(today - 3)
        expect(page.locator("[data-board-name]")).to_have_text(board["name"])
        assert Player(page).turn(0) in [pair["emoji"] for pair in board["pairs"]]


def test_relaxed_has_no_clock_no_figures_and_loses_no_round_to_restart(new_page, site):
    page = new_page(has_touch=True)
    store_once(page, localStorage={"matchflip.settings": '{"version": 1, "relaxed": true}'})
    player = open_classic(page, site, pairs_left=2, press="tap")
    expect(player.stat("time")).to_have_count(0)
    player.button("Restart").tap()
    player.button("Keep playing").press("Enter")
    expect(player.dialog).to_have_count(0)
    expect(player.cards("matched")).to_have_count(12)
    player.win()
    expect(player.dialog).to_contain_text("You found every pair!")
    expect(player.stat("lapses")).to_have_count(0)
    player.button("Play Again").tap()
    player.turn(0)
    player.button("Restart").tap()
    player.dialog.get_by_role("button", name="Restart").press("Enter")
    expect(player.cards("down")).to_have_count(16)
