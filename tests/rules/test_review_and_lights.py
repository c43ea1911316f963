"""What lights up on a board: a lapse after the win, a hint, and a relaxed player's nudge."""

import json
import random

import pytest

from matchflip_app.rules.pairs import MOST_REVIEWED
from tests.support.solo import Solo, play_from_memory
from tests.support.themed import Themed
from tests.support.views import english


def lit(game, light):
    return [place for place, other in enumerate(game.view["lights"]) if other == light]


def test_a_lapse_is_shown_as_the_board_lay_with_the_twin_that_was_known():
    game = Solo()
    (known, twin), (other, _), (wrong, _) = map(game.twins, (0, 1, 2))
    game.move(*game.twins(7))
    game.move(known, other)
    game.move(twin, wrong)
    game.act("review", number=1)
    assert (game.view["review"], game.view["reviewable"]) == (None, 0)
    game.win()
    result = game.view["result"]
    game.act("review", number=1)
    assert (game.places("m"), game.places("u")) == (game.twins(7), sorted([known, twin, wrong]))
    assert (lit(game, "c"), lit(game, "x")) == ([known], [wrong])
    assert english(game.view["review"]["told"]).startswith("Move 3")
    game.act("review", number=2)
    assert (game.view["review"], game.view["marks"], game.view["lights"]) == (None, "m" * 16, "")
    assert game.view["result"] == result


@pytest.mark.parametrize("number", [0, -1, 99, True, "1", 1.5, None, [1]])
def test_any_other_number_shows_the_won_board(number):
    game = Solo()
    for _ in range(3):
        game.move(*game.strangers())
    game.win()
    game.act("review", number=1)
    game.act("review", number=number)
    assert (game.view["review"], game.view["marks"]) == (None, "m" * 16)


@pytest.mark.parametrize("seed", range(20))
def test_each_lapse_up_to_a_limit_can_be_shown_and_its_lit_cards_are_true(seed):
    game, chance = Solo(str(seed)), random.Random(seed)
    result = play_from_memory(game, lambda: chance.random() < 0.3)
    assert game.view["reviewable"] == min(result["lapses"], MOST_REVIEWED)
    for number in range(1, game.view["reviewable"] + 1):
        game.act("review", number=number)
        [wrong], deck = lit(game, "x"), game.saved["deck"]
        [first] = set(game.places("u")) - {wrong, *lit(game, "c")}
        assert deck[first] != deck[wrong]
        assert [deck[place] for place in lit(game, "c")] in ([], [deck[first]])
    assert len(json.dumps(game.saved)) < 1000


@pytest.mark.parametrize("relaxed", [True, False])
def test_only_a_relaxed_player_who_keeps_missing_is_shown_the_twin(relaxed):
    game = Solo()
    (first, twin), (other, _) = game.twins(0), game.twins(1)
    for place, light in ((twin, []), (first, []), (first, [twin])):
        game.tap(place, relaxed=relaxed)
        assert (game.places("u"), lit(game, "c")) == ([place], light if relaxed else [])
        game.tap(other if place == twin else game.twins(2)[bool(light)], relaxed=relaxed)
        game.wait(1000)
        if relaxed:
            game.tap(place, relaxed=True)


@pytest.mark.parametrize("seed", range(20))
def test_a_hint_lights_a_pair_s_rows_and_with_relaxed_the_pair_itself(seed):
    game = Themed(seed=str(seed))
    game.act("hint")
    rows = {place // 4 for place in lit(game, "r")}
    assert (lit(game, "c"), len(lit(game, "r"))) == ([], 4 * len(rows))
    assert any({place // 4 for place in game.twins(pair)} == rows for pair in range(8))

    game = Themed(seed=str(seed))
    game.act("hint", relaxed=True)
    pair = lit(game, "c")
    assert (pair, lit(game, "r")) == (game.twins(game.saved["deck"][pair[0]]), [])
    game.move(*pair)
    assert game.view["lights"] == ""
