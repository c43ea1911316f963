import base64
import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.boards.built_in import complete_board, make_board
from matchflip_app.rules.boards.links import LINK_DAMAGED, write_code
from matchflip_app.rules.boards.text import THEME_MISSING, THEME_TOO_LONG
from tests.support.menu import toggle_setting
from tests.support.npm import npm_package
from tests.support.pages import axe_violations, cut_text, finish_animations, misfits, record_frames
from tests.support.servers import Server, wait_until
from tests.support.theme_player import ThemePlayer, open_theme
from tests.support.views import english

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


def test_a_theme_becomes_a_board_that_is_won(page, server):
    player = ThemePlayer(page, server.url).create("Haunted bakery on the moon", "Easy")
    expect(player.name).to_have_text("Haunted bakery on the moon")
    expect(player.name).to_have_attribute("data-source", "built-in")
    player.win()
    player.is_in("won")
    symbols = set(player.known.values())
    assert len(symbols) == 6
    assert "🌙" in symbols
    assert page.console_errors == []


def test_a_won_board_is_remixed_and_replayed(page, site):
    player = open_theme(page, site)
    player.win()
    first = player.symbols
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
    for wins, spelling in enumerate(["Caf\u00e9 cats", "  CAFE\u0301   cats "], 1):
        player = open_theme(page, file_server, theme=spelling)
        player.win()
        expect(player.stat("wins")).to_have_text(str(wins))
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert "theme:café cats" in stored
    assert len(set(re.findall(r"theme:[^\\]+", stored))) == 1


def test_an_empty_or_long_theme_gets_a_message_beside_the_field(page, site):
    player = ThemePlayer(page, site.url)
    for theme, message in [("  ", THEME_MISSING), ("x" * 81, THEME_TOO_LONG)]:
        player.order(theme)
        expect(player.field).to_have_accessible_description(english(message))
        expect(player.field).to_have_value(theme)
    player.is_in("landing")


def test_the_form_s_message_goes_with_the_text_that_it_was_about(page, file_server):
    player = ThemePlayer(page, file_server.url)
    for mend in (player.button("Jungle jazz").click, lambda: player.field.press("a")):
        player.order("")
        expect(player.field).to_have_attribute("aria-invalid", "true")
        expect(player.field).to_have_accessible_description(english(THEME_MISSING))
        mend()
        expect(player.field).to_have_attribute("aria-invalid", "false")
        expect(player.field).to_have_accessible_description("")
    player.button("Jungle jazz").click()
    expect(player.field).to_have_value("Jungle jazz")


def test_fast_typing_loses_no_letter_on_a_slow_network_and_sets_off_no_key(page, network):
    network.round_trip_ms = 300
    sent, received = [], record_frames(page)
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    player = ThemePlayer(page, network.url)
    player.is_hosted(on_device=False)
    # The answer to this arrives in mid-word.
    player.field.press("Enter")
    theme = "Happy hippos ride purple rhinos, PRH"
    player.field.press_sequentially(theme, delay=25)
    wait_until(lambda: page.evaluate("true") and any("theme.missing" in f for f in received))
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


def test_a_hint_leads_to_the_twin_and_the_hints_run_out(page, server):
    player = ThemePlayer(page, server.url).create("ocean", "Hard")
    symbol = player.turn(0)
    player.button("Hint").click()
    row = int(re.search(r"row (\d)", player.hint.text_content())[1])
    player.peek()
    assert symbol in [player.known[place] for place in range(4 * row - 4, 4 * row) if place]
    for _ in range(5):
        player.ask_hint()
    expect(player.button("No hints left")).to_be_disabled()


def test_relaxed_peek_pause_hints_and_sharing_leave_a_round_that_can_be_won(page, site):
    player = open_theme(page, site, pairs_left=3)
    toggle_setting(page, "Relaxed")
    player.button("Peek (1)").click()
    expect(player.cards("up")).to_have_count(6)
    player.button("Hint").click()
    expect(page.locator("[data-refusal]")).to_contain_text("cost nothing")
    player.button("Share board").click()
    page.keyboard.press("Escape")
    toggle_setting(page, "Relaxed")
    player.button("Pause").click()
    toggle_setting(page, "Relaxed")
    expect(player.button("Hint")).to_be_disabled()
    page.keyboard.press("h")
    expect(page.locator("[data-refusal]")).to_contain_text("until you resume")
    player.button("Resume").click()
    expect(player.cards("up")).to_have_count(6)
    player.wait_until_ready().card(player.twins[-1][0]).click()
    player.wait_until_settled()
    player.ask_hint()
    toggle_setting(page, "Relaxed")
    player.button("Pause").click()
    expect(player.hint).to_have_count(0)
    player.button("Resume").click()
    expect(player.hint).to_contain_text("row")
    player.win()
    player.button("Share board").click()
    expect(player.dialog).to_contain_text("Everyone gets these cards")
    page.keyboard.press("Escape")
    expect(player.button("Play Again")).to_be_visible()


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
    expect(player.toast).to_have_text(english(LINK_DAMAGED))
    player.is_in("landing")
    player.create("owls").turn(0)
    expect(player.toast).to_have_text("")
    player.follow(code[:40] + code[40:].swapcase())
    expect(player.toast).to_have_text(english(LINK_DAMAGED))
    expect(player.cards("up")).to_have_count(1)


def test_a_link_opens_from_a_sentence_and_keeps_its_theme(page, file_server):
    code = write_code(make_board("I <3 cats", "easy", "seed"))
    ThemePlayer(page, file_server.url, code=f"{code}).").button("New theme").click()
    expect(page.locator("[data-recent] button")).to_contain_text("Easy · I <3 cats")


def test_a_surprise_is_called_one_on_its_board_and_among_the_recent(page, file_server):
    player = ThemePlayer(page, file_server.url).create("qwxzkj")
    name = player.name.text_content()
    assert name.startswith("Surprise: ")
    player.button("New theme").click()
    page.reload()
    expect(page.locator("[data-recent] button")).to_contain_text(name)
    assert "Surprise" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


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


def test_large_text_is_cut_on_no_screen_of_a_board(large_text, file_server):
    page = large_text
    player = open_theme(page, file_server)
    player.win()
    assert cut_text(page) == []
    player.button("Share board").click()
    assert cut_text(page) == []
    page.keyboard.press("Escape")
    player.follow(write_code(WORDY))
    expect(player.cards("down")).to_have_count(36)
    assert cut_text(page) == []
    assert player.card(0).bounding_box()["width"] >= 44
    player.ask_hint()
    assert player.hint.evaluate("(hint) => hint.scrollHeight <= hint.clientHeight")
    player.button("New theme").click()
    player.order("")
    expect(player.field).to_have_attribute("aria-invalid", "true")
    assert cut_text(page) == []
