"""A deck in Play, Match and Practice."""

import io
import wave
from datetime import UTC, datetime, timedelta
from itertools import chain, cycle, islice

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.decks.links import code_or_refusal
from tests.support.deck_player import DeckPlayer, with_deck
from tests.support.decks import draft, medium, picture, stored_deck, with_library, words
from tests.support.pages import SCREENS, axe_violations, cut_text, misfits, set_hidden
from tests.support.servers import FileServer

SENTENCE = "A constitutional rule that representatives must follow whenever they are in session. "
HARD_TO_FIT = {
    "definitions": [(f"term {at}", f"{at}. {(SENTENCE * 2)[: 40 + 12 * at]}") for at in range(9)],
    "japanese": [
        ("あう", "to meet"),
        ("としょかん", "library"),
        ("これはわたしのほんです", "my book"),
    ],
    "hebrew": [("שלום", "peace"), ("אוניברסיטה", "university"), ("מה שלומך?", "How are you?")],
}
LISTEN = """window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
  heard.push(this.buffer.duration.toFixed(1));
  start.call(this);
};
speechSynthesis.getVoices = () => [];
speechSynthesis.speak = ({ lang, text }) => heard.push(`${lang}: ${text}`);"""
# The round still reads and writes its pairs, so only the media go.
LOSE_MEDIA = """() => {
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    if (this.name === "media") throw Error("Too late");
    return get.call(this, key);
  };
}"""


def playing(page, site, pairs, way, press="click", **fields):
    texts = [pair for pair in pairs if isinstance(pair[0], str)]
    player = DeckPlayer(page, texts, press)
    player.deck = with_deck(page, site, pairs, **fields)
    return player.open(site, player.deck, way)


def silence(tenths):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 800 * tenths)
    return medium(file.getvalue(), "wav")


def test_play_works_through_a_deck_and_keeps_its_round_its_size_and_its_best(page, site):
    player = playing(page, site, words(4), "play", name="Verbs")
    player.button("Options").click()
    page.get_by_label("Pairs on a board").select_option("2")
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(player.stat("matches")).to_have_text("0/2")
    first = player.win()
    expect(player.stat("streak")).to_have_text("1")
    assert misfits(page) == axe_violations(page) == []

    player.dialog.get_by_role("button", name="Next board").click()
    expect(player.dialog).to_be_hidden()
    up = player.turn(0)
    page.reload()
    expect(player.cards("up")).to_contain_text(up)
    player.button("Restart").click()
    player.wait_until_settled()
    assert sorted(first + player.win()) == [front for front, _ in words(4)]

    player.dialog.get_by_role("link", name="Back to deck").click()
    expect(page).to_have_url(f"{site.url}/decks?deck={player.deck}")
    page.goto(f"{site.url}/scores")
    expect(page.get_by_role("row").filter(has_text="Verbs").first).to_contain_text("2 pairs")
    assert page.console_errors == []


def test_match_is_played_by_keys_and_a_wrong_try_adds_a_second(page, file_server):
    page.clock.set_fixed_time(datetime(2027, 3, 1, tzinfo=UTC))
    player = playing(page, file_server, words(3), "match")
    texts = player.texts()

    def press(text):
        column, row = divmod(texts.index(text), 3)
        for key in ["Home", *["ArrowDown"] * row, *["ArrowRight"] * column, "Enter"]:
            page.keyboard.press(key)
        page.wait_for_function(
            "() => !document.querySelector('[data-turned=true][aria-pressed=false]')"
        )

    player.card(0).focus()
    press("word 1")
    expect(player.button("word 1")).to_have_attribute("aria-pressed", "true")
    assert axe_violations(page) == []
    press("answer 2")
    expect(page.locator("[data-wrong=true]")).to_have_count(2)
    player.button("Pause").press("Enter")
    expect(player.board).to_be_hidden()
    player.button("Resume").press("Enter")
    for pair in words(3):
        for text in pair:
            press(text)
    expect(player.stat("score")).to_have_text("1.0s")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    expect(player.stat("matches")).to_have_text("0/3")
    expect(page.locator("[data-card]:focus")).to_have_count(1)


def test_play_and_practice_need_only_keys(page, file_server):
    page.add_init_script("localStorage['matchflip.settings'] = '{\"relaxed\": true}'")
    player = playing(page, file_server, words(2), "play")

    def press(control):
        """Only by Tab, and on the board by the arrows."""
        keys = cycle(["Home", *["ArrowDown"] * 3, "ArrowRight", *["ArrowUp"] * 3, "End", "Tab"])
        for key in islice(keys, 200):
            if control.evaluate("(control) => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        pytest.fail(f"No key leads to {control}")

    press(player.button("Peek (1)"))
    expect(player.cards("up")).to_have_count(4)
    texts = player.texts()
    press(player.card(0))
    player.wait_until_settled()
    for text in chain(*words(2)):
        press(player.wait_until_ready().card(texts.index(text)))
        expect(player.card(texts.index(text))).not_to_have_attribute("data-state", "down")
    expect(player.dialog).to_be_visible()
    page.keyboard.press("Escape")
    press(player.button("Options"))
    press(page.get_by_role("link", name="Practice"))
    for number, pair in enumerate(words(2), 1):
        expect(player.stat("left")).to_have_text(str(3 - number))
        for text in pair:
            press(player.button(text))
    expect(page.locator("[data-sitting-over] a")).to_be_focused()


def test_a_finger_leaves_no_focus_ring_on_the_next_board(new_page, file_server):
    player = playing(new_page(has_touch=True), file_server, words(6), "practice", "tap")
    player.page.evaluate("document.activeElement.blur()")
    player.match_all()
    assert player.wait_until_ready().asked()
    expect(player.page.locator("[data-card]:focus")).to_have_count(0)


def test_through_a_week_of_practice_the_missed_pairs_come_back_first(new_page, file_server):
    page = new_page(timezone_id="America/New_York")
    monday = datetime(2027, 3, 1, 23, tzinfo=UTC)
    page.clock.install(time=monday)
    player = playing(page, file_server, words(6), "practice")

    def sitting(days, wrong=()):
        # Each day an hour earlier, which is still the next day.
        page.clock.set_system_time(monday + timedelta(days=days, hours=-days))
        page.goto(f"{file_server.url}/decks/play?deck={player.deck}&way=practice")
        return player.practise(wrong)

    assert len(player.texts()) == 2 * len(player.asked()) + 2
    assert axe_violations(page) == []
    assert "word 3" in player.practise(wrong=["word 3"])[1]
    expect(page.locator("[data-sitting-over]")).to_contain_text("5 of 6 pairs right")
    expect(player.stat("streak")).to_have_text("1")
    assert axe_violations(page) == []
    assert sitting(0) == []

    assert sitting(1, wrong=["word 3"]) == [["word 3"], ["word 3"]]
    expect(player.stat("streak")).to_have_text("2")
    first, second, *_ = sitting(6, wrong=["word 5"])
    assert "word 3" in first
    assert {*first, *second} == {front for front, _ in words(6)}
    assert sorted(sitting(7)[0]) == ["word 3", "word 5"]

    page.goto(f"{file_server.url}/decks?deck={player.deck}")
    summary = page.locator("[data-practice]")
    expect(summary.locator("dd")).to_have_text(["4", "2", "0", "0"])
    expect(summary.locator("li span[dir]:first-child")).to_have_text(["word 3", "word 5"])


def test_a_tab_that_is_left_open_overnight_finds_the_next_days_practice(page, file_server):
    page.clock.install(time=datetime(2027, 3, 1, 12, tzinfo=UTC))
    player = playing(page, file_server, words(3), "practice")
    player.practise(wrong=["word 2"])
    page.clock.set_system_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    set_hidden(page, False)
    assert player.wait_until_ready().asked() == ["word 2"]


@pytest.mark.parametrize("deck", HARD_TO_FIT)
def test_long_text_and_other_scripts_can_be_read_on_every_screen(new_page, file_server, deck):
    page = new_page(SCREENS[0])
    page.add_init_script("localStorage['matchflip.settings'] = '{\"relaxed\": true}'")
    player = playing(page, file_server, HARD_TO_FIT[deck], "play")
    player.peek()
    for way in ("play", "match"):
        player.open(file_server, player.deck, way)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            assert misfits(page) == player.unreadable() == [], (way, width)
    directions = page.locator(".card-words").evaluate_all(
        "(all) => all.filter((words) => words.matches(':dir(rtl)')).length"
    )
    assert directions == (3 if deck == "hebrew" else 0)


def test_text_that_fits_no_card_shows_whole_beside_the_board(large_text, file_server):
    pairs = [(f"{at} {SENTENCE * 3}".strip(), f"{SENTENCE * 3}{at}") for at in "ab"]
    player = playing(large_text, file_server, pairs, "play")
    text = player.turn(0)
    expect(large_text.locator("[data-whole-text]")).to_have_text(text)
    assert cut_text(large_text) == []
    player.button("Restart").click()
    expect(large_text.locator("[data-whole-text]")).to_have_count(0)


def test_markup_in_a_face_a_description_or_a_name_stays_text(page, file_server):
    bad = "<img src=x onerror=alert(1)>"
    red = picture("red")
    pairs = [(bad, "=1+1"), ({"picture": red[0], "description": f'">{bad}'}, "{count} &amp;")]
    player = playing(page, file_server, pairs, "match", name=bad, media=[red])
    assert sorted(player.texts()) == sorted([bad, "=1+1", f'">{bad}', "{count} &amp;"])
    expect(page.locator("h1")).to_have_text(bad)
    expect(page.locator("main img")).to_have_count(1)


def test_media_are_read_before_the_first_tap_and_a_turned_card_sounds(page, file_server):
    page.add_init_script(LISTEN)
    red, beep = picture("red"), silence(3)
    pairs = [({"sound": beep[0]}, {"picture": red[0], "description": "red"}), ("perro", "dog")]
    player = playing(page, file_server, pairs, "play", media=[red, beep], languages=["es", ""])
    page.evaluate(LOSE_MEDIA)
    assert page.locator("main img").count() == 0
    widths = []
    for place in range(4):
        player.wait_until_ready().card(place).click()
        expect(player.card(place)).not_to_have_attribute("data-state", "down")
        widths += (
            player.card(place)
            .locator("img")
            .evaluate_all("(all) => all.map((i) => i.naturalWidth)")
        )
    assert widths == [96]
    page.wait_for_function("() => heard.length === 2")
    assert sorted(page.evaluate("heard")) == ["0.3", "es: perro"]
    assert page.console_errors == []


def test_a_picture_that_is_lost_shows_its_description(page, file_server):
    pairs = [({"picture": picture("red")[0], "description": "A red door"}, "red"), ("a", "b")]
    assert "A red door" in playing(page, file_server, pairs, "match").texts()
    expect(page.get_by_text("could not be loaded")).to_be_attached()


def test_a_deck_that_cannot_be_played_says_why(page, file_server):
    alike = [(f"question {at}", ["Sí", " SI\u0301"][at % 2]) for at in range(60)]
    causes = {
        f"?deck={with_deck(page, file_server, alike)}": "share the same cards",
        f"#{code_or_refusal(draft(alike))['code']}": "share the same cards",
        f"?deck={with_deck(page, file_server, [('a', 'b'), ('c', {})])}": "at least two pairs",
        "?deck=gone": "not on this device",
        "": "Choose one of your decks",
    }
    for query, cause in causes.items():
        page.goto(f"{file_server.url}/decks/play{query}")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert misfits(page) == axe_violations(page) == []


def test_practice_that_cannot_be_saved_says_so_and_stops(page, file_server):
    player = playing(page, file_server, words(6), "practice")
    page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw Error('Full') } }")
    player.tap("word 1", "answer 1")
    expect(page.get_by_role("alert")).to_contain_text("could not be saved")
    assert not any("memory" in pair for pair in stored_deck(page, player.deck)["pairs"])


def test_a_round_follows_its_deck_as_another_tab_edits_deletes_and_restores_it(page, file_server):
    player = playing(page, file_server, words(2), "match")
    player.tap("word 1", "answer 1")
    edit = """(library, id) => library.importOver(id, { name: "New", pairs: ["ab", "cd"].map(
      (letters) => ({ sides: [...letters].map((text) => ({ text })) })) })"""
    other = page.context.new_page()
    other.goto(f"{file_server.url}/icons/icon.svg")
    with_library(other, edit, player.deck)
    expect(page.locator("h1")).to_have_text("New")
    assert sorted(player.wait_until_ready().texts()) == list("abcd")

    player.tap("a", "b")
    remove = "async (library, id) => { window.removed = await library.removeDeck(id) }"
    with_library(other, remove, player.deck)
    expect(page.get_by_role("alert")).to_contain_text("not on this device")
    with_library(other, "(library) => library.restoreDeck(removed)")
    expect(player.stat("matches")).to_have_text("1/2")


def test_a_deck_in_a_link_is_played_and_a_copy_is_kept(page, file_server):
    deck = {**draft(words(8)), "version": 1, "languages": ["", ""], "model": ""}
    page.goto(f"{file_server.url}/decks/play?way=match#{code_or_refusal(deck)['code']}")
    player = DeckPlayer(page, words(8))
    first = player.match_all()
    page.reload()
    player.dialog.get_by_role("button", name="Next board").click()
    expect(player.dialog).to_be_hidden()
    assert len({*first, *player.asked()}) == 8
    player.button("Keep a copy").click()
    page.wait_for_url("**/decks?deck=*")
    assert len(stored_deck(page, page.url.partition("=")[2])["pairs"]) == 8


def test_a_deck_is_played_with_the_server_stopped(new_page):
    page = new_page(offline_cache=True)
    with FileServer() as site:
        deck = with_deck(page, site, words(2))
        page.goto(f"{site.url}/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    player = DeckPlayer(page, words(2)).open(site, deck, "match")
    player.match_all()
    expect(player.stat("streak")).to_have_text("1")
