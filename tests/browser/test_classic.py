"""The classic game, in both editions."""

import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.games.classic import PAIRS
from tests.support.pages import SCREENS, axe_violations, misfits, set_hidden
from tests.support.player import Player
from tests.support.rounds import open_classic
from tests.support.views import english

LABELS = {face["emoji"]: english(face["name"]) for pair in PAIRS for face in pair["faces"]}
SYMBOLS = list(LABELS)

# Runs ACT in the page at the moment that `count` cards are up, however slow the test's own end.
WHEN_UP = """(count) => { new MutationObserver((_, watch) => {
  if (document.querySelectorAll("[data-state=up]").length < count) return;
  watch.disconnect();
  setTimeout(() => { ACT });
}).observe(document.body, { attributes: true, subtree: true }); }"""
FACES = "[...document.querySelectorAll('[data-face]')].map((face) => face.textContent)"
RESTART = "document.querySelector('[aria-keyshortcuts=R]').click();"


@pytest.fixture
def player(page, site):
    page.goto(f"{site.url}/")
    return Player(page).wait_until_ready()


def expect_stats(player, moves, matches, time=None):
    expect(player.stat("moves")).to_have_text(str(moves))
    expect(player.stat("matches")).to_have_text(f"{matches}/8")
    if time is not None:
        expect(player.stat("time")).to_have_text(time)


def expect_fit(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == [], (width, height)


def peek(player):
    """Every card's symbol, as a Peek shows them."""
    player.page.evaluate(WHEN_UP.replace("ACT", f"peeked = {FACES}"), 16)
    player.button("Peek (1)").click()
    symbols = player.page.wait_for_function("() => window.peeked").json_value()
    player.wait_until_ready()
    return symbols


def test_a_round_is_won_by_touch(new_page, site):
    page = new_page(has_touch=True, is_mobile=True)
    page.goto(f"{site.url}/")
    player = Player(page, press="tap").wait_until_ready()
    expect(page).to_have_title("Match Flip")
    expect(page.get_by_role("heading", level=1)).to_have_text("Match Flip")
    for text in ["Tap two cards to find every pair.", "MOVES", "MATCHES", "TIME"]:
        expect(page.get_by_text(text, exact=True)).to_be_visible()
    expect(player.cards("down")).to_have_text(["?"] * 16)
    expect(player.button("Peek (1)")).to_be_enabled()
    expect(player.button("Restart")).to_be_enabled()
    expect_stats(player, 0, 0, "0s")

    moves = player.win()

    expect_stats(player, moves, 8)
    assert sorted(player.known.values()) == sorted(SYMBOLS * 2)
    seconds = player.stat("time").text_content()
    expect(player.dialog.get_by_role("heading")).to_have_text("You win")
    sentence = f"You cleared all 8 pairs in {moves} moves and {seconds}."
    expect(player.dialog.get_by_text(sentence, exact=True)).to_be_visible()
    expect(player.dialog.locator('[data-stat="lapses"]')).to_have_text("0")
    expect(player.dialog).to_contain_text("Perfect memory")
    assert axe_violations(page) == []
    expect_fit(page)

    player.button("Play Again").tap()
    expect(player.dialog).to_have_count(0)
    expect_stats(player, 0, 0, "0s")
    expect(player.cards("down")).to_have_count(16)
    assert page.console_errors == []


def test_a_round_is_won_by_keyboard_alone(page, site):
    player = open_classic(page, site, pairs_left=2, press="keys")
    focused = page.locator(":focus")
    while page.evaluate("document.activeElement.dataset.card") is None:
        page.keyboard.press("Tab")
    for key, place in [("End", 15), ("ArrowUp", 11), ("ArrowRight", 11), ("ArrowLeft", 10)]:
        page.keyboard.press(key)
        expect(player.card(place)).to_be_focused()
    page.keyboard.press("Tab")
    expect(player.button("Peek (1)")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(player.card(10)).to_be_focused()

    player.win()

    expect(player.button("Play Again")).to_be_focused()
    page.keyboard.down("Shift")
    for _ in range(8):
        page.keyboard.press("Tab")
        expect(player.dialog.locator(":focus")).to_have_count(1)
    page.keyboard.up("Shift")
    player.button("Play Again").focus()
    page.keyboard.press("Enter")
    expect_stats(player, 0, 0, "0s")
    expect(focused).to_have_attribute("data-state", "down")


def test_the_game_fits_every_screen_and_axe_finds_nothing(player):
    player.turn(0)
    expect_fit(player.page)
    assert axe_violations(player.page) == []


def test_three_cards_tapped_at_once_turn_two(player):
    turned = player.page.evaluate(
        """async () => {
          const cards = [...document.querySelectorAll("[data-card]")];
          [0, 0, 1, 2].forEach((place) => cards[place].click());
          // Still within the same task, so before any frame or answer.
          await null;
          const turned = cards.filter((card) => card.dataset.turned === "true");
          return [turned.map((card) => card.dataset.card), cards[0].parentNode.dataset.ready];
        }"""
    )
    assert turned == [["0", "1"], "false"]
    expect(player.stat("moves")).to_have_text("1")
    player.wait_until_ready()
    assert player.places("up") == []


def test_a_symbol_shows_even_if_no_frame_comes(player):
    player.page.evaluate(
        """() => {
          window.requestAnimationFrame = () => 0;
          document.querySelector("[data-card]").click();
        }"""
    )
    expect(player.card(0)).to_have_attribute("data-state", "up")


def test_two_thumbs_that_overlap_both_count(new_page, site):
    page = new_page(has_touch=True)
    page.goto(f"{site.url}/")
    player = Player(page).wait_until_ready()
    boxes = [player.card(place).bounding_box() for place in (0, 15)]
    thumbs = [{"x": box["x"] + 20, "y": box["y"] + 20, "id": n} for n, box in enumerate(boxes)]
    screen = page.context.new_cdp_session(page)
    for kind, points in [("touchStart", thumbs[:1]), ("touchStart", thumbs), ("touchEnd", [])]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(player.stat("moves")).to_have_text("1")


def test_one_card_tapped_twice_is_no_move(player):
    player.card(5).dblclick()
    expect(player.card(5)).to_have_attribute("data-state", "up")
    player.wait_until_ready()
    expect_stats(player, 0, 0)


def test_a_peek_works_once_and_leaves_the_first_card_up(player):
    player.turn(3)
    assert sorted(peek(player)) == sorted(SYMBOLS * 2)
    expect(player.button("Peek used")).to_be_disabled()
    assert player.places("up") == [3]
    expect_stats(player, 0, 0)
    expect(player.card(3)).to_be_focused()


@pytest.mark.parametrize("during", ["match", "miss", "peek"])
def test_a_quick_tap_after_a_restart_belongs_to_the_new_round(page, site, during):
    player = open_classic(page, site, pairs_left=8)
    restart_and_tap = f"{RESTART} setTimeout(() => document.querySelectorAll('.card')[7].click())"
    if during == "peek":
        player.page.evaluate(WHEN_UP.replace("ACT", restart_and_tap), 16)
        player.page.keyboard.press("P")
    else:
        (first, twin), (stranger, _), *_ = player.twins
        player.page.evaluate(WHEN_UP.replace("ACT", restart_and_tap), 2)
        player.turn(first)
        player.turn(twin if during == "match" else stranger)
    # By the time the new clock shows 2 s, any delay of the old round has passed.
    expect(player.button("Peek (1)")).to_be_enabled()
    expect(player.stat("time")).to_have_text(re.compile(r"^[2-9]s"))
    assert player.places("up") == [7]
    expect_stats(player, 0, 0)


def test_the_clock_is_real_time_after_restarts_a_hidden_tab_and_a_reload(player):
    page = player.page
    for _ in range(10):
        player.turn(0)
        page.keyboard.press("r")
        expect(player.cards("up")).to_have_count(0)
    expect(player.stat("time")).to_have_text("0s")
    before = page.evaluate("Date.now()")
    player.turn(0)
    after = page.evaluate("Date.now()")

    def expect_real_time(at_least):
        shown, now = page.wait_for_function(
            """(least) => {
              const shown = parseInt(document.querySelector("[data-stat=time]").textContent);
              return shown >= least && [shown, Date.now()];
            }""",
            arg=at_least,
        ).json_value()
        assert (now - after) / 1000 - 2 < shown <= (now - before) / 1000
        return shown

    shown = expect_real_time(2)
    # A sleeping phone's monotonic clock stands still, and so misses the time that it slept.
    set_hidden(page, True)
    page.evaluate(
        "const now = performance.now.bind(performance); performance.now = () => now() - 9e3"
    )
    set_hidden(page, False)
    shown = expect_real_time(shown + 1)
    page.reload()
    expect_real_time(shown + 1)


def test_the_browsers_shortcuts_and_held_keys_do_nothing(player):
    player.turn(0)
    for key in "rpRP":
        for extra in ["ctrlKey", "metaKey", "altKey", "repeat"]:
            player.card(0).dispatch_event("keydown", {"key": key, extra: True})
    player.turn(1)
    expect(player.stat("moves")).to_have_text("1")
    expect(player.button("Peek (1)")).to_be_enabled()


def test_a_held_enter_presses_a_button_once(player):
    player.card(0).focus()
    player.page.keyboard.down("Enter")
    expect(player.card(0)).to_have_attribute("data-state", "up")
    player.button("Peek (1)").focus()
    player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    player.turn(1)
    expect(player.button("Peek (1)")).to_be_enabled()


def test_a_hidden_symbol_is_in_neither_the_page_nor_its_accessibility_tree(player):
    def named():
        text = player.page.content() + player.board.aria_snapshot()
        return {emoji for emoji, label in LABELS.items() if emoji in text or f": {label}," in text}

    assert named() == set()
    symbol = player.turn(6)
    assert named() == {symbol}
    label = LABELS[symbol]
    expect(player.card(6)).to_have_accessible_name(f"Row 2, column 3: {label}, face up")
    expect(player.page.locator("[aria-live]").first).to_have_text(f"{label}.")
    player.button("Restart").click()
    expect(player.card(6).locator("[data-face]")).to_be_empty()
    assert named() == set()


def test_a_card_shows_its_own_symbol_until_it_is_edge_on(player):
    symbol = player.turn(0)
    faces = player.page.evaluate(
        f"""async () => {{
          const body = document.querySelector(".card-body");
          await Promise.all(body.getAnimations().map((turn) => turn.finished));
          {RESTART}
          const faces = [];
          while (new DOMMatrix(getComputedStyle(body).transform).m11 < 0) {{
            faces.push(body.querySelector("[data-face]").textContent);
            await new Promise(requestAnimationFrame);
          }}
          return faces;
        }}"""
    )
    assert set(faces) == {symbol}


def test_a_reload_while_the_board_is_busy_resumes_the_round(page, site):
    player = open_classic(page, site, pairs_left=2)
    for start, moves, matches in [(player.start_miss, 7, 6), (player.start_move, 8, 7)]:
        start()
        page.reload()
        player.wait_until_ready()
        expect_stats(player, moves, matches)
        assert player.places("up") == []
    player.win()


def test_with_reduced_motion_cards_fade_and_do_not_turn(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site.url}/")
    player = Player(page)
    player.turn(0)
    expect(player.card(0).locator("[data-face]")).to_have_css("opacity", "1")
    expect(player.card(0).locator(".card-body")).to_have_css("transform", "none")
