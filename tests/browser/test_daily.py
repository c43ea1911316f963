import re
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.leaderboard import expect_posted, open_ranking, post, posting
from tests.support.menu import toggle_setting
from tests.support.pages import SCREENS, axe_violations, misfits, record_frames
from tests.support.player import Player


def open_daily(page, site):
    page.goto(f"{site.url}/daily")
    return Player(page).wait_until_ready()


def shown_date(page):
    return page.locator("[data-daily]")


def fits_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == [], (width, height)
    assert axe_violations(page) == []


def test_the_first_round_is_ranked_shared_and_posted_and_the_next_is_practice(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = open_daily(page, server)
    expect(page.get_by_text("Ranked round")).to_be_visible()
    expect(player.button("Peek (1)")).to_have_count(0)
    fits_every_screen(page)
    moves = player.win()
    score = player.stat("score").inner_text()
    expect(posting(page)).to_contain_text(re.compile(rf"score, {score}, would be \d|Be the first"))
    expect(page.locator("[data-next-board]")).to_have_text(re.compile(r"\d+:\d\d:\d\d"))
    fits_every_screen(page)

    player.button("Share").click()
    expect(player.button("Copied")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert f"{score} points · {moves} moves" in shared
    assert (shared.count("🟩"), shared.count("⬛")) == (8, moves - 8)
    assert re.search(rf"{server.url}/daily/?$", shared)
    assert not any(symbol in shared for symbol in player.known.values())

    player.button("Play Again").click()
    expect(page.get_by_text("· Practice")).to_be_visible()
    expect(player.button("Peek (1)")).to_be_enabled()
    fits_every_screen(page)

    player.button("My result").click()
    expect(player.dialog).to_contain_text(f"scored {score} points")
    expect(player.button("Share")).to_be_visible()
    post(page, "Dee")
    expect_posted(page)
    fits_every_screen(page)
    page.reload()
    player.button("My result").click()
    expect_posted(page)
    own = open_ranking(page, server, "Today’s daily").filter(has_text="Dee (you)")
    expect(own).to_contain_text(score)


def test_a_reload_and_a_new_tab_resume_the_ranked_round_until_it_is_given_up(page, server):
    frames = record_frames(page)
    player = open_daily(page, server)
    symbol = player.turn(5)
    assert set(re.findall(r'"emoji":"([^"]+)"', "".join(frames))) == {symbol}
    page.reload()
    expect(player.card(5)).to_contain_text(symbol)
    other = open_daily(page.context.new_page(), server)
    expect(other.card(5)).to_contain_text(symbol)
    other.turn(6)
    other.page.close()

    for decline in (player.button("Keep playing").click, lambda: page.keyboard.press("Escape")):
        player.button("Restart").click()
        expect(player.dialog).to_contain_text("your one ranked round")
        decline()
        expect(page.locator("dialog")).to_have_count(0)
        expect(player.stat("moves")).to_have_text("1")
    player.button("Pause").click()
    expect(player.dialog).to_contain_text("After a pause, it is only practice")
    player.button("Keep playing").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_text("Ranked round")).to_be_visible()
    player.button("Restart").click()
    player.button("Give up").click()
    expect(player.stat("moves")).to_have_text("0")
    other = open_daily(page.context.new_page(), server)
    expect(other.page.get_by_text("· Practice")).to_be_visible()


def test_relaxed_says_first_that_it_is_practice_and_leaves_the_ranked_round(page, server):
    player = open_daily(page, server)
    toggle_setting(page, "Relaxed")
    expect(page.get_by_text("Your ranked round is kept")).to_be_visible()
    player.turn(0)
    fits_every_screen(page)
    toggle_setting(page, "Relaxed")
    player.button("Restart").click()
    expect(page.get_by_text("· Ranked round")).to_be_visible()


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
def test_at_the_players_midnight_an_untouched_board_changes_and_one_in_play_stays(
    new_page, server, zone
):
    """The zones are UTC−11 and UTC+14. The midnight is the one that starts the server's date."""
    day = datetime.fromtimestamp(time.time() + 300, UTC).date()
    midnight = datetime.combine(day, datetime.min.time(), ZoneInfo(zone))
    idle, playing = new_page(timezone_id=zone), new_page(timezone_id=zone)
    for page in (idle, playing):
        page.clock.set_fixed_time(midnight - timedelta(minutes=5))
        open_daily(page, server)
        expect(shown_date(page)).to_have_attribute("data-daily", str(day - timedelta(days=1)))
    symbol = Player(playing).turn(0)

    idle.clock.set_fixed_time(midnight - timedelta(seconds=1))
    idle.reload()
    Player(idle).wait_until_ready()
    for page in (idle, playing):
        page.clock.set_fixed_time(midnight + timedelta(seconds=1))
    expect(shown_date(idle)).to_have_attribute("data-daily", str(day))
    playing.reload()
    expect(Player(playing).card(0)).to_contain_text(symbol)
    expect(shown_date(playing)).to_have_attribute("data-daily", str(day - timedelta(days=1)))


def test_the_static_edition_says_what_needs_a_server(page, file_server):
    page.goto(f"{file_server.url}/daily")
    expect(page.get_by_text("The daily board needs a server")).to_be_visible()
    page.goto(f"{file_server.url}/scores")
    expect(page.locator("[data-leaderboard]")).to_contain_text("needs a server")
    assert page.console_errors == []


def test_a_page_that_cannot_reach_its_server_says_what_needs_one(page, server):
    page.route_web_socket(re.compile("_event"), lambda socket: socket.close())
    page.route("**/ping?*", lambda route: route.abort())
    page.goto(f"{server.url}/daily")
    expect(page.get_by_text("The daily board needs the server")).to_be_visible()
    page.goto(f"{server.url}/scores")
    expect(page.get_by_text("The leaderboard needs the server")).to_be_visible()
