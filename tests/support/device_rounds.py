"""Rounds that a tab finds in play on its own device, so that a test can start near the end."""

import json
import secrets
import time

from tests.support.simon import Simon
from tests.support.solo import Solo


def resume(page, game, saved):
    """Have `page` open the game at `saved`, as it would after a reload."""
    stored = json.dumps({"version": 1, "played": True, "saved": saved})
    page.add_init_script(
        f"""if (!sessionStorage["{saved["id"]}"]) {{
          sessionStorage["{saved["id"]}"] = "resumed";
          sessionStorage["matchflip.round.{game}"] = {json.dumps(stored)};
        }}"""
    )


def resume_at_last_pair(page):
    """A new classic round with one pair left. Returns that pair's places."""
    game = Solo(secrets.token_hex())
    game.now = int(time.time() * 1000) - 30_000
    for pair in range(7):
        game.move(*game.twins(pair))
    resume(page, "classic", game.saved)
    return game.twins(7)


def resume_simon(page, sequence):
    """A game of Simon that is about to play `sequence`."""
    game = Simon(secrets.token_hex())
    game.now = 0
    game.act("start")
    resume(page, "simon", {**game.saved, "sequence": sequence, "score": len(sequence) - 1})
