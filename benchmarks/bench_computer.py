"""How the computer's levels fare against one another on the classic board."""

from itertools import combinations

from benchmarks.report import report
from matchflip_app.rules.games import one_device
from matchflip_app.rules.together.computer import FORGETS

GAMES = 1000


def lead(first, second, seed):
    """How many more pairs the first seat ends with."""
    start = {"type": "start", "form": {"seat1": first, "seat2": second}}
    step = one_device.step(None, start, 0, seed)
    while now := step["wake"]:
        step = one_device.step(step["saved"], {"type": "wake"}, now, f"{seed}/{now}")
    return step["view"]["seats"][0]["pairs"] - step["view"]["seats"][1]["pairs"]


def main():
    for worse, better in combinations(FORGETS, 2):
        leads = [lead(better, worse, str(seed)) for seed in range(0, GAMES, 2)]
        leads += [-lead(worse, better, str(seed)) for seed in range(1, GAMES, 2)]
        won, tied = sum(pairs > 0 for pairs in leads), leads.count(0)
        report(f"{better} against {worse}", f"{won} won, {tied} tied, {GAMES - won - tied} lost")
