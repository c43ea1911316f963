"""A player on the themes page."""

import secrets

from tests.support.pages import record_frames
from tests.support.player import Player
from tests.support.rounds import played_until, resume
from tests.support.servers import wait_until
from tests.support.themed import THEME, Themed

FACES = """async (board) => {
  const cards = [...board.querySelectorAll("[data-card]")];
  const faces = () => cards.map((card) => card.querySelector("[data-face]"));
  const symbols = () => faces().map((face) => face.querySelector("img")?.alt ?? face.textContent);
  [...document.querySelectorAll("button")].find((b) => b.textContent === "Peek (1)").click();
  while (cards.some((card) => card.dataset.state === "down") || symbols().includes("")) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return symbols();
}"""
NEW_HINT = """([last]) => {
  const hint = document.querySelector("[data-hint]");
  return hint && hint.textContent !== last;
}"""


class ThemePlayer(Player):
    def __init__(self, page, url, code=""):
        super().__init__(page)
        self.field = page.get_by_label("Theme", exact=True)
        self.name = page.locator("[data-board-name]")
        self.hint = page.locator("[data-hint]")
        self.toast = page.locator("[data-toast]")
        page.goto(f"{url}/themes" + (code and f"#{code}"))

    def is_in(self, phase):
        self._wait_for(f'[data-themes][data-phase="{phase}"]')

    def is_hosted(self, on_device):
        self._wait_for(f'[data-host="live"][data-on-device="{str(on_device).lower()}"]')

    def lose_server(self, server, network):
        """The page's files still come, as they would from its offline cache."""

        def from_cache(route):
            url = route.request.url.replace(network.url, server.url)
            route.fulfill(response=route.fetch(url=url))

        self.page.route("**/assets/**", from_cache)
        network.cut()

    def regain_server(self, network):
        """Returns once the game's server has answered the page's opening."""
        frames = record_frames(self.page)
        network.restore()
        # Frames are only reported while the page is being talked to.
        wait_until(lambda: self.page.evaluate("true") and '"heard"' in str(frames))

    def ask_hint(self):
        """Press "Hint", and return the new hint."""
        last = self.hint.all_text_contents()
        self.button("Hint").click()
        self.page.wait_for_function(
            NEW_HINT,
            arg=last,
            polling=15,
        )
        return self.hint.text_content()

    def order(self, theme, difficulty="Medium"):
        self._wait_for('[data-host]:not([data-host="opening"])')
        self.field.fill(theme)
        self.page.get_by_role("radio", name=difficulty).check()
        self.button("Create board").click()
        self.known = {}

    def create(self, theme, difficulty="Medium"):
        self.order(theme, difficulty)
        return self.wait_until_ready()

    def follow(self, code):
        """Open a board's link in this tab."""
        self.page.evaluate("(code) => (location.hash = code)", code)

    def peek(self):
        """Use the round's Peek, and return the board's symbols."""
        self.wait_until_ready()
        self.known = dict(enumerate(self.board.evaluate(FACES)))
        self.wait_until_ready()
        return set(self.known.values())

    def columns(self):
        lefts = "(cards) => new Set(cards.map((card) => card.offsetLeft)).size"
        return self.page.locator("[data-card]").evaluate_all(lefts)


def open_theme(page, site, pairs_left=1, url=None, theme=THEME):
    """A player at an Easy board, who knows where the twins are. `symbols` is the board's."""
    game = played_until(Themed("easy", secrets.token_hex(), theme=theme), pairs_left, site)
    resume(page, "themed", game.saved, site)
    player = ThemePlayer(page, url or site.url)
    player.twins = [game.twins(pair) for pair in range(6)]
    player.symbols = {pair["emoji"] for pair in game.board["pairs"]}
    player.is_hosted(on_device=False)
    return player.wait_until_ready()
