"""Posting a score and reading the leaderboard, as a player does."""

from playwright.sync_api import expect

from matchflip_app.services.running import SQLITE_FILE
from matchflip_app.store.database import Database
from matchflip_app.store.leaderboard import Leaderboard
from tests.support.services import run
from tests.support.views import symbols


def posting(page):
    return page.locator("[data-posting]")


def post(page, nickname=None):
    if nickname is not None:
        page.get_by_label("Nickname").fill(nickname)
    page.get_by_role("button", name="Post score").click()


def expect_posted(page):
    expect(posting(page)).to_have_attribute("data-posting", "posted")


def open_ranking(page, site, game):
    """The rows of a ranking on `/scores`."""
    page.goto(f"{site.url}/scores")
    choice = page.locator("[data-leaderboard]").get_by_role("button", name=game, exact=True)
    choice.click()
    expect(choice).to_have_attribute("aria-pressed", "true")
    return page.locator("[data-leaderboard] [data-entry]")


def with_leaderboard(server, work):
    """Run `work(leaderboard)` on a server's SQLite file, behind the server's back."""
    database = Database(server.data / SQLITE_FILE, patience=60)
    try:
        return run(work(Leaderboard(database)))
    finally:
        database.close()


def win_by_socket(tab):
    """Win a `Tab`'s round of pairs from what it is shown, and return the result."""
    known = {}

    def look(place):
        known[place] = symbols(tab.act("turn", place=place))[place]

    def twin(place):
        return next((p for p in known if p != place and known[p] == known.get(place)), None)

    tab.act("open")
    while not tab.view.get("result"):
        down = [place for place, mark in enumerate(tab.view["marks"]) if mark == "d"]
        first = min(down, key=lambda place: (twin(place) is None, place in known))
        look(first)
        look(next(p for p in down if p not in known) if twin(first) is None else twin(first))
        tab.wait_for(lambda: "u" not in tab.view["marks"])
    return tab.view["result"]
