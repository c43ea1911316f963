import json
from functools import partial

import pytest

from matchflip_app.rules import themed
from matchflip_app.rules.boards.board import DIFFICULTIES, GRIDS, PAIR_COUNTS
from matchflip_app.rules.boards.links import DAMAGED, read_code
from tests.support.themed import Themed


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_board_of_each_size_can_be_won_and_ranked(difficulty):
    game = Themed(difficulty)
    look = game.view["look"]
    assert (look["columns"], look["rows"]) == GRIDS[difficulty]
    assert len(game.view["deck"]) == look["columns"] * look["rows"]
    game.win()
    assert game.view["result"]["pairs"] == PAIR_COUNTS[difficulty]
    assert game.view["result"]["unranked"] == ""


@pytest.mark.parametrize("kind", ["open", "turn", "peek", "hint", "restart", "unrank", "leave"])
def test_with_no_board_an_action_does_nothing(kind):
    step = themed.step(None, {"type": kind, "round": 0, "place": 0}, 0, "seed")
    assert (step["view"], step["effects"]) == (themed.no_board(), [])


def test_play_again_reshuffles_the_same_board_and_fills_the_hints():
    game = Themed()
    look, deck = game.view["look"], game.saved["deck"]
    game.act("hint")
    game.act("restart")
    assert game.saved["deck"] != deck
    assert (game.view["look"], game.view["hint"], game.view["hints_left"]) == (look, "", 6)


@pytest.mark.parametrize("how", ["code", "board"])
def test_a_board_that_a_browser_brings_is_never_ranked(how):
    game = Themed()
    game.act("bring", **{how: game.board if how == "board" else game.view["look"]["code"]})
    for _ in range(2):
        game.win()
        assert game.view["result"]["unranked"] == "shared"
        game.act("restart")


def test_a_damaged_link_is_refused_and_the_round_goes_on():
    game = Themed()
    game.move(*game.twins(0))
    before = game.saved
    game.act("bring", code=game.view["look"]["code"][:-5])
    assert game.effects == [{"kind": "refused", "say": DAMAGED}]
    assert game.saved == before


def test_a_tap_or_a_hint_meant_for_the_last_board_does_not_touch_the_next():
    game = Themed()
    number, code = game.view["round"], game.view["look"]["code"]
    game.act("leave")
    assert game.view["look"] is None
    game.act("bring", code=code)
    game.send({"type": "turn", "round": number, "place": 0})
    game.send({"type": "hint", "round": number})
    assert (game.places("u"), game.view["hint"]) == ([], "")


def test_the_view_says_nothing_of_where_a_card_lies():
    game = Themed()
    other = themed.begin(None, game.board, False, game.now, "another shuffle")
    assert other["saved"]["deck"] != game.saved["deck"]
    assert json.dumps(other["view"]) == json.dumps(game.view)


def test_lines_that_a_model_finishes_late_join_the_board_and_its_link():
    game = Themed(has_model=True)
    game.take(themed.swap_pool(game.saved, ["Beep!", "<b>"], game.now))
    assert read_code(game.view["look"]["code"])["hints"][0] == "Beep!"
    game.act("hint")
    assert game.view["hint"].startswith("Beep! A pair")


def test_micropython_plays_the_same_round(micropython):
    game = Themed("hard", step=partial(micropython.agrees, "themed.step"))
    game.act("bring", code=game.view["look"]["code"])
    game.act("hint")
    game.miss(4)
    assert "that you saw" in game.view["hint"]
    game.act("peek")
    game.wait(900)
    game.win()
    game.act("leave")
    game.act("bring", board=game.board)
    assert game.view["look"]["name"] == game.board["name"]
