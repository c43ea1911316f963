"""Choosing a board: the gallery, the nearest subjects, swaps, Back, and the tables behind them."""

import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.emoji import bare
from matchflip_app.rules.boards.links import board_from_code, write_code
from matchflip_app.rules.boards.packs import BY_NAME
from tests.support.pages import axe_violations, cut_text, misfits
from tests.support.player import Player
from tests.support.servers import FileServer
from tests.support.theme_player import ThemePlayer

UNSURE = "The Vampire Wibbles of Zorp"
TABLE = re.compile(r"/assets/(table-|.*_table-)")


def test_the_gallery_has_every_pack_and_a_tap_plays_one_at_the_chosen_size(page, site):
    player = ThemePlayer(page, site.url)
    player.is_hosted(on_device=False)
    shown, tiles = [], page.locator("[data-pack]")
    for shelf in page.get_by_role("group", name="Kinds of board").get_by_role("button").all():
        shelf.click()
        expect(shelf).to_have_attribute("aria-pressed", "true")
        shown += map(bare, tiles.all_text_contents())
    assert sorted(shown) == sorted("".join(pack.emoji) + name for name, pack in BY_NAME.items())

    page.get_by_role("radio", name="Tiny").check()
    name, pack = list(BY_NAME.items())[-1]
    player.button(name).click()
    expect(player.name).to_have_text(name)
    player.wait_until_ready().win()
    assert len(player.known) == 4
    assert set(map(bare, player.known.values())) <= set(pack.emoji)
    expect(player.button("Post score")).to_have_count(0)
    assert page.console_errors == []


def test_an_unsure_board_offers_subjects_and_one_can_be_chosen(new_page, site):
    page = new_page((320, 568))
    player = ThemePlayer(page, site.url).create(UNSURE, "Easy")
    expect(player.toast).to_contain_text("this board is a guess")
    assert misfits(page) == []
    assert axe_violations(page) == []
    offer = page.locator("[data-nearest] button").first
    name = offer.locator("> span").last.text_content()
    offer.click()
    expect(player.name).to_have_text(name)
    expect(player.toast).to_have_text("")
    expect(player.cards("down")).to_have_count(12)


def test_a_card_is_swapped_before_play_and_the_deck_s_link_has_the_new_one(new_page, site):
    page = new_page((320, 568))
    player = ThemePlayer(page, site.url).create("Peppa Pig", "Expert")
    player.button("Swap a card").click()
    card = page.locator("[data-swap]").first
    old = card.text_content()
    card.press("Enter")
    expect(card).not_to_have_text(old)
    expect(card).to_be_focused()
    new = card.text_content()
    assert misfits(page) == []
    assert axe_violations(page) == []
    player.button("Done").click()
    symbols = player.peek()
    assert (old in symbols, new in symbols) == (False, True)
    expect(player.button("Swap a card")).to_be_disabled()
    link = page.get_by_role("link", name="Make it a deck").get_attribute("href")
    board = board_from_code(re.fullmatch(r".*/decks/?\?theme=(.+)", link)[1])
    assert {pair["emoji"] for pair in board["pairs"]} == symbols


def test_back_from_a_board_returns_to_the_form_and_then_leaves_the_page(page, site):
    page.goto(f"{site.url}/simon")
    player = ThemePlayer(page, site.url).create("owls")
    player.button("New theme").click()
    player.is_in("landing")
    player.create("cats")
    page.reload()
    player.wait_until_ready()
    page.evaluate("history.back()")
    player.is_in("landing")
    page.go_back()
    page.wait_for_url(re.compile("/simon"))


def test_back_from_a_link_s_board_returns_to_the_form(page, file_server):
    code = write_code(make_board("owls", "easy", "seed"))
    player = ThemePlayer(page, file_server.url, code).wait_until_ready()
    page.evaluate("history.back()")
    player.is_in("landing")


def test_large_text_is_cut_neither_in_the_offers_nor_among_the_swaps(large_text, file_server):
    player = ThemePlayer(large_text, file_server.url).create(UNSURE)
    assert cut_text(large_text) == []
    player.button("Swap a card").click()
    expect(player.button("Done")).to_be_visible()
    assert cut_text(large_text) == []


def test_the_first_page_fetches_no_table_and_a_theme_only_a_few(page, file_server):
    fetched = []
    page.on("request", lambda request: TABLE.search(request.url) and fetched.append(request.url))
    page.goto(file_server.url)
    Player(page).wait_until_ready().turn(0)
    assert fetched == []
    assert "🧙" in ThemePlayer(page, file_server.url).create("hary poter").peek()
    assert 2 <= len([url for url in fetched if "/table-" in url]) <= 10


def test_a_table_that_cannot_be_fetched_is_owned_up_to_and_can_be_tried_again(page, file_server):
    page.route("**/assets/table-*", lambda route: route.abort())
    player = ThemePlayer(page, file_server.url)
    player.order("Peppa Pig")
    expect(page.locator("[data-host='failed']")).to_be_attached()
    page.unroute("**/assets/table-*")
    page.locator("[data-host] button").click()
    player.is_hosted(on_device=False)
    assert "🐷" in player.create("Peppa Pig").peek()


@pytest.mark.slow
def test_after_one_visit_any_theme_works_offline(new_page):
    page = new_page(offline_cache=True)
    with FileServer() as site:
        page.goto(site.url)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
    player = ThemePlayer(page, site.url)
    assert {"🐧", "🥕"} <= player.create("펭귄과 당근").peek()
    player.button("New theme").click()
    assert "🧇" in player.create("Stranger Things").peek()


def test_a_table_that_cannot_be_fetched_loses_no_round(page, file_server):
    player = ThemePlayer(page, file_server.url).create("Peppa Pig")
    page.route("**/assets/table-*", lambda route: route.abort())
    page.reload()
    player.wait_until_ready().button("Swap a card").click()
    page.locator("[data-swap]").first.click()
    expect(page.locator("[data-host='failed']")).to_be_attached()
    page.unroute("**/assets/table-*")
    page.get_by_role("dialog").get_by_role("button", name="Done").click()
    page.locator("[data-host] button").click()
    expect(player.name).to_have_text("Peppa Pig")
    player.is_hosted(on_device=False)
    expect(player.cards("down")).to_have_count(16)
