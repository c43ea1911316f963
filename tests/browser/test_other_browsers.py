"""Each game in real WebKit and Firefox. Screenshots are left in .cache/screenshots/."""

import io
import os
import subprocess
from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.support import list_files
from tests.support.conda import conda_program
from tests.support.guest import Guest
from tests.support.npm import ROOT
from tests.support.pages import MISFITS
from tests.support.servers import wait_until
from tests.support.services import system_program

pytestmark = pytest.mark.other_browsers

SCREENSHOTS = ROOT / ".cache" / "screenshots"
WINDOWS = {"upright": (500, 860), "sideways": (844, 480), "desktop": (1280, 860)}

TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
# A missed pair is up for less time than a slow driver may take to look.
NOTE_SYMBOL = """const [card] = arguments;
window.symbol = null;
new MutationObserver((_, watch) => {
  if (card.dataset.state === "down") return;
  window.symbol = card.querySelector("[data-face]").textContent;
  watch.disconnect();
}).observe(card, { attributes: true });"""
SET_BACKDROP = """const key = "matchflip.settings";
localStorage.setItem(key, JSON.stringify({ version: 1, backdrop: arguments[0] }));
dispatchEvent(new StorageEvent("storage", { key }));"""
NOTE_FLASHES = """window.flashes = [];
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.matches(".flash")) flashes.push(target.id);
}).observe(document, { subtree: true, attributeFilter: ["class"] });"""


@contextmanager
def virtual_screen():
    command = [system_program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        finally:
            screen.terminate()


def webkit(environment):
    driver = system_program("WebKitWebDriver", "webkit2gtk-driver")
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(str(driver), env=environment))


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(system_program("firefox-esr", "firefox-esr").resolve())
    driver = conda_program("geckodriver", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


class Browser:
    def __init__(self, driver, name):
        self.driver, self.name = driver, name

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, url, orbs=False):
        self.driver.get(url)
        self.move_orbs(orbs)

    def move_orbs(self, is_on):
        """In software, they take most of a core."""
        self.run(SET_BACKDROP, is_on)

    def find(self, selector):
        return wait_until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def press(self, label):
        path = f"//*[self::button or self::a][normalize-space()='{label}'][not(@disabled)]"
        self.find('[data-host="live"]')
        wait_until(lambda: self.driver.find_elements(By.XPATH, path))[0].click()

    def places(self, state):
        cards = f"[...document.querySelectorAll('[data-state={state}]')]"
        return self.run(f"return {cards}.map((card) => +card.dataset.card)")

    def turn(self, place):
        self.find('[data-ready="true"]')
        card = self.find(f'[data-card="{place}"]')
        self.run(NOTE_SYMBOL, card)
        card.click()
        return wait_until(lambda: self.run("return window.symbol"))

    def win(self):
        known = {}
        while down := self.places("down"):
            twins = [
                (a, b) for a in down for b in down if a < b and known.get(a, a) == known.get(b, b)
            ]
            for place in twins[0] if twins else sorted(down, key=known.__contains__)[:2]:
                known[place] = self.turn(place)
            wait_until(lambda: not self.places("up"))
        dialog = self.find("dialog[open]")
        # A driver reads no text that has yet to fade in.
        self.settle()
        return wait_until(lambda: dialog.text)

    def settle(self):
        wait_until(
            lambda: self.run(
                """return document.getAnimations().every((a) => a.playState !== "running"
                  || a.effect.getTiming().iterations === Infinity)"""
            )
        )

    def colour(self, place):
        """Near a card's left edge, where neither side has its symbol."""
        self.settle()
        box = self.find(f'[data-card="{place}"]').rect
        screen = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        return screen.getpixel((box["x"] + box["width"] * 0.08, box["y"] + box["height"] / 2))

    def look(self, what, fits=True):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        for window, size in WINDOWS.items():
            self.driver.set_window_size(*size)
            wait_until(lambda size=size: abs(self.run("return innerWidth") - size[0]) < 40)
            self.settle()
            self.driver.execute_async_script(TWO_FRAMES)
            self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{what}-{window}.png")
            assert not fits or self.run(f"return ({MISFITS})()") == [], window


@pytest.fixture(scope="module", params=[webkit, firefox])
def other(request):
    with virtual_screen() as environment, request.param(environment) as driver:
        yield Browser(driver, request.param.__name__)


def test_classic_shows_one_side_of_a_card_and_can_be_won(other, site):
    other.open(f"{site.url}/", orbs=True)
    other.find('[data-ready="true"]')
    red, _, blue = other.colour(0)
    assert blue > red + 80
    other.turn(0)
    # A slow compositor can be a few frames behind the page.
    wait_until(lambda: min(other.colour(0)) > 200)
    assert other.find("[data-orbs]").get_attribute("data-orbs") == "26"
    other.look("classic")
    other.move_orbs(False)
    other.press("Restart")
    wait_until(lambda: not other.places("up"))
    assert "You cleared all 8 pairs" in other.win()
    other.find('dialog [data-stat="streak"]')
    other.look("win")
    other.open(f"{site.url}/scores")
    wait_until(lambda: other.find('[data-stat="wins"]').text == "1")
    other.look("scores", fits=False)


def test_a_theme_becomes_a_board(other, site):
    other.open(f"{site.url}/themes")
    other.find('[data-host="live"]')
    other.find("input[name=theme]").send_keys("robots at the seaside")
    other.look("themes", fits=False)
    other.press("Create board")
    other.turn(0)
    other.look("theme-board")
    other.press("Restart")
    wait_until(lambda: not other.places("up"))
    assert "You win" in other.win()


def test_files_are_imported_and_played(other, site, tmp_path):
    notes = [("Cars", "car", '<img src="car.jpg">'), ("Cars", "bus", "Omnibus")]
    files = {
        "cars.apkg": list_files.anki(notes, {"car.jpg": list_files.photo(orientation=6)}),
        "sums.xlsx": list_files.workbook({"Sums": [["6 x 7", 42], ["1 + 1", 2]]}),
        "words.csv": "niño\ncafé\nárbol\n".encode("utf-16"),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        other.open(f"{site.url}/decks")
        other.find("html[data-live]")
        other.find("input[type=file]").send_keys(str(tmp_path / name))
        other.find('[data-import][data-skipped="0"]')
        if name == "cars.apkg":
            width = "return document.querySelector('[data-side] img').naturalWidth"
            assert wait_until(lambda width=width: other.run(width)) == 800
            other.look("import", fits=False)
    other.find("[data-import] [type=submit]").click()
    other.find("[data-editor]")
    other.find('[data-deck][data-pairs="3"]')
    other.settle()
    other.find('a[href*="way=play"]').click()
    other.find('[data-ready="true"]')
    assert "You win" in other.win()


def test_simon_can_be_repeated(other, site):
    other.open(f"{site.url}/simon")
    other.run(NOTE_FLASHES)
    other.press("Start Game")
    for level in (1, 2, 3):
        wait_until(lambda level=level: other.find('[data-stat="level"]').text == str(level))
        other.find('[data-phase="turn"]')
        for pad in other.run("return flashes.splice(0)"):
            other.find(f"#{pad}").click()
    wait_until(lambda: other.find('[data-stat="best"]').text == "3")
    other.look("simon")


def test_the_daily_board_can_be_won_and_posted(other, server):
    other.open(f"{server.url}/daily")
    other.find('[data-ready="true"]')
    other.look("daily")
    assert "You win" in other.win()
    other.find("dialog input").send_keys(other.name)
    other.press("Post score")
    wait_until(lambda: "Posted." in other.find("dialog[open]").text)
    other.open(f"{server.url}/scores")
    wait_until(lambda: other.name in other.find("[data-leaderboard]").text)


def test_two_people_finish_a_game_on_one_device(other, site):
    other.open(f"{site.url}/rooms?on=device")
    other.find('[data-host="live"]')
    other.find('[aria-label="Give seat 2 to a person"]').click()
    other.find('[name="name2"]')
    other.look("one-device", fits=False)
    other.press("Start")
    other.find('[data-ready="true"]')
    assert "Rematch" in other.win()


def test_a_room_is_played_against_chromium(other, server, page):
    other.open(f"{server.url}/rooms")
    other.find('[data-host="live"]')
    other.look("rooms", fits=False)
    other.find("input[name=nickname]").clear()
    other.find("input[name=nickname]").send_keys(other.name)
    other.press("Create room")
    code = wait_until(lambda: other.find("[data-room-code]").text)
    guest = Guest(page, server, "Chromium").join(code)
    other.look("lobby", fits=False)
    other.find("main input[type=checkbox]").click()
    other.press("Start")
    symbol = other.turn(0)
    expect(guest.card(0)).to_contain_text(symbol)
    other.look("room")
    # Play on until a miss passes the turn.
    while other.turn(other.places("down")[0]) == symbol:
        wait_until(lambda: not other.places("up"))
        symbol = other.turn(other.places("down")[0])
    place = guest.wait_until_ready().places("down")[-1]
    symbol = guest.turn(place)
    wait_until(lambda: symbol in other.find(f'[data-card="{place}"]').get_attribute("textContent"))
