"""Under the pseudo-language, no screen has a plain letter but in a pack's own words.

The players here type Greek, and so leave none either. At each stop of the tour, the screen must
also fit the smallest phone in the languages that need the most room.
"""

import re
import string
import threading
import time
from secrets import token_hex

import pytest
from playwright.sync_api import expect

from matchflip_app.bridge.catalogue import language_tags
from matchflip_app.bridge.languages import own_name
from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.links import write_code
from matchflip_app.rules.boards.packs import BY_NAME
from matchflip_app.rules.daily_calendar import board_of
from matchflip_app.rules.rankings import DAY_MS
from tests.support.deck_player import DeckPlayer, with_deck
from tests.support.decks import add_deck
from tests.support.languages import misfits_in_translation
from tests.support.network import Network
from tests.support.openrouter import KEY, OpenRouter, held, status
from tests.support.player import Player
from tests.support.rounds import played_until, resume, resume_simon
from tests.support.servers import Server
from tests.support.solo import Solo
from tests.support.themed import Themed

ACCENTED = "áƀçðéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"
PSEUDO = str.maketrans(string.ascii_letters, ACCENTED + ACCENTED.upper())
WORDS = """() => {
  const found = [document.title, document.querySelector("meta[name=description]").content];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!parentElement.closest("script, style, [data-room-code], [data-race-code]")) {
      found.push(data);
    }
  }
  for (const name of ["aria-label", "title", "placeholder", "alt", "label"]) {
    for (const element of document.body.querySelectorAll(`[${name}]`)) {
      found.push(element.getAttribute(name));
    }
  }
  return found;
}"""


class Reader(Player):
    def __init__(self, page, *boards):
        super().__init__(page)
        self.allowed = {*BY_NAME, *map(own_name, language_tags())}
        for board in boards:
            self.allow(board)

    def allow(self, board):
        labels = [pair["label"] for pair in board["pairs"]]
        self.allowed |= {board["name"], board["theme"], *board["hints"], *labels}

    def visit(self, url, query=""):
        self.page.goto(f"{url}?lang=en-XA{query}")
        self.page.wait_for_function("() => !/[a-z]/i.test(document.title)")
        return self

    def button(self, name):
        return super().button(name.translate(PSEUDO)).last

    def field(self, label):
        return self.page.get_by_label(label.translate(PSEUDO), exact=True)

    def sees(self, english):
        """Wait for these words to show, and check all that is on the page with them."""
        expect(self.page.get_by_text(english.translate(PSEUDO)).last).to_be_visible()
        allowed = [r"http\S+", *map(re.escape, sorted(self.allowed, key=len, reverse=True))]
        left = [re.sub("|".join(allowed), "", text) for text in self.page.evaluate(WORDS)]
        assert [text for text in left if re.search("[a-zA-Z]", text)] == []
        assert misfits_in_translation(self.page) == {}

    def click_and_see(self, button, english):
        self.button(button).click()
        self.sees(english)

    def resumes(self, name, game, site):
        resume(self.page, name, game.saved, site)
        self.twins = [game.twins(pair) for pair in range(len(game.saved["deck"]) // 2)]


def test_a_classic_round_its_menu_its_outage_and_the_scores_that_it_leaves(page, server):
    reader = Reader(page)
    reader.resumes("classic", played_until(Solo(token_hex()), 2), server)
    with Network(server.url) as network:
        reader.visit(f"{network.url}/").sees("Tap two cards")
        reader.click_and_see("Menu", "Keyboard shortcuts")
        page.keyboard.press("Escape")
        reader.miss()
        reader.miss()
        network.cut()
        reader.sees("Your round is kept")
        network.restore()
        reader.win()
        expect(page.locator("[data-posting=open]")).to_be_visible()
        reader.sees("Your first win!")
        reader.click_and_see("Post score", "Type a nickname first")
        reader.field("Nickname").fill("Ελένη")
        reader.click_and_see("Post score", "Posted.")
        reader.click_and_see("Show me", "you turned")
        reader.button("Previous").click()
        reader.button("Play Again").click()
        reader.wait_until_ready().click_and_see("Peek (1)", "Peek used")
        reader.click_and_see("Pause", "Paused")

        reader.visit(f"{network.url}/scores").sees("Your top ten")
        reader.click_and_see("Classic", "(you)")
        reader.click_and_see("Rename", "Nickname saved")
        file = {"name": "αρχείο", "mimeType": "text/plain", "buffer": b"{"}
        page.locator("input[type=file]").set_input_files(file)
        reader.sees("was not loaded")


def test_a_theme_board_its_form_its_hint_and_its_link(page, server):
    game = played_until(Themed("easy", token_hex()), 2)
    surprise = make_board("ξψζ", "easy", "seed")
    reader = Reader(page, game.board, surprise)
    reader.resumes("themed", game, server)
    reader.visit(f"{server.url}/themes").wait_until_ready()
    reader.click_and_see("Hint", "hiding in")
    reader.click_and_see("Share board", "Everyone gets these cards")
    page.keyboard.press("Escape")
    reader.win()
    reader.sees("because you asked for a hint")
    page.evaluate("(code) => (location.hash = code)", write_code(surprise))
    reader.sees("Surprise")
    reader.click_and_see("New theme", "Recent boards")
    reader.field("Theme").fill("")
    reader.click_and_see("Create board", "Type a theme first")
    page.evaluate("location.hash = 'cut.off'")
    reader.sees("cut off or was changed")


def test_the_wait_for_a_model_and_its_failure(page):
    reader = Reader(page)
    with OpenRouter() as model, Server(MATCHFLIP_LLM_URL=model.url, MATCHFLIP_LLM_KEY=KEY) as site:
        go = threading.Event()
        model.answer = held(go, then=status(402))
        page.clock.install()
        reader.visit(f"{site.url}/themes").field("Theme").fill("🦉")
        reader.click_and_see("Create board", "Dreaming it up")
        page.clock.fast_forward(8000)
        reader.sees("Use the built-in board")
        go.set()
        reader.wait_until_ready()
        reader.allowed.add(page.locator("[data-board-name]").text_content())
        reader.sees("credit has run out")


def test_the_daily_board_and_its_questions(page, server):
    today = int(time.time() * 1000) // DAY_MS
    reader = Reader(page, *map(board_of, range(today - 1, today + 2)))
    reader.visit(f"{server.url}/daily").sees("Ranked round")
    reader.turn(0)
    for button, question in (("Restart", "Give up?"), ("Pause", "Pause?")):
        reader.click_and_see(button, question)
        reader.button("Keep playing").click()
        expect(page.locator("dialog")).to_have_count(0)
    reader.win()
    reader.sees("Next board in")
    reader.button("Play Again").click()
    reader.click_and_see("My result", "Post score")
    reader.visit(f"{server.url}/daily/calendar").sees("Ranking so far")


def test_simon(page, server):
    resume_simon(page, ["red", "red"], server)
    reader = Reader(page).visit(f"{server.url}/simon")
    reader.sees("YOUR TURN")
    page.locator("#green").click(force=True)
    expect(page.locator("[data-posting=open]")).to_be_visible()
    reader.sees("Post score")


def test_a_room(new_page, server):
    host, guest = readers = [Reader(new_page()).visit(f"{server.url}/rooms") for _ in range(2)]
    host.click_and_see("Create room", "Type a nickname first")
    for reader in readers:
        reader.field("Nickname").fill("Νίκος")
    host.click_and_see("Create room", "Waiting for another player")
    guest.field("Room code").fill(host.page.locator("[data-room-code]").text_content())
    guest.click_and_see("Join", "Waiting for the host")
    host.click_and_see("Start", "Your turn")
    host.turn(0)
    guest.sees("’s turn")
    host.click_and_see("People", "Remove")
    host.button("Remove").click()
    guest.sees("removed you")


def test_a_room_with_a_deck(page, server):
    reader = Reader(page).visit(f"{server.url}/rooms", "&deck=lost")
    reader.sees("not on this device")
    deck = add_deck(page, [("ένα", "1"), ("δύο", "2")], name="Αριθμοί")
    reader.visit(f"{server.url}/rooms", f"&deck={deck}").sees("A room uploads this deck")
    reader.field("Nickname").fill("Νίκος")
    reader.click_and_see("Create room", "Waiting for another player")


def test_play_on_one_device(page, file_server):
    reader = Reader(page).visit(f"{file_server.url}/rooms", "&on=device")
    reader.sees("A match keeps the turn")
    reader.button("Computer").click()
    expect(page.locator("[data-sitter]")).to_have_count(3)
    reader.sees("Person")
    reader.button("Remove seat 3").click()
    expect(page.locator("[data-sitter]")).to_have_count(2)
    reader.button("Give seat 2 to a person").click()
    expect(reader.field("Name of player 2")).to_be_visible()
    reader.click_and_see("Start", "’s turn")
    reader.turn(0)
    reader.click_and_see("Leave", "Keep playing")
    reader.button("Keep playing").click()
    reader.win()
    reader.sees("were found in")


@pytest.mark.parametrize(
    ("route", "english"),
    [
        ("/daily", "needs a server"),
        ("/rooms", "Rooms need a server"),
        ("/race", "Races need a server"),
        ("/scores", "Your wins will show here"),
        ("/simon", "Start Game"),
    ],
)
def test_the_static_editions_other_pages(page, file_server, route, english):
    Reader(page).visit(file_server.url + route).sees(english)


def test_an_unknown_address(page, server):
    Reader(page).visit(f"{server.url}/lost").sees("This card has no twin")


def test_a_deck_in_each_way_to_play_it(page, file_server):
    pairs = [("α", "1"), ("β", "2")]
    deck = with_deck(page, file_server, pairs, name="Λέξεις")
    reader, player, url = Reader(page), DeckPlayer(page, pairs), f"{file_server.url}/decks/play"
    reader.visit(url, f"&deck={deck}").sees("Turn cards to find the pairs.")
    reader.click_and_see("Options", "Pairs on a board")
    reader.visit(url, f"&deck={deck}&way=match").sees("Tap two that go together.")
    player.match_all()
    reader.sees("without a miss.")
    reader.visit(url, f"&deck={deck}&way=practice").sees("Some answers are spare.")
    player.practise()
    reader.sees("right the first time.")
    reader.visit(url, "&deck=0").sees("This deck is not on this device.")


def test_a_list_becomes_a_deck_that_is_shared_and_raced(new_page, server):
    host, racer = Reader(new_page((1280, 800))), Reader(new_page())
    page, pairs = host.page, [("α", "1"), ("β", "2")]
    host.visit(f"{server.url}/decks").sees("Make a deck")
    host.field("Paste a list").focus()
    page.keyboard.insert_text("α\t1\nβ\t2\nβ\t2\nγ\t")
    host.sees("pairs found")
    host.field("Deck name").fill("Λέξεις")
    host.button("Save deck").click()
    # The browser itself names the languages.
    languages = page.locator("[data-editor] select, [data-deck] select").first
    host.allowed |= set(languages.evaluate("({ options }) => [...options].map((one) => one.label)"))
    host.sees("Changes save themselves")
    deck = page.locator("[data-deck]").get_attribute("data-deck")
    host.visit(f"{server.url}/decks", f"&deck={deck}")
    host.click_and_see("Share deck", "this deck is uploaded")
    host.click_and_see("Upload and share", "Anyone with this link")

    host.visit(f"{server.url}/race", f"&deck={deck}").sees("Fastest wins.")
    host.allowed.add(server.url.removeprefix("http://") + "/join")
    host.click_and_see("Create race", "Names appear here")
    racer.visit(f"{server.url}/join").click_and_see("Join", "Type the code first")
    racer.field("Code").fill(page.locator("[data-race-code]").text_content())
    racer.field("Nickname").fill("Νίκος")
    racer.click_and_see("Join", "You’re in")
    host.button("Start").click()
    player = DeckPlayer(racer.page, pairs).wait_until_ready()
    racer.sees("MISSES")
    player.tap("α", "2", "α", "1", "β", "2")
    racer.sees("Pairs you missed")
    host.sees("got it wrong")


def test_a_challenge(page, server):
    reader = Reader(page)
    reader.resumes("classic", played_until(Solo(token_hex())), server)
    reader.visit(f"{server.url}/").win()
    reader.click_and_see("Challenge a friend", "What name should your friend see?")
    reader.field("Nickname").fill("Νίκος")
    reader.click_and_see("Get the link", "Waiting for a friend")
