"""Finished rounds, made up for the leaderboard's tests."""

from uuid import uuid4

from matchflip_app.rules.rankings import rankings_of

# A Friday, at 08:00 UTC.
NOW = 1_800_000_000_000


def finish(score, moves=12, finished=NOW, game="classic", **others):
    return {
        "id": uuid4().hex,
        "rankings": rankings_of(game, finished),
        "score": score,
        "moves": moves,
        "seconds": 30,
        "finished": finished,
        "unranked": "",
        **others,
    }
