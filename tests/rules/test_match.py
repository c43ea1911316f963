"""A round of Match."""

import json

import pytest

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.match import MatchRound
from matchflip_app.rules.match_view import match_effects, match_view
from tests.support.deck_visit import board_pairs
from tests.support.decks import words
from tests.support.views import said

PAIRS = board_pairs(words(3))


@pytest.fixture
def round_():
    """Its first faces are at places 0 and 1, their answers at 2 and 3, and a spare one at 4."""
    return MatchRound("id", 1, [0, 1, 0, 1, 2], 2)


def tap(round_, now, *places, **details):
    for place in places:
        round_.play({"type": "turn", "round": 1, "place": place, **details}, now)
    return match_view(round_, PAIRS, now)["marks"]


def test_all_cards_show_and_a_match_counts_at_once(round_):
    texts = [face["text"] for face in match_view(round_, PAIRS, 0)["faces"].values()]
    assert texts == ["word 1", "word 2", "answer 1", "answer 2", "answer 3"]
    assert (tap(round_, 1000, 2), tap(round_, 1500, 0)) == ("oouoo", "momoo")
    assert tap(round_, 3000, 1, 3, 4) == "mmmmo"
    assert (round_.won, round_.elapsed(9000)) == (True, 2000)
    assert said(match_effects(round_, PAIRS))[-1] == "That was the last pair."


def test_a_wrong_try_adds_a_second_and_holds_up_no_tap(round_):
    assert tap(round_, 0, 3, 0) == "woowo"
    assert tap(round_, 100, 0) == "uoooo"
    assert (round_.elapsed(100), round_.mistakes) == (1100, [[0, 1]])


def test_a_wrong_try_stops_showing_by_itself_unless_the_player_is_relaxed(round_):
    tap(round_, 0, 0, 4)
    round_.settle(700)
    assert tap(round_, 700) == "ooooo"
    tap(round_, 800, 0, 4, relaxed=True)
    round_.settle(9000)
    assert (tap(round_, 9000), round_.relaxed, round_.mistakes) == ("wooow", True, [[0, 2]])


def test_a_tap_in_the_same_list_is_a_change_of_mind(round_):
    round_.listed = True
    assert (tap(round_, 0, 0, 1), tap(round_, 0, 1, 2, 4)) == ("ouooo", "oooou")
    assert round_.misses == 0


def test_in_a_grid_two_first_faces_are_a_miss_but_neither_was_given_an_answer(round_):
    assert (tap(round_, 0, 1, 0), round_.missed, round_.mistakes) == ("wwooo", [0, 1], [])


def test_a_second_tap_lets_go_of_a_card_at_no_cost(round_):
    assert (tap(round_, 0, 0, 0), round_.misses) == ("ooooo", 0)


@pytest.mark.parametrize("place", [-1, 5, True, "0", None, 0.0])
def test_a_tap_on_no_card_does_nothing(round_, place):
    assert (tap(round_, 0, place), round_.started) == ("ooooo", None)


def test_a_tap_from_another_round_does_nothing(round_):
    assert tap(round_, 0, 0, round=2) == "ooooo"


def test_an_outage_and_a_pause_are_off_the_clock_but_only_where_the_host_allows_a_pause(round_):
    round_.begin(0)
    round_.play({"type": "pause", "round": 1, "outages": [[1000, 3000]]}, 4000)
    assert (round_.paused, round_.elapsed(4000)) == (False, 2000)
    round_.play({"type": "pause", "round": 1}, 4000, may_pause=True)
    assert tap(round_, 5000, 0) == "ooooo"
    round_.play({"type": "resume", "round": 1}, 9000)
    assert round_.elapsed(9500) == 2500


def test_a_round_is_restored_as_it_was_saved():
    dealt = MatchRound.deal(4, Chance("seed"), spares=2)
    for place in (0, 1, 2):
        dealt.tap(place, 10)
    assert MatchRound.restore(json.loads(json.dumps(dealt.save()))).save() == dealt.save()
    assert MatchRound.restore({"version": 1, "deck": [0, 0]}) is None
