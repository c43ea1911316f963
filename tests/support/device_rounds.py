"""A round that a tab finds in play on its own device."""

import secrets

from tests.support.rounds import played_until, resume
from tests.support.solo import Solo


def resume_at_last_pair(page):
    """A new classic round with one pair left. Returns that pair's places."""
    game = played_until(Solo(secrets.token_hex()))
    resume(page, "classic", game.saved)
    return game.twins(7)
