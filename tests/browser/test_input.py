"""No input goes astray: it counts once, where it was aimed, or the page says why not."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.menu import open_menu, toggle_setting
from tests.support.pages import SCREENS, axe_violations, misfits
from tests.support.player import Player
from tests.support.rounds import open_classic, resume_simon
from tests.support.simon_player import SimonPlayer
from tests.support.theme_player import ThemePlayer


def tap_on(page, element):
    """With a finger, on whatever lies over the element's middle."""
    box = element.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_any_card_ends_a_relaxed_peek(new_page, site):
    page = new_page(has_touch=True)
    player = open_classic(page, site, press="tap")
    toggle_setting(page, "Relaxed")
    player.button("Peek (1)").tap()
    expect(player.cards("up")).to_have_count(2)
    player.wait_until_ready().card(0).tap()
    player.wait_until_settled()
    player.win()


def test_a_tap_that_closes_the_menu_does_nothing_else_and_keys_do_nothing_behind_it(
    new_page, server
):
    page = new_page(has_touch=True)
    player = open_classic(page, server, pairs_left=8)
    player.move()
    for target in (player.button("Restart"), player.card(player.places("down")[-1])):
        open_menu(page)
        page.keyboard.press("r")
        page.keyboard.press("p")
        tap_on(page, target)
        expect(page.locator("#menu")).to_have_count(0)
    player.move()
    expect(player.stat("moves")).to_have_text("2")
    expect(player.button("Peek (1)")).to_be_enabled()


def test_a_tap_that_closes_the_menu_is_no_press_of_simons(new_page, server):
    page = new_page(has_touch=True)
    resume_simon(page, ["red"], server)
    player = SimonPlayer(page, server.url, "tap")
    player.wait_for("turn")
    open_menu(page)
    tap_on(page, page.locator("#purple"))
    expect(page.locator("#menu")).to_have_count(0)
    player.press("red")
    expect(player.stat("level")).to_have_text("2")


def test_keys_do_nothing_behind_the_share_dialog(page, server):
    player = ThemePlayer(page, server.url).create("owls")
    symbol = player.turn(0)
    player.button("Share board").click()
    for key in ("r", "h", "Escape"):
        page.keyboard.press(key)
    expect(player.dialog).to_have_count(0)
    player.turn(1)
    assert player.known[0] == symbol
    expect(player.stat("moves")).to_have_text("1")
    expect(player.hint).to_have_count(0)


@pytest.mark.parametrize("late", ["scripts", "host"])
def test_a_tap_before_the_page_is_live_shows_that_it_waits_and_then_counts(
    new_page, file_server, late
):
    page, held = new_page(has_touch=True), []
    pattern = re.compile(r"/assets/.*\.js$" if late == "scripts" else r"\.wasm$")
    page.route(pattern, lambda route: held.append(route))
    page.goto(f"{file_server.url}/", wait_until="commit")
    player = Player(page)
    if late == "host":
        page.wait_for_selector("html[data-live]", state="attached")
    player.card(5).tap()
    expect(player.card(5)).to_have_attribute("data-early", re.compile(r"\d"))
    page.route(pattern, lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(player.card(5)).to_have_attribute("data-state", "up")
    expect(page.locator("[data-early]")).to_have_count(0)


def test_a_peek_on_a_busy_board_says_why_not_and_is_kept(page, file_server):
    page.clock.install()
    player = open_classic(page, file_server, pairs_left=2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for pair in player.twins[6:]:
        player.card(pair[0]).click()
    player.button("Peek (1)").click()
    page.clock.run_for(200)
    expect(page.locator("[data-refusal]")).to_contain_text("You still have it")
    expect(player.button("Peek (1)")).to_be_enabled()


def test_a_double_click_pays_for_one_hint(page, file_server):
    player = ThemePlayer(page, file_server.url).create("owls")
    player.button("Hint").dblclick(delay=60)
    expect(player.hint).to_be_visible()
    stored = "JSON.parse(sessionStorage['matchflip.round.themed']).saved.hints"
    assert page.evaluate(stored) == 1


def test_pause_hides_the_board_through_a_reload_and_says_what_it_costs(page, site):
    player = open_classic(page, site)
    player.button("Pause").click()
    expect(page.locator("[data-paused]")).to_contain_text("unranked")
    expect(player.cards("matched")).to_have_count(0)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == [], (width, height)
    assert axe_violations(page) == []
    time = player.stat("time").text_content()
    page.reload()
    expect(player.button("Resume")).to_be_visible()
    expect(player.board).to_be_hidden()
    expect(player.stat("time")).to_have_text(time)
    player.button("Resume").press("Enter")
    expect(page.locator("[data-card]:focus")).to_have_count(1)
    player.win()


def test_simons_relaxed_sentence_is_whole_at_any_level(new_page, file_server):
    page = new_page((320, 568))
    resume_simon(page, ["yellow", "purple"] * 15, file_server)
    player = SimonPlayer(page, file_server.url)
    toggle_setting(page, "Relaxed")
    player.button("Repeat").click()
    line = page.locator("main p", has_text="Simon says")
    expect(line).to_contain_text("yellow, purple.")
    assert line.evaluate("(line) => line.scrollHeight <= line.clientHeight")
    expect(line).to_be_in_viewport(ratio=1)
