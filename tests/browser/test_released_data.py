"""Players come back after an upgrade, with the browsers and the data folder of release 44532e3."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from matchflip_app.store.database import Database
from matchflip_app.store.shelf import Shelf
from tests.support.guest import Guest, agreed, on_turn
from tests.support.openrouter import KEY, OpenRouter
from tests.support.player import Player
from tests.support.release import FOLDER, released
from tests.support.rounds import store_once
from tests.support.servers import ClockedServer, build_server_site, wait_until
from tests.support.services import run
from tests.support.simon_player import SimonPlayer
from tests.support.theme_player import ThemePlayer

BROWSERS, ROUNDS = released("browsers"), released("rounds")
NOW, FACTS = released("server")["now"], released("server")["facts"]
HOUR_MS = 3_600_000
SHOWING = """(cards) => cards.map((card) =>
  card.dataset.state === "down" ? "" : card.querySelector("[data-face]").textContent)"""


def fill_data_folder(data):
    # A room's file is dated when it expires, and a tab's when it was written.
    for part, date in [("rooms", NOW + HOUR_MS), ("rounds", NOW)]:
        for file in shutil.copytree(FOLDER / part, data / part).iterdir():
            os.utime(file, (date / 1000, date / 1000))
    database = Database(data / "matchflip.sqlite3", patience=60)
    shelf = Shelf(database, lambda: NOW / 1000)
    for key, row in released("shelf").items():
        run(shelf.put(key, row["value"].encode(), (row["expires"] - NOW) / 1000))
    database.close()


@pytest.fixture
def service():
    with OpenRouter() as mock:
        yield mock


@pytest.fixture
def upgraded(service):
    server = ClockedServer(
        MATCHFLIP_LLM_URL=service.url, MATCHFLIP_LLM_KEY=KEY, MATCHFLIP_LLM_MODELS="sea/first:free"
    )
    fill_data_folder(server.data)
    build_server_site()
    server.clock.set(NOW)
    with server:
        yield server


@pytest.fixture
def page_of(new_page):
    def returning(name):
        page = new_page(timezone_id="UTC")
        page.clock.set_system_time(NOW / 1000)
        store_once(page, **{a: BROWSERS[name][a] for a in ("localStorage", "sessionStorage")})
        return page

    return returning


def expect_cards(player, showing):
    wait_until(lambda: player.page.locator("[data-card]").evaluate_all(SHOWING) == showing)


def expect_round(player, facts):
    expect_cards(player, facts["showing"])
    expect(player.stat("moves")).to_have_text(str(facts["moves"]))


def test_a_tab_finds_its_rounds_and_a_cached_board_costs_no_call(upgraded, page_of, service):
    page = page_of("Ada")
    page.goto(upgraded.url)
    expect_round(Player(page), FACTS["classic"])
    page.goto(f"{upgraded.url}/daily")
    expect_round(Player(page), FACTS["ranked"])
    expect(page.get_by_text("Ranked round")).to_be_visible()
    simon = SimonPlayer(page, upgraded.url)
    simon.wait_for("turn")
    simon.press(*FACTS["simon"]["pads"])
    expect(simon.stat("level")).to_have_text("4")
    player = ThemePlayer(page, upgraded.url)
    expect_round(player, FACTS["themed"])
    expect(player.name).to_have_text(FACTS["themed"]["name"])

    cached = FACTS["cached"]
    player.button("New theme").click()
    player.create(cached["theme"], cached["difficulty"].title())
    expect(player.name).to_have_text(cached["name"])
    assert player.peek() == set(cached["emoji"])
    assert service.calls == []


def test_a_ranked_daily_stays_spent(upgraded, page_of):
    page, facts = page_of("Bo"), FACTS["practice"]
    page.goto(f"{upgraded.url}/daily")
    expect_round(Player(page), facts)
    expect(page.get_by_text("· Practice")).to_be_visible()


def test_a_room_keeps_its_seats_its_cards_and_whose_turn_it_is(upgraded, page_of):
    lobby, room = FACTS["lobby"], FACTS["room"]
    cy = Guest(page_of("Cy"), upgraded, "Cy").visit(f"?code={lobby['code']}")
    expect(cy.code).to_have_text(lobby["code"])
    wait_until(lambda: cy.table()[1] == lobby["seats"])
    guests = [Guest(page_of(name), upgraded, name) for name in ("Ada", "Bo")]
    for guest in guests:
        guest.visit(f"?code={room['code']}")
        expect_cards(guest, room["showing"])
    assert agreed(guests)[1] == room["seats"]
    on_turn(guests).move()
    assert guests[0].page.evaluate("localStorage['matchflip.nickname.v1']") == "Ada"


@pytest.mark.parametrize(
    ("name", "route"),
    [("classic", ""), ("themed", "themes"), ("one device", "rooms"), ("simon", "simon")],
)
def test_a_tab_finds_the_round_that_it_kept_on_the_device(page, file_server, name, route):
    kept = ROUNDS[name]
    facts = kept["facts"]
    page.clock.set_fixed_time(kept["now"] / 1000)
    store_once(page, sessionStorage={kept["key"]: json.dumps(kept["stored"])})
    page.goto(f"{file_server.url}/{route}")
    player = Player(page)
    if name == "one device":
        page.get_by_role("link", name="Play on one device").click()
    if name == "simon":
        expect(player.stat("level")).to_have_text(str(facts["level"]))
    else:
        marked = zip(facts["marks"], facts["layout"], strict=True)
        expect_cards(player, ["" if mark == "d" else symbol for mark, symbol in marked])
