"""Browsers as people set them up: translating, with large text, in forced colours, or old."""

import pytest
from playwright.sync_api import expect

from matchflip_app.matchflip_app import PAGES
from tests.support.menu import open_menu, toggle_setting
from tests.support.pages import cut_text
from tests.support.rounds import open_classic
from tests.support.theme_player import ThemePlayer

# As Chrome's and Edge's translators do it.
TRANSLATOR = """new MutationObserver(() => {
  if (!document.documentElement.matches("[data-live]")) return;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((one) => !one.parentElement.closest("font, script"))) {
    const font = document.createElement("font");
    font.textContent = text.data;
    text.replaceWith(font);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-live"] });"""


def test_a_translated_page_keeps_counting(page, server):
    page.add_init_script(TRANSLATOR)
    player = open_classic(page, server, pairs_left=2)
    expect(player.stat("moves").locator("font")).to_have_text("6")
    player.move()
    expect(player.stat("moves")).to_have_text("7")
    expect(player.stat("matches")).to_have_text("7/8")
    player.win()
    expect(player.stat("wins")).to_have_text("1")
    player.button("Play Again").click()
    expect(player.stat("time")).to_have_text("0s")
    player.button("Peek (1)").click()
    expect(player.button("Peek used")).to_be_visible()


def test_large_text_is_never_cut_and_leaves_the_cards_their_size(large_text, server):
    player = open_classic(large_text, server)
    assert large_text.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert cut_text(large_text) == []
    assert player.card(0).bounding_box()["width"] >= 44
    open_menu(large_text)
    assert cut_text(large_text) == []
    large_text.keyboard.press("Escape")
    player.win()
    assert cut_text(large_text) == []


@pytest.mark.parametrize("route", [page.route for page in PAGES] + ["/lost"])
def test_large_text_is_cut_on_no_page(large_text, server, route):
    large_text.goto(server.url + route)
    large_text.wait_for_selector("html[data-font]", state="attached")
    assert cut_text(large_text) == []


def test_in_forced_colours_every_control_has_an_outline(new_page, server):
    page = new_page(forced_colors="active")
    open_classic(page, server)
    open_menu(page)
    widths = page.locator(".pill:visible, .switch").evaluate_all(
        "(all) => all.map((control) => parseFloat(getComputedStyle(control).borderTopWidth))"
    )
    assert len(widths) > 10
    assert min(widths) >= 1


def test_the_menu_needs_no_popover(page, server):
    page.add_init_script(
        "for (const name of ['popover', 'showPopover']) delete HTMLElement.prototype[name]"
    )
    player = open_classic(page, server)
    toggle_setting(page, "Sound")
    assert page.locator("[popover], [popovertarget]").count() == 0
    player.win()


def test_without_a_clipboard_a_link_is_copied_from_a_selection_as_safari_needs(page, server):
    page.add_init_script(
        """delete Navigator.prototype.clipboard;
        addEventListener("copy", ({ target: { value, selectionStart, selectionEnd } }) => {
          window.copied = value?.slice(selectionStart, selectionEnd);
        });"""
    )
    player = ThemePlayer(page, server.url).create("owls")
    player.button("Share board").click()
    player.button("Copy link").click()
    expect(player.button("Copied")).to_be_focused()
    assert page.evaluate("copied") == page.get_by_label("Link", exact=True).input_value()
