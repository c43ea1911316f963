import random
from fractions import Fraction

import pytest

from matchflip_app.rules.coach import mean_moves, par
from matchflip_app.rules.score import score
from tests.support.solo import Solo, play_from_memory


@pytest.mark.parametrize(
    ("pairs", "moves", "seconds", "hints", "points"),
    [(8, 8, 0, 0, 1126), (8, 14, 37, 1, 950), (8, 32, 200, 0, 525), (6, 80, 400, 3, 100)],
)
def test_the_score_table(pairs, moves, seconds, hints, points):
    assert score(pairs, moves, seconds, hints) == points


@pytest.mark.parametrize(
    ("pairs", "mean"), [(2, Fraction(8, 3)), (3, Fraction(13, 3)), (8, Fraction(558242, 45045))]
)
def test_the_exact_means(pairs, mean):
    assert Fraction(*mean_moves(pairs)) == mean


@pytest.mark.parametrize(("pairs", "moves"), [(6, 10), (8, 13), (12, 19), (18, 29)])
def test_par_is_the_papers_mean_rounded_up(micropython, pairs, moves):
    assert Fraction(*mean_moves(pairs)) == pytest.approx(1.6137 * pairs - 0.5113, abs=0.02)
    assert par(pairs) == micropython.call("coach.par", pairs) == moves


def test_a_forgetful_player_gets_lapses():
    chance = random.Random(1)
    assert play_from_memory(Solo(), forget=lambda: chance.random() < 0.4)["lapses"] > 0


def test_a_miss_is_a_lapse_when_the_second_card_or_the_twin_was_seen():
    game = Solo()
    (a, twin_of_a), (b, _), (c, _), (d, _) = (game.twins(pair) for pair in range(4))
    for move, lapses in [((a, b), 0), ((c, b), 1), ((twin_of_a, d), 2)]:
        game.move(*move)
        assert game.saved["lapses"] == lapses


def test_cards_seen_only_in_a_peek_make_no_lapse():
    game = Solo()
    game.act("peek")
    game.wait(900)
    game.move(*game.strangers())
    assert game.saved["lapses"] == 0
