import base64
import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.boards.generator import complete_board
from matchflip_app.rules.boards.links import DAMAGED, write_code
from matchflip_app.rules.boards.text import LONG_THEME, NO_THEME
from tests.support.npm import npm_package
from tests.support.pages import axe_violations, finish_animations, misfits
from tests.support.servers import Server
from tests.support.theme_player import ThemePlayer

# As much text as the checks let through.
WORDY = complete_board(
    "ocean",
    "expert",
    "seed",
    [{"emoji": "🐙", "label": "Wonderful wobbly octopus"}],
    {
        "name": "The Very Wonderful Court of Waving Coral",
        "hints": [
            f"{n}: " + "Whales murmur somewhere below. " * 2 + "Who knows where, or when?"
            for n in range(5)
        ],
    },
    "a-vendor/a-model-with-a-very-long-name-70b-instruct:free",
)


SCAN = """async (png) => {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height)?.data;
}"""


def scanned(qr_code):
    """What another library reads in a screenshot of the code."""
    page = qr_code.page
    finish_animations(page)
    page.evaluate((npm_package("jsqr@1.4.0") / "dist" / "jsQR.js").read_text(encoding="utf-8"))
    return page.evaluate(SCAN, base64.b64encode(qr_code.screenshot()).decode())


def test_a_theme_becomes_a_board_that_is_won_replayed_and_remixed(page, site):
    player = ThemePlayer(page, site.url).create("Haunted bakery on the moon", "Easy")
    expect(player.name).to_have_text("Haunted Bakery")
    expect(player.name).to_have_attribute("data-source", "built-in")
    player.win()
    player.is_in("won")
    first = set(player.known.values())
    assert len(first) == 6
    assert "🌙" in first
    expect(player.stat("wins")).to_have_text("1")
    expect(player.button("Post score")).to_have_count(int(isinstance(site, Server)))

    player.button("Remix").click()
    player.is_in("playing")
    assert player.peek() - first

    player.button("New theme").click()
    player.is_in("landing")
    page.reload()
    page.locator("[data-recent] button").last.click()
    assert player.peek() == first
    assert page.console_errors == []


def test_bests_are_kept_for_a_theme_however_it_is_spelt(page, file_server):
    player = ThemePlayer(page, file_server.url)
    for wins, spelling in enumerate(["Caf\u00e9 cats", "  CAFE\u0301   cats "], 1):
        player.create(spelling, "Easy").peek()
        player.win()
        expect(player.stat("wins")).to_have_text(str(wins))
        player.button("New theme").click()
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert "theme:café cats" in stored
    assert len(set(re.findall(r"theme:[^\\]+", stored))) == 1


def test_an_empty_or_long_theme_gets_a_message_beside_the_field(page, site):
    player = ThemePlayer(page, site.url)
    for theme, message in [("  ", NO_THEME), ("x" * 81, LONG_THEME)]:
        player.order(theme)
        expect(player.field).to_have_accessible_description(message)
        expect(player.field).to_have_value(theme)
    player.is_in("landing")


def test_fast_typing_loses_no_letter_on_a_slow_network_and_sets_off_no_key(page, network):
    network.round_trip_ms = 300
    player = ThemePlayer(page, network.url)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.reload()
    expect(player.button("Create board")).to_be_enabled()
    # The answer to this arrives in mid-word.
    player.field.press("Enter")
    theme = "Happy hippos ride purple rhinos, PRH"
    player.field.press_sequentially(theme, delay=25)
    expect(player.field).to_have_accessible_description(NO_THEME)
    expect(player.field).to_have_value(theme)
    player.field.press("Enter")
    player.wait_until_ready()
    assert any(theme in frame for frame in sent)
    assert not any(re.search('"(peek|restart|hint)"', frame) for frame in sent)


def test_keys_do_nothing_in_a_text_field_while_a_board_is_in_play(page, file_server):
    player = ThemePlayer(page, file_server.url).create("owls")
    player.turn(0)
    player.button("Share board").click()
    page.get_by_label("Link", exact=True).press_sequentially("prh")
    page.keyboard.press("Escape")
    expect(player.cards("up")).to_have_count(1)
    expect(player.hint).to_have_count(0)
    page.keyboard.press("H")
    expect(player.hint).to_contain_text("that you saw has its twin in row")


def test_a_hint_leads_to_the_twin_and_the_hints_run_out(page, site):
    player = ThemePlayer(page, site.url).create("ocean", "Hard")
    symbol = player.turn(0)
    player.button("Hint").click()
    row = int(re.search(r"row (\d)", player.hint.text_content())[1])
    player.peek()
    assert symbol in [player.known[place] for place in range(4 * row - 4, 4 * row) if place]
    for _ in range(5):
        player.button("Hint").click()
    expect(player.button("No hints left")).to_be_disabled()


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=["upright", "sideways"])
def test_hard_and_expert_fit_the_smallest_screens_with_a_hint_showing(new_page, file_server, size):
    page = new_page(size)
    player = ThemePlayer(page, file_server.url)
    for pairs, columns in [(12, 4), (18, 6)]:
        player.follow(write_code({**WORDY, "pairs": WORDY["pairs"][:pairs]}))
        expect(player.cards("down")).to_have_count(2 * pairs)
        assert misfits(page) == []
        player.peek()
        player.turn(next(place for place, symbol in player.known.items() if symbol == "🐙"))
        player.button("Hint").click()
        expect(player.hint).to_contain_text("wobbly octopus")
        assert misfits(page) == []
        expect(player.hint).to_be_in_viewport(ratio=1)
        assert player.hint.evaluate("(hint) => hint.scrollHeight <= hint.clientHeight")
        assert player.columns() == columns
    page.set_viewport_size({"width": size[1], "height": size[0]})
    assert player.columns() == 6
    player.button("Share board").click()
    assert misfits(page) == []


def test_a_board_shared_from_the_server_plays_in_the_static_edition(new_page, server, file_server):
    sharer = ThemePlayer(
        new_page(device_scale_factor=2, permissions=["clipboard-read", "clipboard-write"]),
        server.url,
    )
    symbols = sharer.create("pirate cats").peek()
    sharer.button("Share board").click()
    qr_code = sharer.page.get_by_role("img", name="QR code")
    expect(qr_code.locator("path")).to_be_visible()
    sharer.button("Copy link").click()
    expect(sharer.button("Copied")).to_be_visible()
    link = sharer.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{server.url}/themes")
    assert scanned(qr_code) == link

    guest = ThemePlayer(new_page(), file_server.url, code=link.partition("#")[2])
    assert guest.peek() == symbols
    expect(guest.name).to_have_text(sharer.name.text_content())
    guest.page.reload()
    expect(guest.button("Peek used")).to_be_visible()


def test_a_cut_off_or_altered_link_gets_a_clear_message(page, site):
    code = write_code(WORDY)
    player = ThemePlayer(page, site.url, code=code[:-30])
    expect(player.toast).to_have_text(DAMAGED)
    player.is_in("landing")
    player.create("owls").turn(0)
    expect(player.toast).to_have_text("")
    player.follow(code[:40] + code[40:].swapcase())
    expect(player.toast).to_have_text(DAMAGED)
    expect(player.cards("up")).to_have_count(1)


def test_with_the_server_gone_boards_are_made_and_replayed_on_the_device(new_page, network):
    page = new_page(offline_cache=True)
    player = ThemePlayer(page, network.url, code=write_code(WORDY))
    expect(player.name).to_have_attribute("data-source", "model")
    player.button("New theme").click()
    player.is_in("landing")
    page.wait_for_function("navigator.serviceWorker.controller")
    network.cut()
    page.reload()
    player.create("owls", "Easy").button("New theme").click()
    page.get_by_role("button", name=WORDY["name"]).click()
    expect(player.name).to_have_text(WORDY["name"])
    assert "🐙" in player.peek()


def test_the_form_the_board_and_the_share_dialog_pass_axe(page, file_server):
    player = ThemePlayer(page, file_server.url).create("yellow")
    player.button("Hint").click()
    assert axe_violations(page) == []
    player.button("Share board").click()
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(player.button("Share board")).to_be_focused()
    player.button("New theme").click()
    player.is_in("landing")
    assert axe_violations(page) == []
