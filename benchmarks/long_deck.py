"""A deck of 5,000 pairs and one of 50, in one browser."""

from contextlib import contextmanager

from benchmarks.playing import chromium
from tests.support.deck_player import with_deck
from tests.support.servers import FileServer

SIZES = (5000, 50)


@contextmanager
def long_and_short_deck(init_script):
    """Gives a page, the static site, and the two decks' ids."""
    with FileServer() as site, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
        page.add_init_script(init_script)
        # The orbs cost both decks the same, and would hide a difference.
        page.add_init_script("localStorage['matchflip.settings'] = '{\"backdrop\": false}'")
        decks = [
            with_deck(page, site, [(f"word {at:04}", f"answer {at:04}") for at in range(size)])
            for size in SIZES
        ]
        yield page, site, decks
