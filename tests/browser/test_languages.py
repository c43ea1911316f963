"""Choosing a language, and play in one. The pseudo-language's tour checks that pages fit."""

import re
from secrets import token_hex

import pytest
from playwright.sync_api import expect

from matchflip_app.bridge.catalogue import language_tags
from matchflip_app.rules.games.classic import PAIRS
from tests.support.deck_player import DeckPlayer, with_deck
from tests.support.guest import Guest
from tests.support.languages import turn_to, words
from tests.support.openrouter import KEY, OpenRouter
from tests.support.pages import axe_violations
from tests.support.player import Player
from tests.support.rounds import open_classic, played_until, resume
from tests.support.servers import FileServer, Server, wait_until
from tests.support.themed import Themed

NOTE_WORDS = """window.seen = new Set();
(function look() {
  for (const span of document.querySelectorAll("span:not(:has(*))")) {
    if (span.checkVisibility({ visibilityProperty: true })) seen.add(span.textContent);
  }
  requestAnimationFrame(look);
})();"""
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


def language_files(addresses):
    return sorted(re.findall(r"/language-(\w+\.\w+)-", " ".join(addresses)))


def choose(page, name):
    page.locator(".navigation > button").click()
    page.locator("#menu select").select_option(label=name)


def is_in(page, tag):
    expect(page.locator("main header p")).to_have_text(words(tag, "classic.subtitle"))
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if tag == "ar" else "ltr")


def test_the_browser_s_language_comes_first_and_no_other_is_downloaded(new_page, site):
    page, requests = new_page(locale="pt-BR"), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site.url}/")
    is_in(page, "pt")
    Player(page).turn(0)
    wait_until(lambda: page.evaluate("true") and len(language_files(requests)) == 2)
    assert language_files(requests) == ["pt.emoji", "pt.words"]

    page.add_init_script(NOTE_WORDS)
    page.goto(f"{site.url}/simon")
    expect(page).to_have_title(words("pt", "simon.page_title"))
    description = page.locator("meta[name=description]")
    expect(description).to_have_attribute("content", words("pt", "simon.description"))
    page.wait_for_function("(text) => seen.has(text)", arg=words("pt", "simon.subtitle"))
    assert not page.evaluate("(text) => seen.has(text)", words("en", "simon.subtitle"))
    assert page.console_errors == []


def test_a_language_with_no_catalogue_gets_english_and_downloads_none(new_page, server):
    page, requests = new_page(locale="sw"), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{server.url}/?lang=constructor")
    Player(page).turn(0)
    is_in(page, "en")
    assert [url for url in requests if re.search("/(language|translations)-", url)] == []


def test_the_setting_changes_the_language_in_mid_round_and_is_remembered(new_page, site):
    page = new_page(locale="fr")
    player = open_classic(page, site, pairs_left=2)
    place = player.places("down")[0]
    player.turn(place)
    page.evaluate("window.isSameLoad = true")
    choose(page, "日本語")
    expect(page.get_by_label(words("ja", "setting.language"))).to_have_value("ja")
    page.keyboard.press("Escape")
    is_in(page, "ja")
    assert (page.evaluate("isSameLoad"), player.places("up")) == (True, [place])
    page.reload()
    is_in(page, "ja")
    choose(page, words("ja", "setting.language_automatic"))
    is_in(page, "fr")


def test_a_link_s_language_lasts_for_its_tab_until_the_player_chooses(page, server):
    page.goto(f"{server.url}/simon?lang=ES-mx")
    expect(page).to_have_title(words("es", "simon.page_title"))
    page.goto(server.url)
    is_in(page, "es")
    other = page.context.new_page()
    other.goto(server.url)
    Player(other).wait_until_ready()
    is_in(other, "en")

    page.goto(f"{server.url}/?lang=es")
    choose(page, "Deutsch")
    is_in(other, "de")
    page.reload()
    is_in(page, "de")


def test_a_language_that_does_not_load_leaves_english_and_can_be_tried_again(new_page, server):
    page = new_page(locale="ar")
    page.route("**/language-*", lambda route: route.abort())
    page.goto(server.url)
    is_in(page, "en")
    expect(page.locator("[data-wordless]")).to_have_count(0)
    choose(page, "Русский")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    expect(page.get_by_label("Language")).to_have_value("en")
    page.unroute("**/language-*")
    page.get_by_label("Language").select_option("ru")
    is_in(page, "ru")


def test_the_offline_cache_holds_the_chosen_languages_only(new_page):
    page = new_page(locale="hi", offline_cache=True)
    with FileServer() as site:
        page.goto(f"{site.url}/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert language_files(page.evaluate(CACHED)) == ["hi.emoji", "hi.words"]
        choose(page, "中文")
        wait_until(lambda: len(language_files(page.evaluate(CACHED))) == 4)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    tab = page.context.new_page()
    tab.goto(f"{site.url}/")
    is_in(tab, "zh")
    Player(tab).move()


def test_a_round_is_won_by_keyboard_in_arabic(new_page, site):
    page = new_page((320, 568), locale="ar-EG")
    player = open_classic(page, site, pairs_left=3, press="keys")
    is_in(page, "ar")
    player.card(0).focus()
    page.keyboard.press("ArrowLeft")
    expect(player.card(1)).to_be_focused()
    assert player.card(1).bounding_box()["x"] < player.card(0).bounding_box()["x"]
    place = player.places("down")[0]
    name = words("ar", "card.down", row=place // 4 + 1, column=place % 4 + 1)
    expect(player.card(place)).to_have_accessible_name(name)
    player.win()
    expect(player.dialog.get_by_role("heading")).to_have_text(words("ar", "win.title"))
    assert axe_violations(page) == []


@pytest.mark.parametrize("tag", ["ar", "hi", "ja"])
def test_a_script_s_own_font_does_not_make_a_deck_s_words_seem_cut(new_page, file_server, tag):
    page, pairs = new_page((320, 568), locale=tag), [(f"a dog {at}", str(at)) for at in range(8)]
    deck = with_deck(page, file_server, pairs)
    DeckPlayer(page, pairs).open(file_server, deck, "play").turn(0)
    expect(page.locator("[data-breaks]")).to_have_count(1)
    expect(page.locator("[data-cut], .whole-text")).to_have_count(0)


def test_the_whole_navigation_fits_a_tablet_in_every_language(page, server):
    open_classic(page, server)
    for width, height in ((740, 900), (820, 1180)):
        page.set_viewport_size({"width": width, "height": height})
        for tag in language_tags():
            turn_to(page, tag)
            assert page.evaluate("document.documentElement.scrollWidth") == width, tag


def test_simon_s_pads_keep_their_corners_in_arabic(page, server):
    def corners(tag):
        page.goto(f"{server.url}/simon?lang={tag}")
        expect(page).to_have_title(words(tag, "simon.page_title"))
        boxes = {pad: page.locator(f"#{pad}").bounding_box() for pad in ("red", "yellow", "green")}
        return [(box["x"] > 150, box["y"] > boxes["red"]["y"]) for box in boxes.values()]

    assert corners("ar") == corners("en") == [(False, False), (True, False), (False, True)]


def test_a_pack_s_name_its_emoji_and_its_voice_are_translated(new_page, file_server):
    page, game = new_page(locale="de"), Themed("easy", token_hex(), theme="Pirate Cove")
    resume(page, "themed", played_until(game, 6).saved)
    page.goto(f"{file_server.url}/themes")
    expect(page.locator("[data-board-name]")).to_have_text("Piratenbucht")
    player = Player(page).wait_until_ready()
    place = game.twins([pair["emoji"] for pair in game.board["pairs"]].index("☠️"))[0]
    player.turn(place)
    expect(player.card(place)).to_have_accessible_name(re.compile("Totenkopf"))
    player.button(words("de", "hint.button")).click()
    expect(page.locator("[data-hint]")).to_contain_text(words("de", "hint.plain.1"))
    expect(page.locator("[aria-live]").first).to_contain_text("Totenkopf")


def test_two_people_in_a_room_each_read_their_own_language(new_page, server):
    host, guest = Guest(new_page(locale="ru"), server), Guest(new_page(locale="ar"), server)
    host.visit().field(words("ru", "nickname.label")).fill("Оля")
    host.button(words("ru", "door.create")).click()
    guest.visit(f"?code={host.code.text_content()}")
    guest.field(words("ar", "nickname.label")).fill("مريم")
    guest.button(words("ar", "door.join")).click()
    host.button(words("ru", "table.start")).click()
    expect(host.page.get_by_text(words("ru", "room.your_turn")).first).to_be_visible()
    symbol = host.turn(0)
    expect(guest.card(0).locator("[data-face]")).to_have_text(symbol)
    entry = next(pair["faces"][0]["name"]["id"] for pair in PAIRS if pair["id"] == symbol)
    for player, tag in ((host, "ru"), (guest, "ar")):
        name = words(tag, "card.up", row=1, column=1, name=words(tag, entry))
        expect(player.card(0)).to_have_accessible_name(name)
    while host.move():
        pass
    expect(guest.page.get_by_text(words("ar", "room.your_turn")).first).to_be_visible()
    guest.move()


@pytest.fixture(scope="module")
def with_model():
    with OpenRouter() as model, Server(MATCHFLIP_LLM_URL=model.url, MATCHFLIP_LLM_KEY=KEY) as site:
        yield model, site


@pytest.mark.parametrize(
    ("route", "field", "button"),
    [
        ("themes", "theme", "themes.create"),
        ("rooms", "theme", "door.create"),
        ("race", "theme", "race.create"),
        ("decks", "topic", "topic.ask"),
    ],
)
def test_a_model_is_asked_to_write_in_the_player_s_language(page, with_model, route, field, button):
    model, site = with_model
    page.goto(f"{site.url}/{route}?lang=es")
    if route == "rooms":
        page.get_by_label(words("es", "nickname.label")).fill("Ana")
    page.locator(f"#{field}").fill(theme := f"búhos {route}")
    Player(page).button(words("es", button)).click()
    asked = wait_until(lambda: [call.prompt for call in model.asked() if theme in call.prompt])
    assert "Write in Spanish" in asked[0]
