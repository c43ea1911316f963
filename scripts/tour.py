"""Plays through every page and dialog by touch, and stops at each with its name."""

import json
import time
from collections.abc import Callable, Iterator

from playwright.sync_api import Page

from matchflip_app.rules.rankings import DAY_MS
from tests.support.deck_player import DeckPlayer, with_deck
from tests.support.guest import Guest, gather, play_out
from tests.support.menu import open_menu
from tests.support.network import Network
from tests.support.player import Player
from tests.support.progress import Device, win
from tests.support.rounds import open_classic, store_once
from tests.support.servers import Server
from tests.support.simon_player import SimonPlayer
from tests.support.theme_player import ThemePlayer

__all__ = ["TOURS", "WORDS", "with_a_month_of_play"]

NewPage = Callable[[], Page]
Stops = Iterator[tuple[str, Page]]

WORDS = {
    "el perro": "the dog", "el gato": "the cat", "la casa": "the house", "el niño": "the child",
    "la mariposa": "the butterfly", "el desayuno": "breakfast", "la biblioteca": "the library",
    "el amanecer": "the dawn",
}  # fmt: skip
BOARDS = [("daily", ""), ("classic", ""), ("daily", ""), ("Space pirates", "medium")]


def with_a_month_of_play(page: Page) -> Page:
    """A win on each of the last 29 days, so that the next makes a milestone."""
    now, wins = int(time.time() * 1000), []
    for ago in range(29, 0, -1):
        (name, difficulty), lapses = BOARDS[ago % 4], max(0, ago // 3 - ago % 3)
        figures = {"score": 1010 - 19 * lapses - ago, "moves": 13 + lapses, "lapses": lapses}
        wins.append(win((now - ago * DAY_MS, 0), name, name, difficulty, **figures))
    store_once(page, localStorage={"matchflip.progress.v1": json.dumps(Device(*wins).progress)})
    return page


def classic(new_page: NewPage, site: Server) -> Stops:
    page = with_a_month_of_play(new_page())
    player = open_classic(page, site, 8, press="tap")
    yield "Classic", page
    open_menu(page)
    yield "Menu", page
    page.touchscreen.tap(2, 2)
    for _ in range(3):
        player.miss()
    while len(player.places("matched")) < 6:
        player.move()
    player.turn(player.places("down")[0])
    yield "In play", page
    player.win()
    page.wait_for_selector("[data-milestone]")
    yield "Win", page
    player.button("Show me").tap()
    yield "A lapse", page
    player.button("Previous").tap()
    page.get_by_label("Nickname").fill("Ada")
    player.button("Post score").tap()
    page.get_by_text("Posted.").wait_for()
    page.keyboard.press("Escape")
    yield "Win, closed", page
    player.button("Show result").tap()
    player.button("Challenge a friend").tap()
    link = page.get_by_role("textbox", name="Link", exact=True).input_value()
    yield "Challenge", page
    friend = Player(new_page(), "tap")
    friend.page.goto(link)
    friend.page.get_by_label("Nickname").fill("Bo")
    yield "Challenged", friend.page
    friend.button("Join").tap()
    # It appears where "Join" was, and a second tap there would count as a double one.
    friend.button("Start").press("Enter")
    friend.wait_until_ready()
    while friend.places("down"):
        friend.move()
    friend.page.wait_for_selector("[data-comparison]")
    yield "Challenge, compared", friend.page


def interrupted(new_page: NewPage, site: Server) -> Stops:
    with Network(site.url) as network:
        player = open_classic(new_page(), site, 6, network.url, "tap")
        player.button("Pause").tap()
        yield "Paused", player.page
        player.button("Resume").tap()
        player.wait_until_ready()
        network.cut()
        player.page.wait_for_selector("[data-host=stranded]")
        yield "No connection", player.page
    player.page.goto(f"{site.url}/lost")
    yield "No such page", player.page


def relaxed(new_page: NewPage, site: Server) -> Stops:
    page = new_page()
    store_once(page, localStorage={"matchflip.settings": '{"version": 1, "relaxed": true}'})
    player = ThemePlayer(page, site.url)
    player.create("farm", "Little").ask_hint()
    player.turn(0)
    yield "Relaxed", page
    player.button("Restart").tap()
    yield "Relaxed, Restart", page
    player.button("Keep playing").tap()
    for first, second in _peeked_pairs(player):
        for place in {first, second} - set(player.places("up")):
            player.turn(place)
        player.wait_until_settled()
    yield "Relaxed, won", page


def _peeked_pairs(player: Player) -> list[tuple[int, int]]:
    """A relaxed Peek stays up, so it can be read at leisure. A tap then ends it."""
    player.button("Peek (1)").tap()
    player.card(1).locator("[data-face]:not(:empty)").wait_for()
    faces = player.page.locator("[data-face]").all_text_contents()
    player.card(0).tap()
    player.card(1).and_(player.cards("down")).wait_for()
    return [
        (at, faces.index(one, at + 1)) for at, one in enumerate(faces) if one in faces[at + 1 :]
    ]


def daily(new_page: NewPage, site: Server) -> Stops:
    page = with_a_month_of_play(new_page())
    page.goto(f"{site.url}/daily")
    player = Player(page, "tap").wait_until_ready()
    yield "Daily", page
    player.turn(0)
    player.button("Restart").tap()
    yield "Daily, Restart", page
    player.button("Keep playing").tap()
    player.win()
    page.get_by_label("Nickname").fill("Ada")
    player.button("Post score").tap()
    page.get_by_text("Posted.").wait_for()
    yield "Daily, won", page
    player.dialog.get_by_role("link", name="Calendar").tap()
    page.wait_for_selector("[data-entry]")
    yield "Calendar", page
    page.goto(f"{site.url}/scores")
    page.get_by_text("Your top ten").wait_for()
    yield "Scores", page
    page.get_by_text("Bests by board").evaluate(
        "(title) => title.scrollIntoView({block: 'center'})"
    )
    yield "Scores, further down", page


def themes(new_page: NewPage, site: Server) -> Stops:
    page = new_page()
    player = ThemePlayer(page, site.url)
    yield "Themes", page
    player.create("The Vampire Wibbles of Zorp", "Easy")
    yield "A guessed board", page
    player.button("New theme").tap()
    player.create("ocean", "Medium")
    player.button("Swap a card").tap()
    yield "Swap a card", page
    player.button("Done").tap()
    player.match()
    player.ask_hint()
    yield "A hint", page
    player.win()
    yield "A theme, won", page
    player.button("Share board").tap()
    yield "Share board", page


def simon(new_page: NewPage, site: Server) -> Stops:
    page = new_page()
    player = SimonPlayer(page, site.url, "tap")
    yield "Simon", page
    player.start()
    player.complete(2)
    player.lose()
    yield "Simon, over", page


def together(new_page: NewPage, site: Server) -> Stops:
    guest = Guest(new_page(), site, "Ada").visit()
    yield "Together", guest.page
    guest.visit("?on=device").button("Person").tap()
    yield "One device", guest.page
    guest.create()
    yield "A lobby", guest.page
    guests = gather(new_page, [site] * 2, theme="cats", difficulty="Little")
    yield "A room", guests[0].page
    guests[0].button("People").tap()
    yield "People", guests[0].page
    guests[0].button("Done").tap()
    play_out(guests)
    yield "A room, over", guests[0].page


def decks(new_page: NewPage, site: Server) -> Stops:
    page = new_page()
    player = DeckPlayer(page, WORDS.items(), "tap")
    page.goto(f"{site.url}/decks")
    page.wait_for_selector("html[data-live]", state="attached")
    yield "Decks, none", page
    page.get_by_label("Paste a list").focus()
    page.keyboard.insert_text("\n".join(map("\t".join, WORDS.items())) + "\nla luna\t")
    page.get_by_label("Deck name").fill("Spanish")
    yield "A preview", page
    player.button("Save deck").tap()
    deck = page.locator("[data-deck]").get_attribute("data-deck")
    yield "A deck", page
    player.button("Share deck").tap()
    yield "Share deck", page
    player.open(site, deck, "play").turn(0)
    yield "Play a deck", page
    player.button("Options").tap()
    yield "Options", page
    player.open(site, deck, "match")
    yield "Match", page
    player.match_all()
    yield "Match, won", page
    player.open(site, deck, "practice")
    yield "Practice", page
    player.practise(["el gato"])
    yield "Practice, over", page
    page.goto(f"{site.url}/decks")
    page.wait_for_selector("[data-deck]")
    yield "Decks", page


def races(new_page: NewPage, site: Server) -> Stops:
    host, racer = Player(new_page(), "tap"), DeckPlayer(new_page(), WORDS.items(), "tap")
    deck = with_deck(host.page, site, WORDS.items(), name="Spanish")
    host.page.goto(f"{site.url}/race?deck={deck}")
    host.page.get_by_role("heading", name="Spanish").wait_for()
    yield "A new race", host.page
    host.button("Create race").tap()
    code = host.page.locator("[data-race-code]").inner_text()
    racer.page.goto(f"{site.url}/join")
    racer.page.get_by_label("Code", exact=True).fill(code)
    racer.page.get_by_label("Nickname").fill("Ada")
    yield "Join", racer.page
    racer.button("Join").tap()
    racer.page.wait_for_selector("[data-own-name]")
    yield "A racer waits", racer.page
    yield "The host waits", host.page
    host.button("Start").tap()
    asked = racer.wait_until_ready().asked()
    racer.tap(asked[0], WORDS[asked[1]])
    yield "A racer races", racer.page
    yield "The host watches", host.page
    while not racer.page.locator("[data-own-miss]").count():
        racer.match_all()
        racer.page.wait_for_selector("[data-own-miss], [data-board][data-ready=true]")
    yield "A racer's result", racer.page
    host.page.wait_for_selector("[data-missed]")
    yield "The report", host.page


TOURS = [classic, interrupted, relaxed, daily, themes, simon, together, decks, races]
