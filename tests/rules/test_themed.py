import json
from functools import partial

import pytest

from matchflip_app.rules.boards.board import DIFFICULTIES, PAIR_COUNTS
from matchflip_app.rules.boards.links import LINK_DAMAGED, board_from_code
from matchflip_app.rules.games import themed
from tests.support.themed import THEME, Themed


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_board_of_each_size_can_be_won_and_ranked(difficulty):
    game = Themed(difficulty)
    assert len(game.view["marks"]) == game.view["columns"] * game.view["rows"]
    game.win()
    assert game.view["result"]["pairs"] == PAIR_COUNTS[difficulty]
    assert game.view["result"]["unranked"] == ""


@pytest.mark.parametrize("kind", ["turn", "peek", "hint", "restart", "unrank", "leave", "cancel"])
def test_with_no_board_an_action_does_nothing(kind):
    step = themed.step(None, {"type": kind, "round": 0, "place": 0}, 0, "seed")
    assert step == themed.step(None, None, 0, "seed")
    assert step["view"]["phase"] == "landing"


@pytest.mark.parametrize("theme", ["", " ", "x" * 81, None, ["cats"]], ids=range(5))
def test_a_bad_theme_gets_a_message_and_no_board(theme):
    view = themed.step(None, {"type": "create", "theme": theme}, 0, "seed")["view"]
    assert view["phase"] == "landing"
    assert view["problem"]


def test_a_remix_is_another_board_for_the_theme():
    game = Themed()
    first = game.board
    game.act("create", theme=THEME, remix=True)
    assert game.board["theme"] == THEME
    assert len([pair for pair in game.board["pairs"] if pair not in first["pairs"]]) >= 3


def test_with_a_model_pairs_arrive_until_the_board_is_delivered():
    game = Themed(has_model=True, delivered=False)
    board = Themed().board
    with game.hosted() as hosted:
        hosted.add_pair(board["pairs"][0])
    assert (game.view["phase"], game.view["arrived"]) == ("loading", board["pairs"][:1])
    with game.hosted() as hosted:
        hosted.deliver(board, "The model was slow.")
    assert (game.view["phase"], game.view["notice"]) == ("playing", "The model was slow.")


def test_a_double_tap_on_create_is_one_order():
    game = Themed(has_model=True, delivered=False)
    order = game.view["order"]
    game.act("create", theme=THEME, difficulty="medium")
    assert game.view["order"] == order


def test_cancel_keeps_the_theme_and_a_late_board_is_not_laid():
    game = Themed(has_model=True, delivered=False)
    game.act("cancel")
    with game.hosted() as hosted:
        hosted.deliver(Themed().board)
    assert (game.view["phase"], game.view["notice"]) == ("landing", themed.CANCELLED)
    assert game.view["order"]["theme"] == THEME


def test_a_cancel_that_was_held_up_takes_away_its_own_board_and_no_other():
    game = Themed(has_model=True)
    ticket = game.view["order"]["ticket"]
    for stale in (None, "", "another"):
        game.act("cancel", ticket=stale)
        assert game.view["phase"] == "playing"
    game.act("cancel", ticket=ticket)
    assert (game.view["phase"], game.view["notice"]) == ("landing", themed.CANCELLED)


def test_a_player_who_stops_waiting_gets_a_board_with_the_pairs_so_far():
    game, inky = Themed(has_model=True, delivered=False), {"emoji": "🐙", "label": "Inky"}
    with game.hosted() as hosted:
        hosted.add_pair(inky, "a/model")
    game.act("hurry", theme=THEME, difficulty="medium")
    assert (game.board["pairs"][0], len(game.board["pairs"])) == (inky, 8)
    assert (game.view["look"]["model"], game.view["order"]["ticket"]) == ("a/model", "")
    view = game.view
    game.act("hurry", theme=THEME, difficulty="medium")
    assert game.view == view


def test_a_host_that_never_took_the_order_still_gives_its_board_to_one_who_stops_waiting():
    view = themed.step(None, {"type": "hurry", "theme": "owls", "difficulty": "easy"}, 0, "")[
        "view"
    ]
    assert (view["look"]["theme"], len(view["marks"])) == ("owls", 12)


def test_a_remix_that_stops_waiting_for_the_model_is_still_new():
    game = Themed("expert", has_model=True)
    first = game.board["pairs"]
    game.act("create", theme=THEME, difficulty="expert", remix=True)
    game.act("hurry", theme=THEME, difficulty="expert")
    assert len([pair for pair in game.board["pairs"] if pair not in first]) >= 6


def test_a_picture_is_offered_ahead_and_is_on_a_face_only_while_that_is_up():
    game = Themed(has_model=True)
    with game.hosted() as hosted:
        hosted.play.pictures[game.board["pairs"][0]["emoji"]] = "/pictures/a.webp"
    assert (game.view["pictures"], game.view["faces"]) == (["/pictures/a.webp"], {})
    game.act("restart")
    game.tap(*game.twins(0))
    assert [face["picture"] for face in game.view["faces"].values()] == ["/pictures/a.webp"] * 2


def test_pictures_that_the_first_release_kept_beside_the_order_still_show():
    game = Themed()
    del game.saved["themed"]["pictures"]
    game.saved["game"]["pictures"] = {game.board["pairs"][0]["emoji"]: "/pictures/a.webp"}
    game.wait(1)
    game.tap(game.twins(0)[0])
    assert [face["picture"] for face in game.view["faces"].values()] == ["/pictures/a.webp"]


def test_a_late_board_never_replaces_one_in_play():
    game = Themed(has_model=True)
    view = game.view
    with game.hosted() as hosted:
        hosted.deliver(Themed("easy").board)
    assert game.view == view


def test_play_again_reshuffles_the_same_board_and_fills_the_hints():
    game = Themed()
    look, deck = game.view["look"], game.saved["deck"]
    game.act("hint")
    game.act("restart")
    assert game.saved["deck"] != deck
    assert (game.view["look"], game.view["hint"], game.view["hints_left"]) == (look, "", 6)


def test_a_board_that_a_browser_brings_is_never_ranked():
    game = Themed()
    game.act("bring", code=game.view["look"]["code"])
    for _ in range(2):
        game.win()
        assert game.view["result"]["unranked"] == "shared"
        game.act("restart")


def test_a_damaged_link_is_refused_and_the_round_goes_on():
    game = Themed()
    game.move(*game.twins(0))
    before = game.view
    game.act("bring", code=game.view["look"]["code"][:-5])
    assert game.view == {**before, "notice": LINK_DAMAGED}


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
    action = {"type": "bring", "code": Themed().view["look"]["code"]}
    one, other = (themed.step(None, action, 0, seed) for seed in "ab")
    assert one["saved"]["deck"] != other["saved"]["deck"]
    assert json.dumps(one["view"]) == json.dumps(other["view"])


def test_lines_that_a_model_finishes_late_join_the_board_and_its_link():
    game = Themed(has_model=True)
    with game.hosted() as hosted:
        hosted.play.swap_pool(["Beep!", "<b>"])
    assert board_from_code(game.view["look"]["code"])["hints"][0] == "Beep!"
    game.act("hint")
    assert game.hint.startswith("Beep! A pair")


def test_micropython_plays_the_same_round(micropython):
    game = Themed("hard", step=partial(micropython.agrees, "games.themed.step"))
    game.act("bring", code=game.view["look"]["code"])
    game.act("hint")
    game.miss(4)
    assert "that you saw" in game.hint
    game.act("peek")
    game.wait(900)
    game.win()
    game.act("leave")
    game.act("create", theme="qwxzkj", difficulty="expert")
    assert game.view["notice"] == themed.SURPRISE
