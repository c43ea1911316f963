"""Games and decks in a frame on another site, as a school's would show them."""

import pytest
from playwright.sync_api import expect

from tests.support.deck_player import DeckPlayer
from tests.support.decks import add_deck
from tests.support.pages import axe_violations, cut_text, misfits
from tests.support.player import Player
from tests.support.servers import FileServer, Server

COLOURS, NUMBERS = [("red", "rojo"), ("blue", "azul")], [("one", "uno"), ("two", "dos")]
NAME = 'Unit "1" <b>&amp;'
# What a browser does in a frame when its owner has blocked third parties' storage.
NO_STORAGE = """if (window !== top) {
  const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
  for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { get: refuse, configurable: true });
  }
  IDBFactory.prototype.open = refuse;
}"""


class School(FileServer):
    """To a browser, localhost and the game's 127.0.0.1 are different sites."""

    @property
    def url(self):
        return f"http://localhost:{self.port}"

    def show(self, page, *snippets):
        html = "<!doctype html><meta charset=utf-8>" + "".join(snippets)
        (self.files / "lesson.html").write_text(html, encoding="utf-8")
        page.goto(f"{self.url}/lesson.html")
        return frames_on(page)


def frames_on(page):
    return [frame.content_frame() for frame in page.query_selector_all("iframe")]


def frame_of(url):
    return f'<iframe src="{url}" width="100%" height="640"></iframe>'


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with School(tmp_path_factory.mktemp("school")) as running:
        yield running


@pytest.fixture(scope="module")
def host(school):
    with Server(MATCHFLIP_EMBED_ORIGINS=school.url) as running:
        yield running


def share(page, site, pairs):
    page.goto(f"{site.url}/decks")
    page.goto(f"{site.url}/decks?deck={add_deck(page, pairs, NAME)}")
    for name in ("Share deck", "Upload and share"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_label("Link", exact=True)).to_be_visible()


def copy_snippet(page):
    page.get_by_role("button", name="Show it on your own site").click()
    expect(page.get_by_role("button", name="Copy the code")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Copied. Paste it")).to_be_visible()
    snippet = page.evaluate("navigator.clipboard.readText()")
    expect(page.get_by_label("Code for your page")).to_have_value(snippet)
    return snippet


def test_two_decks_play_on_one_page_from_the_code_that_sharing_offers(new_page, school, host):
    teacher = new_page((320, 568), permissions=["clipboard-read", "clipboard-write"])
    share(teacher, host, COLOURS)
    assert misfits(teacher) in ([], ["page"])
    first = copy_snippet(teacher)
    assert misfits(teacher) in ([], ["page"])
    assert axe_violations(teacher) == cut_text(teacher) == []
    share(teacher, host, NUMBERS)
    pupil = new_page((800, 1400))
    frames = school.show(pupil, first, copy_snippet(teacher))
    expect(pupil.locator("iframe").first).to_have_attribute("title", NAME)
    assert DeckPlayer(frames[1], NUMBERS).turn(0) in ("one", "uno", "two", "dos")
    assert sorted(DeckPlayer(frames[0], COLOURS).win()) == ["blue", "red"]

    strict = new_page((800, 1400))
    strict.add_init_script(NO_STORAGE)
    [frame] = school.show(strict, first)
    assert DeckPlayer(frame, COLOURS).turn(0) in ("red", "rojo", "blue", "azul")


@pytest.mark.parametrize("storage", ["", NO_STORAGE], ids=["storage", "no storage"])
def test_a_game_in_a_frame_plays_on_the_server(page, school, host, storage):
    page.add_init_script(storage or ";")
    [frame] = school.show(page, frame_of(host.url))
    expect(frame.locator('[data-host="live"][data-on-device="false"]')).to_be_attached()
    player = Player(frame)
    player.move()
    expect(player.stat("moves")).to_have_text("1")


def test_a_site_that_is_not_listed_cannot_frame_it(page, host, tmp_path):
    with School(tmp_path) as other:
        [frame] = other.show(page, frame_of(host.url))
    assert frame.url.startswith("chrome-error:")


def test_without_the_setting_no_site_can_and_no_code_is_offered(page, school, server):
    share(page, server, COLOURS)
    expect(page.get_by_role("button", name="Show it on your own site")).to_have_count(0)
    [frame] = school.show(page, frame_of(server.url))
    assert frame.url.startswith("chrome-error:")
