"""A player of pairs, who knows only what the page shows."""

from playwright.sync_api import expect


class Player:
    def __init__(self, page, press="click"):
        """`press` is "click", "tap" or "keys"."""
        self.page = page
        self.press = press
        self.known = {}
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
        expect(self.board).to_have_attribute("data-ready", "true")
        return self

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
        expect(self.cards("up")).to_have_count(0)
        return matched

    def win(self):
        """Play on to the dialog, and return the number of moves that took."""
        moves = 0
        self.wait_until_ready()
        while self.places("down"):
            self.move()
            moves += 1
        expect(self.dialog).to_be_visible()
        return moves

    def _twin(self, place):
        symbol = self.known.get(place)
        return next((p for p, s in self.known.items() if s == symbol and p != place), None)

    def _walk_to(self, place):
        self.page.keyboard.press("Home")
        row, column = divmod(place, 4)
        for key in ["ArrowDown"] * row + ["ArrowRight"] * column:
            self.page.keyboard.press(key)
