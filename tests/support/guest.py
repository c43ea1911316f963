"""People at /rooms, who know only what their pages show."""

from playwright.sync_api import expect

from tests.support.pages import finish_animations
from tests.support.player import Player
from tests.support.servers import wait_until

TABLE = """() => [
  [...document.querySelectorAll("[data-card]")].map(({ dataset: { state }, textContent }) =>
    state === "down" ? "" : `${state} ${textContent}`),
  [...document.querySelectorAll("[data-seat]")].map((seat) =>
    [seat.querySelector("bdi").textContent, +seat.dataset.pairs, seat.dataset.turn === "true"]),
]"""
OVERFULL = """() => [document.documentElement, ...document.querySelectorAll("main *")]
  .filter((box) => box.checkVisibility() && !box.closest(".sr-only, .fan, input, svg"))
  .filter((box) => box.clientWidth && (box.scrollWidth > box.clientWidth + 1
    || (box.matches("li, button, [data-face]") && box.scrollHeight > box.clientHeight + 1)))
  .map((box) => `${box.className}: ${box.textContent.slice(0, 40)}`)"""


class Guest(Player):
    def __init__(self, page, site, name=""):
        super().__init__(page)
        self.site, self.name = site, name
        self.seats = page.locator("[data-seat]")
        self.code = page.locator("[data-room-code]")
        self.problem = page.get_by_role("alert").filter(has_text=".")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def visit(self, query=""):
        self.page.goto(f"{self.site.url}/rooms{query}")
        expect(self.page.locator('[data-host="live"]')).to_be_attached()
        return self

    def create(self, theme="", difficulty=None):
        """Make a room, and return its code."""
        self.visit().field("Nickname").fill(self.name)
        self.choose_board(theme, difficulty)
        self.button("Create room").click()
        return self.code.text_content()

    def choose_board(self, theme, difficulty):
        self.field("Theme").fill(theme)
        if difficulty:
            self.page.get_by_role("radio", name=difficulty).check()

    def fill_seats(self, *sitters):
        """On one device's form. Each is "person" or a computer's level."""
        rows = self.page.locator("[data-sitter]")
        expect(rows.first).to_be_visible()
        for number, sitter in enumerate(sitters):
            row = rows.nth(number)
            if number == rows.count():
                self.button("Person").click()
            if (row.get_attribute("data-sitter") == "person") != (sitter == "person"):
                row.get_by_role("button", name="Give seat").click()
            if sitter != "person":
                row.get_by_role("button", name=sitter).click()
            expect(row).to_have_attribute("data-sitter", sitter)

    def try_code(self, code):
        self.field("Nickname").fill(self.name)
        self.field("Room code").fill(code)
        self.button("Join").click()

    def join(self, code):
        self.visit().try_code(code)
        expect(self.code).to_be_visible()
        return self

    def seat(self, name):
        return self.seats.filter(has=self.page.get_by_text(name, exact=True))

    def table(self):
        """Each card as it shows, and each seat as [name, pairs, turn]."""
        return self.page.evaluate(TABLE)


def agreed(guests):
    """Wait until everybody's page shows the same cards and seats, and return those."""

    def common():
        first, *others = (guest.table() for guest in guests)
        return all(other == first for other in others) and first[0] and first

    return wait_until(common)


def on_turn(guests):
    name = next(name for name, _, turn in agreed(guests)[1] if turn)
    return next(guest for guest in guests if guest.name == name)


def play_out(guests):
    """Finish the game with one memory for all, and return the pairs that each was seen to take."""
    known, taken = {}, dict.fromkeys((guest.name for guest in guests), 0)
    while "" in agreed(guests)[0]:
        player = on_turn(guests)
        player.known = known
        taken[player.name] += player.move()
    for guest in guests:
        expect(guest.dialog).to_be_visible()
    return taken


def gather(new_page, sites, names=("Ada", "Bo", "Cy"), clock=False, prepare=None, **board):
    """A game just begun, with a guest on each of `sites`. A busy machine needs the clock off.

    `prepare` is called with the room's code, before the start.
    """
    host, *others = guests = [Guest(new_page(), *pair) for pair in zip(sites, names, strict=False)]
    code = host.create(**board)
    for guest in others:
        guest.join(code)
    if prepare:
        prepare(code)
    if not clock:
        host.page.get_by_role("switch", name="20 seconds a turn").click()
    host.button("Start").click()
    agreed(guests)
    return guests


def cut_or_spilt(page):
    """The text of each box that is too small for what it holds."""
    finish_animations(page)
    return page.evaluate(OVERFULL)
