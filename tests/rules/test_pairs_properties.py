import json
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.rules.pairs import Round
from tests.support.solo import Solo, play_from_memory
from tests.support.views import symbols

OTHERS = ["peek", "restart", "pause", "resume", "resume"]

inputs = st.one_of(
    st.tuples(st.just("tap"), st.integers(-1, 16)),
    st.tuples(st.just("twin"), st.none()),
    st.tuples(st.just("wait"), st.sampled_from([0, 1, 379, 380, 849, 850, 900, 5000])),
    st.tuples(st.sampled_from(["tap", "tap", "tap", "peek", "restart"]), st.integers(0, 15)),
    st.tuples(st.sampled_from(["pause", "resume", "resume"]), st.none()),
)


def apply(game, kind, value, relaxed=False):
    if kind == "wait":
        game.wait(value)
    elif kind == "twin":
        for place in game.saved["up"][:1]:
            game.tap(*game.twins(game.saved["deck"][place]), relaxed=relaxed)
    else:
        game.act("turn" if kind == "tap" else kind, place=value, relaxed=relaxed)


@settings(max_examples=300)
@given(st.text(max_size=4), st.lists(inputs, min_size=20, max_size=80), st.booleans())
def test_no_order_of_inputs_sticks_miscounts_or_leaks(seed, script, relaxed):
    game = Solo(seed)
    turns = 0
    for kind, value in script:
        before = game.view
        apply(game, kind, value, relaxed)
        view = game.view
        turns = 0 if kind == "restart" else turns + sum(e["kind"] == "turn" for e in game.effects)
        if kind == "twin":
            turns = 2 * view["moves"] + len(game.saved["up"]) % 2
            assert view["moves"] - before["moves"] in (0, 1)
        assert view["moves"] == turns // 2
        assert view["matches"] * 2 == len(game.places("m")) or view["paused"]
        assert set(Counter(symbols(view)[p] for p in game.places("m")).values()) <= {2}
        assert len(game.places("u")) <= 2 or not view["peek"]
        # The page sends a tap only while `turnable` says that it would count.
        assert view["turnable"] or view["paused"] or view["result"] or game.wake > game.now
        if view["paused"]:
            assert (view["faces"], view["turnable"], view["timer"]["running"]) == ({}, 0, False)
            continue

        shown = {game.saved["deck"][place] for place in game.places("u") + game.places("m")}
        published = json.dumps([view, game.effects], ensure_ascii=False)
        assert not any(symbols(view)[place] for place in game.places("d"))
        for hidden in set(range(8)) - shown:
            face = PAIRS[hidden]["faces"][0]
            assert face["emoji"] not in published
            assert face["name"]["id"] not in published

    game.act("resume")
    game.wait(900)
    if game.view["held"]:
        game.tap(game.places("u")[0])
    apply(game, "twin", None)
    game.wait(900)
    assert play_from_memory(game)["pairs"] == 8


@pytest.mark.parametrize("seed", range(12))
def test_cpython_and_micropython_give_identical_steps(micropython, seed):
    chance = random.Random(seed)
    game = Solo(f"é{seed}", step=lambda *args: micropython.agrees("games.classic.step", *args))
    for _ in range(120):
        kind = chance.choice(["tap"] * 8 + ["wait"] * 6 + ["twin"] * 4 + OTHERS)
        value = chance.choice([380, 850, 900]) if kind == "wait" else chance.randint(-1, 16)
        apply(game, kind, chance.choice([value] * 9 + [True]), relaxed=seed % 3 == 0)
    game.act("restart")
    assert play_from_memory(game)["par"] == 13


def test_every_symbol_is_as_likely_in_every_place():
    deals = 20_000
    counts = Counter(
        cell for n in range(deals) for cell in enumerate(Round.deal(8, Chance(str(n))).deck)
    )
    expected = deals / 8
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    # 105 degrees of freedom, scaled by 16/15 as each deal is a permutation; 0.1% on each side.
    assert len(counts) == 128
    assert 65.8 < chi_squared * 15 / 16 < 155.5


@pytest.mark.slow
def test_a_perfect_memory_needs_the_moves_that_velleman_and_warrington_give():
    results = [play_from_memory(Solo(str(seed))) for seed in range(20_000)]
    moves = [result["moves"] for result in results]
    assert sum(moves) / len(moves) == pytest.approx(12.393, abs=0.03)
    assert max(moves) <= 15
    assert not any(result["lapses"] for result in results)
