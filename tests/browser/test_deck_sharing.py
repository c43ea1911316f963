import json
import threading
import zipfile
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.deck_player import DeckPlayer
from tests.support.decks import add_deck, medium, picture, stored_deck, with_library, words
from tests.support.openrouter import KEY, OpenRouter, held, saying, status
from tests.support.pages import axe_violations, cut_text, misfits
from tests.support.servers import Server, wait_until
from tests.support.services import PostgreSQL
from tests.support.topics import CAPITALS, REPLY

MEMORY = {"due": 20_000, "stage": "known", "difficulty": 5}
RED = picture("red")
WITH_MEDIA = {
    "pairs": [
        {"sides": [{"picture": RED[0], "description": "red"}, {"text": "rojo"}], "memory": MEMORY},
        ("<b>3 < 5</b>", "true"),
    ],
    "media": [RED],
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_sharing(page, site, pairs, name="Words", **fields):
    page.goto(f"{site.url}/decks")
    deck = add_deck(page, pairs, name, **fields)
    page.goto(f"{site.url}/decks?deck={deck}")
    press(page, "Share deck")
    return deck


def link_on(page):
    return page.get_by_label("Link", exact=True).input_value()


def says(page, words):
    expect(page.get_by_text(words).last).to_be_visible()


def is_well_made(page):
    return misfits(page) in ([], ["page"]) and axe_violations(page) == cut_text(page) == []


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_shared_deck_plays_elsewhere_after_a_kill_until_it_is_withdrawn(new_page, engine):
    owner, friend, sent = new_page((320, 568)), new_page(), []
    owner.on("request", lambda one: one.method != "GET" and sent.append(one.post_data_buffer))
    with ExitStack() as stack:
        url = stack.enter_context(PostgreSQL()).new_database() if engine == "postgresql" else ""
        server = stack.enter_context(Server(MATCHFLIP_DATABASE_URL=url))
        open_sharing(owner, server, name="Colours", **WITH_MEDIA)
        says(owner, "this deck is uploaded")
        assert is_well_made(owner)
        assert sent == []
        press(owner, "Upload and share")
        link = link_on(owner)
        assert is_well_made(owner)
        assert [(b"rojo" in body, b"known" in body) for body in sent] == [(True, False)]
        assert b'{"version":1,' in sent[0]
        server.kill()
        server.start()

        friend.goto(link)
        player = DeckPlayer(friend, [("red", "rojo"), ("<b>3 < 5</b>", "true")])
        assert sorted(player.win()) == ["<b>3 < 5</b>", "red"]
        friend.wait_for_function(
            "() => document.querySelector('[data-face] img').naturalWidth === 96"
        )

        press(owner, "Withdraw")
        says(owner, "The link will stop working")
        press(owner, "Withdraw")
        says(owner, "Withdrawn")
        friend.goto(link)
        says(friend, "no longer shared")


def test_an_update_keeps_the_link_and_a_kept_copy_cannot_change_it(new_page, server):
    owner, friend = new_page(), new_page()
    deck = open_sharing(owner, server, words(2))
    press(owner, "Upload and share")
    link = link_on(owner)
    expect(owner.get_by_role("button", name="Update")).to_have_count(0)
    with_library(owner, "(library, id) => library.updateDeck(id, { name: 'Newer' })", deck)
    owner.reload()
    press(owner, "Share deck")
    press(owner, "Update")
    says(owner, "The link now opens the newest deck")
    assert link_on(owner) == link

    friend.goto(link)
    expect(friend.get_by_role("heading", name="Newer")).to_be_visible()
    press(friend, "Keep a copy")
    [copy] = wait_until(lambda: with_library(friend, "(library) => library.listDecks()"))
    assert copy["name"] == "Newer"
    assert "shared" not in copy


def test_an_upload_or_a_download_that_fails_says_why_and_can_be_tried_again(page, server):
    junk = medium(b"<svg onload='alert(1)'/>", "png")
    open_sharing(page, server, [({"picture": junk[0]}, "a"), ("b", "c")], media=[junk])
    press(page, "Upload and share")
    says(page, "could not be read")

    open_sharing(page, server, words(2))
    says(page, "this deck is uploaded")
    page.context.set_offline(True)
    press(page, "Upload and share")
    says(page, "The server did not answer")
    page.context.set_offline(False)
    press(page, "Upload and share")
    link = link_on(page)

    page.route("**/shared-decks/*", lambda route: route.abort(), times=1)
    page.goto(link)
    says(page, "The server did not answer")
    press(page, "Try again")
    DeckPlayer(page, []).wait_until_ready()


def test_with_no_server_a_small_deck_is_in_its_link(new_page, file_server):
    owner, friend, pairs = new_page((320, 568)), new_page(), [("שלום", "hello"), ("H₂O", "water")]
    open_sharing(owner, file_server, pairs)
    link = link_on(owner)
    assert link.startswith(f"{file_server.url}/decks/play#1.")
    assert is_well_made(owner)
    friend.goto(link[:-3])
    says(friend, "cut off or was changed")
    friend.goto(link)
    assert sorted(DeckPlayer(friend, pairs).win()) == ["H₂O", "שלום"]


def test_with_no_server_a_deck_with_media_is_a_file_with_no_history(page, file_server):
    open_sharing(page, file_server, **WITH_MEDIA)
    with page.expect_download() as saving:
        press(page, "Save the file")
    with zipfile.ZipFile(saving.value.path()) as file:
        pairs = json.loads(file.read("deck.json"))["pairs"]
        assert any(name.endswith(RED[0]) for name in file.namelist())
    assert [pair["sides"][1]["text"] for pair in pairs] == ["rojo", "true"]
    assert not any("memory" in pair for pair in pairs)


def test_a_topic_gives_a_draft_that_is_marked_as_a_models(page, server):
    page.goto(f"{server.url}/decks")
    expect(page.get_by_label("Paste a list")).to_be_visible()
    expect(page.get_by_label("From a topic")).to_have_count(0)

    model = {"MATCHFLIP_LLM_KEY": KEY, "MATCHFLIP_LLM_MODELS": "sea/first"}
    with OpenRouter() as service, Server(MATCHFLIP_LLM_URL=service.url, **model) as hosted:
        page.goto(f"{hosted.url}/decks")
        press(page, "Draft a deck")
        says(page, "Type a topic first")
        page.get_by_label("From a topic").fill("capitals of South America")
        service.answer = status(403)
        press(page, "Draft a deck")
        says(page, "so no deck was made")
        assert axe_violations(page) == []

        service.answer = held(threading.Event())
        press(page, "Draft a deck")
        wait_until(lambda: page.title() and service.asked(is_open=True))
        press(page, "Cancel")
        wait_until(lambda: page.title() and not service.asked(is_open=True))

        service.answer = saying(REPLY)
        press(page, "Draft a deck")
        expect(page.locator("[data-import]")).to_contain_text("sea/first")
        press(page, "Save deck")
        page.wait_for_url("**?deck=*")
        saved = stored_deck(page, page.url.partition("deck=")[2])
        assert (saved["model"], len(saved["pairs"])) == ("sea/first", len(CAPITALS))
        page.goto(f"{hosted.url}/decks")
        expect(page.get_by_label("From a topic")).to_be_visible()
        expect(page.locator("[data-import]")).to_have_count(0)
