"""A player of pairs, who knows only what the page shows."""

from playwright.sync_api import expect

READY = '[data-board][data-ready="true"]'


class Player:
    def __init__(self, page, press="click"):
        """`press` is "click", "tap" or "keys"."""
        self.page = page
        self.press = press
        self.known = {}
        # The places of each pair, if the test prepared the deal.
        self.twins = []
        self.board = page.locator("[data-board]")
        self.dialog = page.locator("dialog[open]")

    def card(self, place):
        return self.page.locator(f'[data-card="{place}"]')

    def stat(self, name):
        return self.page.locator(f'[data-stat="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cards(self, state):
        return self.page.locator(f'[data-card][data-state="{state}"]')

    def places(self, state):
        return self.cards(state).evaluate_all("(all) => all.map((card) => +card.dataset.card)")

    def wait_until_ready(self):
        self._wait_for(READY)
        return self

    def wait_until_settled(self):
        self._wait_for('[data-card][data-state="up"]', present=False)

    def turn(self, place):
        """Turn a card, and return its symbol."""
        self.wait_until_ready()
        card = self.card(place)
        # Watched from before the tap, as a missed pair is up for less than a second.
        seen = card.evaluate_handle(
            """(card) => ({ symbol: new Promise((resolve) => {
              const watch = new MutationObserver(() => {
                if (card.dataset.state === "down") return;
                const face = card.querySelector("[data-face]");
                watch.disconnect();
                resolve(face.querySelector("img")?.alt ?? face.textContent);
              });
              watch.observe(card, { attributes: true });
              setTimeout(resolve, 15000, null);
            }) })"""
        )
        if self.press == "keys":
            self._walk_to(place)
            self.page.keyboard.press(["Enter", "Space"][place % 2])
        else:
            getattr(card, self.press)()
        self.known[place] = seen.evaluate("(seen) => seen.symbol")
        assert self.known[place], f"Card {place} showed no symbol"
        return self.known[place]

    def start_move(self):
        """Turn the two cards that a perfect memory would. Returns whether they are twins."""
        self.wait_until_ready()
        down, up = self.places("down"), self.places("up")
        fresh = [place for place in down if place not in self.known]
        if up:
            first = up[0]
            self.known[first] = self.card(first).locator("[data-face]").text_content()
        else:
            first = next((p for p in down if self._twin(p) is not None), None)
            first = fresh.pop(0) if first is None else first
            self.turn(first)
        second = self._twin(first)
        return self.turn(fresh[0] if second is None else second) == self.known[first]

    def move(self):
        matched = self.start_move()
        self.wait_until_settled()
        return matched

    def match(self):
        """Play until a move matches."""
        while not self.move():
            pass

    def start_miss(self):
        """Turn two cards that differ. Unless it knows the deal, luck may match some pairs first."""
        self.wait_until_ready()
        while True:
            down = self.places("down")
            assert len(down) > 2, "Only twins are left"
            first = down[0]
            symbol = self.turn(first)
            others = [place for place in down[1:] if place != self._twin(first)]
            if self.turn(next((p for p in others if p in self.known), others[0])) != symbol:
                return
            self.wait_until_settled()

    def miss(self):
        self.start_miss()
        self.wait_until_settled()

    def win(self):
        """Play on to the dialog, and return the number of moves that took."""
        moves = 0
        self.wait_until_ready()
        while self.places("down"):
            self.move()
            moves += 1
        expect(self.dialog).to_be_visible()
        return moves

    def _wait_for(self, selector, present=True):
        # `expect` would look again only every half second.
        self.page.wait_for_function(
            "([selector, present]) => Boolean(document.querySelector(selector)) === present",
            arg=[selector, present],
            polling=15,
        )

    def _twin(self, place):
        for pair in self.twins:
            if place in pair:
                return sum(pair) - place
        symbol = self.known.get(place)
        return next((p for p, s in self.known.items() if s == symbol and p != place), None)

    def _walk_to(self, place):
        self.page.keyboard.press("Home")
        row, column = divmod(place, 4)
        onward = "ArrowLeft" if self.page.evaluate("document.dir") == "rtl" else "ArrowRight"
        for key in ["ArrowDown"] * row + [onward] * column:
            self.page.keyboard.press(key)
