"""A player on the themes page."""

from playwright.sync_api import expect

from tests.support.player import Player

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


class ThemePlayer(Player):
    def __init__(self, page, url, code=""):
        super().__init__(page)
        self.field = page.get_by_label("Theme", exact=True)
        self.name = page.locator("[data-board-name]")
        self.hint = page.locator("[data-hint]")
        self.toast = page.locator("[data-toast]")
        page.goto(f"{url}/themes" + (code and f"#{code}"))

    def is_in(self, phase):
        expect(self.page.locator("[data-themes]")).to_have_attribute("data-phase", phase)

    def order(self, theme, difficulty="Medium"):
        expect(self.button("Create board")).to_be_enabled()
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
