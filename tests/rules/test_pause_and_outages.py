import pytest

from matchflip_app.rules import solo
from tests.support.solo import Solo
from tests.support.views import said


@pytest.fixture
def game():
    begun = Solo()
    begun.move(*begun.twins(7))
    begun.wait(9_620)
    return begun


def elapsed(game):
    return game.view["timer"]["elapsed"]


def test_a_pause_hides_the_board_stops_the_clock_and_costs_the_ranking(game):
    game.tap(game.twins(0)[0])
    before = game.view
    game.act("pause")
    game.wait(60_000)
    game.tap(game.twins(0)[1])
    assert (game.view["faces"], game.view["marks"], elapsed(game)) == ({}, "d" * 16, 10_000)
    game.act("resume")
    assert game.view == before
    game.tap(game.twins(0)[1])
    game.wait(380)
    game.win()
    assert (game.view["result"]["unranked"], game.view["result"]["seconds"]) == ("pause", 12)


def test_a_pause_before_the_first_card_costs_nothing():
    game = Solo()
    game.act("pause")
    game.act("resume")
    game.win()
    assert game.view["result"]["unranked"] == ""


def test_a_last_pair_that_settles_in_a_pause_wins_with_the_time_of_the_pause(game):
    for pair in range(6):
        game.move(*game.twins(pair))
    game.tap(*game.twins(6))
    game.act("pause")
    paused = elapsed(game)
    game.wait(5_000)
    assert (game.view["paused"], game.view["result"]["seconds"]) == (False, paused // 1000)


def test_a_peek_that_cannot_be_had_says_so_and_keeps_its_charge(game):
    game.tap(*game.strangers())
    game.act("peek")
    assert ([effect["kind"] for effect in game.effects], game.view["peek"]) == (["refused"], True)
    assert "You still have it" in said(game.effects)[0]


def test_any_card_ends_a_relaxed_peek(game):
    game.act("peek", relaxed=True)
    assert (game.view["turnable"], game.view["held"]) == (1, True)
    game.tap(game.twins(7)[0], relaxed=True)
    assert (game.places("u"), game.view["turnable"]) == ([], 2)


def test_an_outage_comes_off_the_clock_once_and_only_where_it_ran(game):
    started = game.now - 10_000
    outages = [[started - 9_000, started - 8_000], [started - 500, started + 1_000]]
    outages.append([started + 4_000, started + 6_000])
    for _ in range(2):
        game.act("open", outages=outages)
        assert elapsed(game) == 7_000


def test_an_outage_in_a_pause_is_not_taken_off_twice(game):
    game.act("pause")
    game.now += 30_000
    game.act("resume", outages=[[game.now - 31_000, game.now - 5_000]])
    assert elapsed(game) == 9_000


@pytest.mark.parametrize("outages", [3, "ab", [None], [[1]], [["a", "b"]], [[True, 2.5]]])
def test_what_is_no_outage_changes_nothing(game, outages):
    game.act("open", outages=outages)
    assert elapsed(game) == 10_000


@pytest.mark.parametrize("kind", solo.EXPECTED)
def test_what_a_browser_draws_ahead_is_what_the_rules_then_say(game, kind):
    expected = solo.EXPECTED[kind]
    if kind == "resume":
        game.act("pause")
    before = game.view
    assert all(before[field] for field in expected["needs"])
    game.act(kind)
    assert expected["view"].items() <= game.view.items()
    assert game.view["round"] == before["round"] + expected["deals"]
