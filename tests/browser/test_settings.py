from playwright.sync_api import expect

from tests.support.pages import SCREENS, axe_violations, misfits
from tests.support.player import Player
from tests.support.rounds import open_classic

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  window.notes += 1;
  start.apply(this, when);
}"""


def toggle(page, name):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name=name).click()
    page.keyboard.press("Escape")


def test_the_menu_fits_every_screen_and_axe_finds_nothing(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Menu").click()
    assert axe_violations(page) == []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == [], (width, height)


def test_a_relaxed_miss_waits_for_the_next_tap_and_the_setting_is_remembered(page, site):
    player = open_classic(page, site, pairs_left=8)
    toggle(page, "Relaxed")
    page.reload()
    player.start_miss()
    # Nothing is to happen, and for longer than a miss otherwise shows.
    since = page.evaluate("performance.now()")
    page.wait_for_function("(since) => performance.now() > since + 2000", arg=since)
    expect(player.cards("up")).to_have_count(2)
    place = player.places("down")[-1]
    player.turn(place)
    assert player.places("up") == [place]


def test_shortcuts_can_be_turned_off(page, server):
    page.goto(server.url)
    player = Player(page)
    toggle(page, "Keyboard shortcuts")
    player.turn(0)
    page.keyboard.press("r")
    page.keyboard.press("p")
    player.turn(1)
    expect(player.stat("moves")).to_have_text("1")
    expect(player.button("Peek (1)")).to_be_enabled()


def test_a_match_chimes_unless_muted_and_throws_confetti(page, server):
    page.add_init_script(COUNT_NOTES)
    player = open_classic(page, server, pairs_left=3)
    assert player.move()
    page.wait_for_selector(".confetti", state="attached")
    notes = page.evaluate("notes")
    assert notes > 0
    toggle(page, "Sound")
    assert player.move()
    assert page.evaluate("notes") == notes


def test_an_unknown_address_gets_a_page_that_leads_back(page, server):
    assert page.goto(f"{server.url}/no/such/page").status == 404
    expect(page.get_by_role("heading")).to_have_text("Page not found")
    assert axe_violations(page) == []
    page.get_by_role("link", name="Play Match Flip").click()
    Player(page).turn(0)
