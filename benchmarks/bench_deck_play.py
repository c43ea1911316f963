"""Playing a deck of 5,000 pairs, beside one of 50"""

from statistics import median

from benchmarks.effort import samples
from benchmarks.long_deck import long_and_short_deck
from benchmarks.report import report_ratio
from tests.support.deck_player import DeckPlayer
from tests.support.pages import NOTE_PLAYABLE

ROUNDS = samples(5, 7)

# From a press until the frame after the page first has what the selector names.
WATCH = """(selector) => { window.took = new Promise((resolve) => {
  addEventListener("click", ({ timeStamp }) => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      watch.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - timeStamp));
    });
    watch.observe(document.body, { attributes: true, childList: true, subtree: true });
  }, { once: true, capture: true });
}); }"""


def timed(page, control, selector):
    page.evaluate(WATCH, selector)
    control.click()
    return page.evaluate("took")


def measure(page, site, deck, way):
    """The times of one round. Its tap is a Match's first, or a card's turn."""
    player = DeckPlayer(page, []).open(site, deck, way)
    times = {"opening the page": page.evaluate("playableAt")}
    chosen = "[data-state=up]" if way == "play" else "[aria-pressed=true][data-card]"
    times["a tap"] = timed(page, player.card(0), chosen)
    if way != "practice":
        player.button("Options").click()
        fresh = f"[data-ready=true]:not(:has({chosen}))"
        times["the next board"] = timed(page, player.button("Next board"), fresh)
    page.evaluate("sessionStorage.clear()")
    return times


def main():
    with long_and_short_deck(NOTE_PLAYABLE) as (page, site, decks):
        for way in ("play", "match", "practice"):
            # The decks take turns, since a shared machine's speed drifts.
            rounds = [[measure(page, site, deck, way) for deck in decks] for _ in range(ROUNDS)]
            for what in rounds[0][0]:
                long, short = (median(times[at][what] for times in rounds) for at in (0, 1))
                report_ratio(f"{way}: {what}", long, short, "ms", at_most=1.5)
