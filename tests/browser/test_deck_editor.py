"""Typing a deck: keys, pages, pictures and sounds, two tabs, and a store that fails."""

import io
import json
import random
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests.support.deck_player import DeckPlayer
from tests.support.decks import (
    cell,
    open_deck,
    open_library,
    picture,
    stored_deck,
    texts_of,
    wait_until_saved,
    words,
)
from tests.support.pages import axe_violations, cut_text

# A tone stands in for the microphone, which this browser does not have.
MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
  const audio = new AudioContext(), tone = audio.createOscillator();
  window.heard = tone.connect(audio.createMediaStreamDestination()).stream;
  window.recorded = () => audio.currentTime;
  tone.start();
  return window.heard;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, target, key="Tab"):
    for _ in range(40):
        if target.evaluate("(target) => target === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def exported(page, name="Export"):
    with page.expect_download() as download:
        button(page, name).click()
    return json.loads(zipfile.ZipFile(download.value.path()).read("deck.json"))


def attachments(page, number):
    button(page, f"Pictures, sounds and more for pair {number}").click()
    return page.get_by_role("dialog").get_by_role("group", name="First card")


def as_file(data, name="photo.png"):
    return {"name": name, "mimeType": "image/png", "buffer": data}


def test_a_deck_is_made_mended_and_begun_by_keyboard_alone(new_page, site):
    page = new_page((1280, 800))
    open_library(page, site)
    assert axe_violations(page) == []
    tab_to(page, button(page, "Type"))
    page.keyboard.press("Enter")
    expect(cell(page, 1, 0)).to_be_focused()
    assert axe_violations(page) == []
    page.keyboard.type("uno\none\n dos \ntwo\ntres\nthree\n")
    tab_to(page, button(page, "Delete pair 2"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Undo")).to_be_focused()
    expect(page.locator("[data-deck]")).to_have_attribute("data-pairs", "2")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_label("Deck name"), "Shift+Tab")
    page.keyboard.press("Control+A")
    page.keyboard.type("Numbers")
    wait_until_saved(page)
    assert axe_violations(page) == []

    page.reload()
    expect(page.locator("[data-deck]")).to_have_attribute("data-pairs", "3")
    deck = stored_deck(page, page.locator("[data-deck]").get_attribute("data-deck"))
    assert deck["name"] == "Numbers"
    assert texts_of(deck) == [("uno", "one"), ("dos", "two"), ("tres", "three")]
    tab_to(page, page.get_by_role("link", name="Play", exact=True))
    page.keyboard.press("Enter")
    expect(page.locator("[data-card]")).to_have_count(6)
    player = DeckPlayer(page, texts_of(deck), press="keys").wait_until_ready()
    tab_to(page, player.card(0))
    assert player.turn(0) in sum(texts_of(deck), ())
    assert page.console_errors == []


def test_a_long_deck_shows_a_page_that_a_reload_keeps_and_a_search_finds_any_pair(
    page, file_server
):
    deck_id = open_deck(page, file_server, words(130))
    expect(page.locator("[data-pair]")).to_have_count(50)
    cell(page, 50, 1).press("Enter")
    expect(cell(page, 51, 0)).to_be_focused()
    page.reload()
    expect(cell(page, 51, 0)).to_have_value("word 51")

    page.get_by_role("searchbox").fill("ANSWER 129")
    expect(page.locator("[data-pair]")).to_have_count(1)
    cell(page, 1, 1).fill("found")
    button(page, "Add a pair").click()
    expect(cell(page, 131, 0)).to_be_focused()
    page.keyboard.type("last\n" + "x" * 301)
    expect(page.get_by_text("Only the first 300 characters are saved")).to_be_visible()
    wait_until_saved(page)
    assert texts_of(stored_deck(page, deck_id))[128:] == [
        ("word 129", "found"),
        ("word 130", "answer 130"),
        ("last", "x" * 300),
    ]
    assert axe_violations(page) == []


def test_a_side_takes_a_described_picture_and_a_recording_and_lets_go_of_them(page, file_server):
    page.add_init_script(MICROPHONE)
    deck_id = open_deck(page, file_server, words(2))
    side = attachments(page, 1)
    chooser = side.get_by_label("Picture", exact=True)
    chooser.set_input_files(as_file(b"<svg xmlns='http://www.w3.org/2000/svg'/>"))
    expect(page.get_by_role("alert").filter(has_text="picture")).to_be_visible()
    chooser.set_input_files(as_file(picture("red")[1]))
    side.get_by_label("Describe the picture").fill("A red square")
    button(side, "Record").click()
    page.wait_for_function("() => window.recorded?.() > 0.4")
    button(side, "Stop").click()
    expect(side.locator("audio[src]")).to_be_visible()
    assert page.evaluate("heard.active") is False
    assert axe_violations(page) == []
    button(page, "Delete pair").click()
    wait_until_saved(page)
    assert stored_deck(page, deck_id)["media"] == {}

    button(page, "Undo").click()
    wait_until_saved(page)
    page.reload()
    expect(page.locator("[data-pair]").get_by_alt_text("A red square")).to_have_js_property(
        "naturalWidth", 96
    )
    assert sorted(name[33:] for name in stored_deck(page, deck_id)["media"]) == ["jpg", "webm"]
    side = attachments(page, 1)
    button(side, "Remove the picture").click()
    button(side, "Remove the sound").click()
    wait_until_saved(page)
    assert stored_deck(page, deck_id)["pairs"][0]["sides"][0] == {"text": "word 1"}


def test_two_tabs_that_edit_one_deck_see_each_other_and_lose_nothing(page, file_server):
    deck_id = open_deck(page, file_server, words(2))
    other = page.context.new_page()
    other.goto(page.url)
    cell(page, 1, 0).fill("")
    cell(other, 1, 1).fill("")
    for mine, theirs in zip("el perro", "the dogs", strict=True):
        page.keyboard.type(mine)
        other.keyboard.type(theirs)
    cell(page, 3, 0).fill("gato")
    cell(other, 4, 0).fill("pez")
    other.get_by_label("First cards").select_option("es")
    page.get_by_label("Deck name").fill("Pets")

    expect(other.get_by_label("Deck name")).to_have_value("Pets")
    expect(page.get_by_label("First cards")).to_have_value("es")
    for tab in (page, other):
        expect(cell(tab, 1, 0)).to_have_value("el perro")
        expect(cell(tab, 1, 1)).to_have_value("the dogs")
    assert texts_of(stored_deck(page, deck_id)) == [
        ("el perro", "the dogs"),
        ("word 2", "answer 2"),
        ("gato", ""),
        ("pez", ""),
    ]
    button(other, "Delete deck").click()
    expect(page.get_by_text("This deck is not here")).to_be_visible()
    assert axe_violations(page) == []
    button(other, "Undo").click()
    expect(cell(page, 1, 0)).to_have_value("el perro")


def test_a_full_store_loses_nothing_and_the_deck_in_hand_is_exported(page, file_server):
    session = page.context.new_cdp_session(page)
    open_library(page, file_server)
    quota = {"origin": page.evaluate("location.origin")}
    session.send("Storage.overrideQuotaForOrigin", {**quota, "quotaSize": 100_000})
    deck_id = open_deck(page, file_server, words(2))
    noise = io.BytesIO()
    Image.frombytes("RGB", (800, 800), random.Random(1).randbytes(1_920_000)).save(noise, "PNG")
    attachments(page, 1).get_by_label("Picture", exact=True).set_input_files(
        as_file(noise.getvalue())
    )
    button(page, "Done").click()
    expect(page.get_by_text("out of space")).to_be_in_viewport()
    assert axe_violations(page) == []
    cell(page, 2, 0).fill("changed")

    in_hand = exported(page, "Export now")
    assert texts_of(in_hand)[1] == ("changed", "answer 2")
    assert "picture" in in_hand["pairs"][0]["sides"][0]
    assert texts_of(stored_deck(page, deck_id)) == words(2)
    session.send("Storage.overrideQuotaForOrigin", quota)
    button(page, "Retry").click()
    wait_until_saved(page)
    assert stored_deck(page, deck_id)["pairs"] == in_hand["pairs"]


def test_with_storage_blocked_a_deck_can_still_be_typed_and_exported(page, file_server):
    page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    open_library(page, file_server)
    expect(page.get_by_text("not letting the page keep decks")).to_be_visible()
    assert axe_violations(page) == []
    button(page, "Type").click()
    expect(cell(page, 1, 0)).to_be_focused()
    page.keyboard.type("uno\none\ndos\ntwo")
    assert texts_of(exported(page, "Export now")) == [("uno", "one"), ("dos", "two")]


def test_with_large_text_nothing_is_cut_off(large_text, file_server):
    open_deck(large_text, file_server, words(13), "Donaudampfschifffahrt")
    assert cut_text(large_text) == []
    attachments(large_text, 1)
    assert cut_text(large_text) == []
    button(large_text, "Done").click()
    large_text.get_by_role("link", name="All decks").click()
    large_text.wait_for_selector("li[data-deck]")
    assert cut_text(large_text) == []
