"""A seeded player does anything at all, and can always still win by touch alone."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import add_deck
from tests.support.network import Network
from tests.support.pages import set_hidden
from tests.support.player import Player
from tests.support.servers import wait_until
from tests.support.simon_player import SENSES

DEEDS = 24
MOST_LOOKS = 400
# Whatever stands between a finger and the cards, and the button that it is got rid of with.
IN_THE_WAY = re.compile("^(Keep playing|Close|Resume)$")


class Wanderer(Player):
    def __init__(self, page, network, seed):
        super().__init__(page, "tap")
        self.network, self.chance = network, random.Random(seed)
        self.done = []

    def touch(self, elements):
        """A finger lands on one of them, or on whatever covers it."""
        boxes = elements.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect())")
        if boxes := [box for box in boxes if box["width"]]:
            box = self.chance.choice(boxes)
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap_cards(self):
        for _ in range(self.chance.randint(1, 3)):
            self.touch(self.page.locator("[data-card], [data-pads] button"))

    def tap_a_control(self):
        leaving = re.compile("New theme|Leave|Create board|Copy link|Post score")
        self.touch(self.page.locator("main button:not([data-card])").filter(has_not_text=leaving))

    def press_a_key(self):
        self.page.keyboard.press(self.chance.choice(["p", "r", "h", "Escape"]))

    def change_a_setting(self):
        wait_until(self.reach_the_menu)
        name = self.chance.choice(["Relaxed", "Relaxed", "Sound", "Keyboard shortcuts"])
        self.touch(self.page.get_by_role("switch", name=name))
        self.page.touchscreen.tap(4, 600)

    def reach_the_menu(self):
        """A dialog that an earlier tap asked for may still get in the way."""
        if not self.page.locator("#menu[open]").count():
            self.close_dialogs()
            self.touch(self.button("Menu"))
        return self.page.locator("#menu[open]").count()

    def reload(self):
        self.page.reload()

    def look_away(self):
        set_hidden(self.page, True)
        set_hidden(self.page, False)

    def lose_the_connection(self):
        self.chance.choice([self.network.cut, self.network.cut, self.network.silence])()
        self.tap_cards()
        self.tap_a_control()
        if self.chance.random() < 0.5:
            self.reload()
        self.network.restore()

    def wander(self):
        deeds = [self.tap_cards] * 6 + [self.tap_a_control] * 5 + [self.change_a_setting] * 2
        deeds += [self.press_a_key, self.reload, self.look_away, self.lose_the_connection]
        for _ in range(DEEDS):
            deed = self.chance.choice(deeds)
            self.done.append(deed.__name__)
            deed()
            # Otherwise the next deed comes at once, while the page is still busy with this one.
            if self.chance.random() < 0.6 and self.board.count():
                self.look()

    def look(self):
        view = self.page.evaluate(NEXT)
        assert view, (self.done, self.page.locator("main").all_inner_texts())
        return view

    def close_dialogs(self):
        while self.dialog.count():
            self.page.touchscreen.tap(4, 600)
            self.touch(self.page.locator("dialog[open]").get_by_role("button", name=IN_THE_WAY))

    def clear_the_board(self):
        """Play on from whatever the page shows, with a memory that starts now."""
        self.known = {}
        for _ in range(MOST_LOOKS):
            if (view := self.look())["won"]:
                return
            self.known |= {place: face for place, face in enumerate(view["faces"]) if face}
            if view["blocked"]:
                self.close_dialogs()
                self.touch(self.button("Resume"))
            elif view["ready"]:
                self.touch(self.card(self.best_card(view["states"])))
        pytest.fail(f"The board was not cleared after {self.done}")

    def best_card(self, states):
        down = [place for place, state in enumerate(states) if state == "down"]
        up = [place for place, state in enumerate(states) if state == "up"]
        if len(up) == 1 and self._twin(up[0]) in down:
            return self._twin(up[0])
        sure = [place for place in down if self._twin(place) in down and len(up) != 1]
        return (sure or [place for place in down if place not in self.known] or down or up)[0]


# Waits until there is something to see or to do. After 25 s of neither, the page is stuck.
NEXT = """async () => {
  const has = (selector) => Boolean(document.querySelector(selector));
  const read = () => {
    const cards = [...document.querySelectorAll("[data-card]")];
    const states = cards.map((card) => card.dataset.state);
    const turning = has("[data-turned=true][data-state=down], [data-early]");
    return {
      states,
      faces: cards.map((card, at) =>
        states[at] === "down" ? "" : card.querySelector("[data-face]").textContent),
      won: states.length > 0 && states.every((state) => state === "matched"),
      blocked: has("dialog[open], [data-paused]"),
      ready: has("[data-ready=true]") && !turning,
    };
  };
  const first = JSON.stringify(read().faces);
  for (const giveUp = Date.now() + 25_000; Date.now() < giveUp; ) {
    await new Promise((resolve) => setTimeout(resolve, 15));
    const view = read();
    if (view.won || view.blocked || view.ready || JSON.stringify(view.faces) !== first) return view;
  }
  return null;
}"""


def begin_classic(player):
    player.page.goto(f"{player.network.url}/")


def begin_daily(player):
    player.page.goto(f"{player.network.url}/daily")


def begin_theme(player):
    player.page.goto(f"{player.network.url}/themes")
    player.page.get_by_label("Theme", exact=True).fill("owls")
    player.page.get_by_role("radio", name="Easy").check()
    player.button("Create board").tap()


def begin_one_device(player):
    player.page.goto(f"{player.network.url}/rooms?on=device")
    player.button("Give seat 2 to a person").tap()
    expect(player.page.get_by_label("Name of player 2")).to_be_visible()
    player.page.get_by_label("Theme", exact=True).fill("owls")
    player.page.get_by_role("radio", name="Easy").check()
    player.button("Start").tap()


def begin_deck(player):
    deck = add_deck(player.page, [(word, word) for word in ("one", "two", "three", "four")])
    player.page.goto(f"{player.network.url}/decks/play?deck={deck}&way=play")


@pytest.fixture
def wanderer(new_page, server, request):
    page = new_page((360, 640), offline_cache=True, has_touch=True)
    with Network(server.url) as network:
        page.goto(f"{network.url}/scores")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        yield Wanderer(page, network, request.node.name)


@pytest.mark.parametrize(
    "begin", [begin_classic, begin_daily, begin_theme, begin_one_device, begin_deck]
)
def test_after_anything_the_board_can_be_cleared_by_touch(wanderer, begin):
    begin(wanderer)
    wanderer.wait_until_ready().wander()
    wanderer.clear_the_board()


def test_after_anything_a_level_of_simon_can_be_completed_by_touch(wanderer):
    page = wanderer.page
    page.add_init_script(SENSES)
    page.goto(f"{wanderer.network.url}/simon")
    wanderer.button("Start Game").tap()
    wanderer.wander()
    wanderer.close_dialogs()
    page.wait_for_selector('[data-host="live"]', state="attached")
    hub = page.locator("[data-hub]")
    while (phase := hub.get_attribute("data-phase")) not in ("idle", "over"):
        if phase == "turn":
            wanderer.touch(page.locator("[data-pads] button"))
    page.evaluate("lights.length = 0")
    page.get_by_role("button", name=re.compile("Start Game|Play Again")).tap()
    expect(hub).to_have_attribute("data-phase", "turn")
    wanderer.touch(page.locator(f"#{page.evaluate('lights.at(-1).pad')}"))
    expect(wanderer.stat("level")).to_have_text("2")
