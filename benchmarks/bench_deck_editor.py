"""Editing a deck of 5,000 pairs, beside one of 50"""

from statistics import median

from benchmarks.effort import samples
from benchmarks.long_deck import long_and_short_deck
from benchmarks.report import report_ratio
from tests.support.decks import cell, wait_until_saved

ROUNDS = samples(2, 5)
TYPED = "a quick brown fox jumps"
# A quick typist's pace, at which some keys land while the page is taking its counts again.
KEY_MS = 110

NOTE_OPEN = """new MutationObserver(() => {
  if (document.querySelector("[data-pair]")) window.openAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
# From each key until its frame has been drawn, and until its edit is in the store.
WATCH = """() => {
  const times = (window.times = { drawn: [], stored: [] });
  let waiting = [];
  addEventListener("keydown", ({ timeStamp }) => {
    waiting.push(timeStamp);
    const drawn = () => times.drawn.push(performance.now() - timeStamp);
    requestAnimationFrame(() => setTimeout(drawn));
  }, { capture: true });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode) {
    const made = transaction.call(this, stores, mode);
    const keys = mode === "readwrite" ? waiting.splice(0) : [];
    made.addEventListener("complete", () => {
      times.stored.push(...keys.map((at) => performance.now() - at));
    });
    return made;
  };
}"""


def measure(page, site, deck, number):
    page.goto(f"{site.url}/decks?deck={deck}")
    # The first edit waits for the rules, whatever the deck's size.
    cell(page, number, 1).fill("")
    wait_until_saved(page)
    page.evaluate(WATCH)
    page.keyboard.type(TYPED, delay=KEY_MS)
    wait_until_saved(page)
    times = page.evaluate("times")
    return {
        "a keystroke is drawn": median(times["drawn"]),
        "a keystroke is stored": median(times["stored"]),
        "opening the page": page.evaluate("openAt"),
    }


def main():
    with long_and_short_deck(NOTE_OPEN) as (page, site, decks):
        # The decks take turns, since a shared machine's speed drifts.
        rounds = [[measure(page, site, deck, at + 1) for deck in decks] for at in range(ROUNDS)]
        for what in rounds[0][0]:
            long, short = (median(times[at][what] for times in rounds) for at in (0, 1))
            report_ratio(what, long, short, "ms", at_most=1.5 if "keystroke" in what else None)
