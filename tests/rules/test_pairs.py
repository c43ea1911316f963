import pytest

from tests.support.solo import Solo
from tests.support.views import symbols


@pytest.fixture
def game():
    return Solo()


def test_a_round_starts_face_down_with_two_of_each_pair(game):
    assert sorted(game.saved["deck"]) == sorted([*range(8)] * 2)
    assert symbols(game.view) == [""] * 16
    assert game.view["timer"] == {"elapsed": 0, "running": False}


def test_the_first_tap_starts_the_clock_and_the_second_is_a_move(game):
    game.wait(5000)
    game.tap(0)
    game.wait(1200)
    assert (game.view["moves"], game.view["timer"]) == (0, {"elapsed": 1200, "running": True})
    game.tap(1)
    assert game.view["moves"] == 1


def test_twins_are_matched_after_380_ms(game):
    game.tap(*game.twins(0))
    game.wait(379)
    assert game.view["matches"] == 0
    game.wait(1)
    assert (game.view["matches"], game.places("m")) == (1, game.twins(0))


def test_a_miss_stays_up_for_850_ms(game):
    game.tap(*game.strangers())
    game.wait(849)
    assert len(game.places("u")) == 2
    game.wait(1)
    assert game.view["marks"] == "d" * 16


def test_a_third_tap_is_ignored_now_and_later(game):
    game.tap(*game.strangers(), game.twins(2)[0])
    assert len(game.places("u")) == 2
    game.wait(850)
    assert game.places("u") == []


def test_one_card_tapped_twice_is_no_move(game):
    game.tap(3, 3)
    assert (game.view["moves"], game.places("u")) == (0, [3])


def test_a_matched_card_takes_no_tap(game):
    game.move(*game.twins(0))
    game.tap(game.twins(0)[0])
    assert (game.places("u"), game.view["turnable"]) == ([], 2)


def test_a_peek_shows_everything_for_900_ms_and_starts_no_clock(game):
    game.act("peek")
    assert all(symbols(game.view))
    assert not game.view["peek"]
    game.tap(0)
    game.wait(899)
    assert len(game.places("u")) == 16
    game.wait(1)
    game.act("peek")
    assert (game.places("u"), game.view["moves"], game.view["timer"]["running"]) == ([], 0, False)


def test_a_card_that_was_up_is_still_the_first_of_its_move_after_a_peek(game):
    first, second = game.twins(0)
    game.tap(first)
    game.act("peek")
    game.wait(900)
    assert game.places("u") == [first]
    game.tap(second)
    game.wait(380)
    assert game.view["matches"] == 1


def test_a_busy_or_won_board_keeps_its_peek(game):
    game.tap(*game.strangers())
    game.act("peek")
    game.wait(850)
    game.win()
    game.act("peek")
    assert game.view["peek"]


@pytest.mark.parametrize("during", ["match", "miss", "peek"])
def test_no_delay_of_the_old_round_touches_a_tap_after_a_restart(game, during):
    if during == "peek":
        game.act("peek")
    else:
        game.tap(*(game.twins(0) if during == "match" else game.strangers()))
    game.act("restart")
    game.tap(5)
    game.wait(2000)
    assert game.places("u") == [5]
    assert (game.view["moves"], game.view["matches"], game.view["peek"]) == (0, 0, True)
    assert game.view["timer"]["elapsed"] == 2000


@pytest.mark.parametrize("number", [1, 3, "2", None, 2.0])
def test_a_tap_meant_for_another_round_is_refused(game, number):
    game.act("restart")
    game.tap(0, round=number)
    assert game.places("u") == []


@pytest.mark.parametrize("place", [-1, 16, "abc", "1", None, True, 1.0, [1], {}, 10**30])
def test_a_card_number_that_is_no_place_changes_nothing(game, place):
    before = game.saved
    game.tap(place)
    assert game.saved == before


@pytest.mark.parametrize("action", [None, 7, "turn", [], {}, {"type": []}, {"type": "win"}])
def test_what_is_no_action_changes_nothing(game, action):
    before = game.saved
    game.send(action)
    assert game.saved == before


@pytest.mark.parametrize("saved", [None, "", {}, {"version": 1}, {"version": 99}])
def test_a_tap_with_no_round_only_deals_one(game, saved):
    game.saved = saved
    game.tap(0)
    assert game.view["marks"] == "d" * 16


def test_the_clock_stops_when_the_last_match_was_due_however_late_the_host_wakes(game):
    for pair in range(7):
        game.move(*game.twins(pair))
    game.tap(*game.twins(7))
    game.wait(60_000)
    assert game.view["timer"] == {"elapsed": 8 * 380, "running": False}
    assert game.view["result"]["seconds"] == 3


def test_a_clock_set_back_leaves_no_board_busy(game):
    game.tap(*game.strangers())
    game.wait(-3_600_000)
    assert (game.view["turnable"], game.view["timer"]["elapsed"]) == (2, 0)


def test_a_relaxed_miss_stays_up_until_the_next_tap(game):
    game.tap(*game.strangers(), relaxed=True)
    game.wait(60_000)
    assert (len(game.places("u")), game.view["held"]) == (2, True)
    game.tap(game.twins(2)[0], relaxed=True)
    assert game.places("u") == [game.twins(2)[0]]


def test_the_tap_that_ends_a_relaxed_peek_turns_no_card(game):
    game.act("peek", relaxed=True)
    game.wait(60_000)
    assert len(game.places("u")) == 16
    game.tap(0, relaxed=True)
    assert game.places("u") == []


@pytest.mark.parametrize(
    ("action", "reason"),
    [({}, ""), ({"type": "peek"}, "peek"), ({"type": "peek", "relaxed": True}, "relaxed")],
)
def test_a_result_says_why_it_is_unranked(game, action, reason):
    game.send({"round": 1, **action})
    game.wait(900)
    game.act("peek" if game.view["held"] else "wake")
    game.win()
    assert game.view["result"]["unranked"] == reason
