"""A player of decks, who knows the deck by heart and sees only the page."""

from playwright.sync_api import expect

from tests.support.decks import add_deck
from tests.support.player import READY, Player

# The words on cards that are under 12 px, cut off, off their card, or broken though they would fit.
UNREADABLE = """() => [...document.querySelectorAll(".card-words")].flatMap((words) => {
  const text = words.textContent, card = words.closest("[data-card]").getBoundingClientRect();
  const range = new Range();
  range.selectNodeContents(words);
  const box = range.getBoundingClientRect();
  const isOff = box.left < card.left - 1 || box.right > card.right + 1 ||
    box.top < card.top - 1 || box.bottom > card.bottom + 1;
  const found = [...words.lastChild.data.matchAll(/[\\p{sc=Latn}\\p{sc=Hebr}]+/gu)];
  const isBroken = found.some(({ 0: word, index }) => {
    range.setStart(words.lastChild, index);
    range.setEnd(words.lastChild, index + word.length);
    const parts = [...range.getClientRects()];
    return parts.length > 1 && parts.reduce((sum, part) => sum + part.width, 0) < card.width - 24;
  });
  const isSmall = parseFloat(getComputedStyle(words).fontSize) < 12;
  return isOff || isBroken || isSmall || "cut" in words.dataset ? [text] : [];
})"""


class DeckPlayer(Player):
    def __init__(self, page, pairs, press="click"):
        """`pairs` has the two texts of each pair."""
        super().__init__(page, press)
        self.answers = dict(pairs)

    def open(self, site, deck, way):
        self.page.goto(f"{site.url}/decks/play?deck={deck}&way={way}")
        return self.wait_until_ready()

    def texts(self):
        faces = self.page.locator("[data-card] [data-face]")
        return faces.evaluate_all(
            "(all) => all.map((face) => face.textContent || face.querySelector('img')?.alt)"
        )

    def asked(self):
        """The first faces of a board that lies face up."""
        return [text for text in self.texts() if text in self.answers]

    def tap(self, *texts):
        for text in texts:
            getattr(self.card(self.texts().index(text)), self.press)()

    def match_all(self, wrong=()):
        """Clear a face-up board, missing each of `wrong` first. Returns what it asked."""
        self.wait_until_ready()
        asked = self.asked()
        answers = [self.answers[text] for text in asked]
        # Watched from before, as practice soon deals the next board.
        self.page.evaluate(
            """() => {
              window.cleared = false;
              const watch = new MutationObserver(() => {
                if (document.querySelector("[data-board][data-ready=true]")) return;
                window.cleared = document.querySelector("[data-state=matched]") !== null;
                if (window.cleared) watch.disconnect();
              });
              watch.observe(document.body, { attributes: true, subtree: true });
            }"""
        )
        for text in asked:
            if text in wrong:
                self.tap(text, next(one for one in self.texts() if one not in asked + answers))
            self.tap(text, self.answers[text])
        self.page.wait_for_function("() => window.cleared", polling=15)
        return asked

    def practise(self, wrong=()):
        """Play a sitting out, missing each of `wrong` once. Returns what each board asked."""
        boards, wrong = [], set(wrong)
        over = self.page.locator("[data-sitting-over]")
        while True:
            self._wait_for(f"{READY}, [data-sitting-over]")
            if over.count():
                return boards
            boards.append(self.match_all(wrong))
            wrong -= set(boards[-1])

    def peek(self):
        """The texts of a board that lies face down, which this player then remembers."""
        self.wait_until_ready()
        self.page.evaluate(
            """() => {
              window.peeked = null;
              const watch = new MutationObserver(() => {
                const texts = [...document.querySelectorAll("[data-face]")].map(
                  (face) => face.textContent || face.querySelector("img")?.alt);
                if (!texts.every(Boolean)) return;
                window.peeked = texts;
                watch.disconnect();
              });
              watch.observe(document.body, { childList: true, subtree: true });
            }"""
        )
        self.button("Peek (1)").click()
        texts = self.page.wait_for_function("() => window.peeked", polling=15).json_value()
        self.twins = [
            (place, len(texts) - 1 - texts[::-1].index(self.answers[text]))
            for place, text in enumerate(texts)
            if text in self.answers and place == texts.index(text)
        ]
        return texts

    def win(self):
        """Win a board that lies face down with a Peek, and return its first faces."""
        texts = self.peek()
        for first, second in self.twins:
            self.wait_until_ready()
            if self.places("up"):
                self.card(first).click()
                self.wait_until_settled()
            self.turn(first)
            self.turn(second)
            self.wait_until_settled()
        expect(self.dialog).to_be_visible()
        return [texts[first] for first, _ in self.twins]

    def unreadable(self):
        return self.page.evaluate(UNREADABLE)


def with_deck(page, site, pairs, **fields):
    """Put a deck in the library of a page that has not been to the site, and return its id."""
    page.goto(f"{site.url}/icons/icon.svg")
    return add_deck(page, pairs, **fields)
