"""Rounds that a tab finds in play, in either edition, so that a test can start near the end."""

import json
import secrets
import time
from hashlib import md5
from uuid import uuid4

import redis

from matchflip_app.states.saved_rounds import SavedRounds
from tests.support.player import Player
from tests.support.servers import ClockedServer, Server
from tests.support.simon import Simon
from tests.support.solo import Solo


def tab_with(server, **rounds):
    """The token of a tab whose rounds are where the server keeps them."""
    token = str(uuid4())
    state = SavedRounds(_reflex_internal_init=True)
    state._rounds = {game: json.dumps(saved) for game, saved in rounds.items()}
    key = f"{token}_{SavedRounds.get_full_name()}"
    if url := server.environment.get("REFLEX_REDIS_URL"):
        with redis.Redis.from_url(url) as client:
            client.set(key, state._serialize())
    else:
        name = md5(key.encode()).hexdigest()
        (server.data / "rounds" / f"{name}.pkl").write_bytes(state._serialize())
    return token


def store_once(page, **areas):
    """Fill `localStorage` or `sessionStorage` with texts, before the page's next load only."""
    page.add_init_script(
        f"""((mark, areas) => {{
          if (origin === "null" || sessionStorage[mark]) return;
          sessionStorage[mark] = "stored";
          for (const area in areas) Object.assign(window[area], areas[area]);
        }})("{uuid4()}", {json.dumps(areas)})"""
    )


def resume(page, game, saved, site=None):
    """Have `page` open the game at `saved`: on `site` if it is a server, else on the device."""
    if isinstance(site, Server):
        store_once(page, sessionStorage={"token": tab_with(site, **{game: saved})})
    else:
        stored = json.dumps({"version": 1, "played": True, "saved": saved})
        store_once(page, sessionStorage={f"matchflip.round.{game}": stored})


def played_until(game, pairs_left=1, site=None):
    """A `Solo` or `Themed` game, played without a miss in the last half minute."""
    now = site.clock.now if isinstance(site, ClockedServer) else int(time.time() * 1000)
    game.now = now - 30_000
    for pair in range(len(game.saved["deck"]) // 2 - pairs_left):
        game.move(*game.twins(pair))
    return game


def open_classic(page, site, pairs_left=1, url=None, press="click"):
    """A player at a ranked round, who knows where the twins are. With 8 left it has not begun."""
    game = played_until(Solo(secrets.token_hex()), pairs_left, site)
    resume(page, "classic", game.saved, site)
    page.goto(f"{url or site.url}/")
    if isinstance(site, Server):
        page.wait_for_selector('[data-host="live"][data-on-device="false"]', state="attached")
    player = Player(page, press)
    player.twins = [game.twins(pair) for pair in range(8)]
    return player.wait_until_ready()


def resume_simon(page, sequence, site=None):
    """A game of Simon that is about to play `sequence`."""
    game = Simon(secrets.token_hex())
    game.now = 0
    game.act("start")
    resume(page, "simon", {**game.saved, "sequence": sequence, "score": len(sequence) - 1}, site)
