"""A player's own deck at a table, and the smallest boards."""

import io
import wave

from playwright.sync_api import expect

from tests.support.decks import add_deck, medium, picture, with_library, words
from tests.support.guest import Guest, cut_or_spilt, play_out
from tests.support.pages import axe_violations
from tests.support.servers import FileServer


class Reader(Guest):
    """Knows that the two cards of a pair end in the same number."""

    def turn(self, place):
        self.known[place] = super().turn(place).split()[-1]
        return self.known[place]

    def with_deck(self, pairs, **fields):
        self.page.goto(f"{self.site.url}/rooms")
        self.deck = add_deck(self.page, pairs, **fields)
        self.page.goto(f"{self.site.url}/rooms?deck={self.deck}")
        expect(self.page.get_by_text("With your deck")).to_be_visible()
        return self

    def sit_down(self, size):
        self.page.get_by_role("link", name="Play on one device").click()
        self.fill_seats("person", "person")
        self.page.get_by_role("radio", name=size).check()
        self.button("Start").click()

    def clear_the_board(self):
        """Returns the numbers of its pairs."""
        self.known = {}
        self.wait_until_ready()
        while self.places("down"):
            self.move()
        return set(self.known.values())


def test_on_one_device_rematches_work_through_the_deck_and_upload_nothing(page, site):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    player = Reader(page, site).with_deck(words(6))
    player.sit_down("Tiny")
    expect(page.locator("[data-board-name]")).to_have_text("Words")
    seen = player.clear_the_board()
    page.reload()
    for _ in range(2):
        player.dialog.get_by_role("button", name="Rematch").click()
        expect(player.cards("down")).to_have_count(4)
        seen |= player.clear_the_board()
    assert (seen, posts) == (set("123456"), [])


def test_offline_a_decks_sounds_play_as_their_cards_turn(new_page):
    file, page = io.BytesIO(), new_page(offline_cache=True)
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 2400)
    beep = medium(file.getvalue(), "wav")
    pairs = [({"text": f"word {n}", "sound": beep[0]}, f"answer {n}") for n in (1, 2)]
    with FileServer() as site:
        player = Reader(page, site).with_deck(pairs, media=[beep])
        page.wait_for_function("() => navigator.serviceWorker.controller")
    page.reload()
    expect(page.get_by_text("With your deck")).to_be_visible()
    player.sit_down("Expert")
    page.evaluate("""() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.heard = this.buffer.duration;
        start.call(this);
      };
    }""")
    assert player.clear_the_board() == {"1", "2"}
    assert round(page.evaluate("heard"), 1) == 0.3


def test_the_choice_of_a_deck_and_its_table_fit_large_text(large_text, file_server):
    player = Reader(large_text, file_server).with_deck(words(9), name="Unit 12: " + "words " * 10)
    large_text.get_by_role("link", name="Play on one device").click()
    expect(player.field("Deck")).to_have_value(player.deck)
    assert large_text.evaluate("document.documentElement.scrollWidth") == 360
    player.button("Start").click()
    player.turn(0)
    assert cut_or_spilt(large_text) == []


def test_a_deck_that_cannot_be_played_says_why_and_a_tiny_theme_still_can(page, file_server):
    player = Reader(page, file_server).with_deck([(f"{n} + 0 × 1", "even") for n in range(60)])
    player.sit_down("Little")
    expect(player.problem).to_contain_text("share the same cards")
    with_library(page, "(library, id) => library.removeDeck(id)", player.deck)
    page.reload()
    expect(player.problem).to_contain_text("not on this device")
    player.choose_board("Farm", "Tiny")
    player.button("Start").click()
    expect(player.cards("down")).to_have_count(4)


def test_a_room_says_first_that_it_uploads_and_its_guest_sees_the_pictures(new_page, server):
    media = [picture(colour) for colour in ("red", "blue", "green", "gold")]
    pairs = [
        ({"picture": name, "description": f"colour {n}"}, f"word {n}")
        for n, (name, _) in enumerate(media)
    ]
    posts, page = [], new_page()
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    ada = Reader(page, server, "Ada").with_deck(pairs, name="Colours", media=media)
    expect(ada.field("Deck")).to_have_value(ada.deck)
    ada.visit().field("Deck").select_option(label="Colours")
    expect(page.get_by_text("A room uploads this deck")).to_be_visible()
    assert (posts, axe_violations(page), cut_or_spilt(page)) == ([], [], [])
    page.get_by_role("radio", name="Tiny").check()
    ada.button("Create room").click()
    expect(ada.field("Nickname")).to_be_focused()
    ada.field("Nickname").fill("Ada")
    ada.button("Create room").click()
    bo = Reader(new_page(), server, "Bo").join(ada.code.text_content())
    assert len(posts) == 1
    assert "deck" not in page.url
    page.get_by_role("switch", name="20 seconds a turn").click()
    ada.button("Start").click()

    seen = set()
    for _ in range(2):
        expect(bo.cards("down")).to_have_count(4)
        expect(ada.cards("down")).to_have_count(4)
        play_out([ada, bo])
        shown = bo.board.locator("img")
        assert shown.evaluate_all("(all) => all.map((one) => one.naturalWidth)") == [96, 96]
        seen |= set(shown.evaluate_all("(all) => all.map((one) => one.alt)"))
        bo.dialog.get_by_role("button", name="Rematch").click()
    assert len(seen) == 4
