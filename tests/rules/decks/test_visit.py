"""Play and Match, one board after another."""

import random

import pytest

from matchflip_app.rules.decks.visit_view import DeckView
from tests.support.deck_visit import DeckVisit
from tests.support.decks import words
from tests.support.views import english
from tests.test_views import fits


def boards_of(game, count):
    for _ in range(count):
        yield game.win()
        game.act("next")


@pytest.mark.parametrize("way", ["play", "match"])
@pytest.mark.parametrize("count", [13, 24, 100])
def test_every_pair_comes_up_before_any_comes_again_lap_after_lap(way, count):
    game = DeckVisit(words(count), way)
    times = dict.fromkeys(game.records, 0)
    for board in boards_of(game, count // 2):
        assert len(board) == 6
        times |= {pair: times[pair] + 1 for pair in board}
        assert max(times.values()) - min(times.values()) <= 1
    assert min(times.values()) >= 2


def test_a_deck_with_few_answers_repeats_a_pair_only_to_fill_a_board():
    game, seen = DeckVisit([(f"q{at}", f"a{at % 34}") for at in range(340)], "match"), set()
    for board in boards_of(game, 70):
        answers_left = {int(pair) % 34 for pair in game.records.keys() - seen - set(board)}
        assert not seen & set(board) or len(answers_left) <= 1
        seen |= set(board)
    assert len(seen) == 340


def test_a_pair_that_is_added_late_comes_next_and_then_waits_its_turn():
    game = DeckVisit(words(24), "match")
    list(boards_of(game, 20))
    game.records["late"] = {"id": "late", "sides": [{"text": "a"}, {"text": "b"}], "turn": 0.5}
    game.bring("match", edition=2)
    assert ["late" in board for board in boards_of(game, 3)] == [True, False, False]


def test_a_board_reads_one_part_of_a_deck_however_long():
    assert DeckVisit(words(5000), "play").parts_read == 1


def test_the_one_pair_with_another_answer_is_found_at_the_far_end():
    game = DeckVisit([(f"q{at}", "yes") for at in range(300)], "play")
    assert "share the same cards" in english(game.view["problem"])
    game.records["last"] = {"id": "last", "sides": [{"text": "q"}, {"text": "no"}], "turn": 0.99999}
    game.bring("play", edition=2)
    assert (len(game.asked), "last" in game.asked) == (2, True)


@pytest.mark.parametrize("way", ["play", "match", "practice"])
def test_one_pair_is_too_few(way):
    assert "at least two pairs" in english(DeckVisit(words(1), way).view["problem"])


def test_a_short_deck_is_one_board_until_the_player_chooses_a_size():
    game = DeckVisit([(str(at), chr(65 + at)) for at in range(9)], "play")
    assert (len(game.asked), game.view["is_whole"]) == (9, True)
    for wrong in (1, 19, True, "4", None):
        game.act("resize", size=wrong)
    assert len(game.asked) == 9
    game.act("resize", size=4)
    assert (len(game.asked), game.view["is_whole"], game.kept) == (4, False, {"board_size": 4})


def test_a_restart_keeps_the_pairs_and_leaving_a_board_unplayed_skips_none():
    game = DeckVisit(words(24), "play")
    asked = game.asked
    game.act("restart")
    assert (game.asked, game.view["round"]) == (asked, 2)
    game.bring("match")
    assert game.asked == asked


def test_coming_back_finds_a_round_under_way_but_only_a_reload_finds_its_result():
    game = DeckVisit(words(24), "play")
    game.move(*game.twins(0))
    game.bring("play")
    assert game.view["matches"] == 1
    asked = game.win()
    game.bring("play", reloaded=True)
    assert game.view["result"]
    game.bring("play")
    assert not game.view["result"]
    assert not set(asked) & set(game.asked)


def test_a_miss_on_long_text_stays_up_until_the_next_tap_and_costs_no_best():
    game = DeckVisit([(f"q{at}", f"{at} takes more than a glance to read") for at in "ab"], "play")
    game.tap(*game.strangers())
    game.wait(5000)
    assert game.view["held"]
    assert len(game.places("u")) == 2
    game.tap(game.places("d")[0])
    assert len(game.places("u")) == 1
    assert not game.dealt["relaxed"]


def test_match_keeps_the_best_time_with_its_penalties():
    game = DeckVisit(words(24), "match")
    game.win(wrong=game.asked[:1])
    first = game.view["match_result"]
    assert (first["time"], first["misses"], first["is_best"]) == (35, 1, False)
    game.act("next")
    game.win()
    assert (game.view["match_result"]["is_best"], game.kept) == (True, {"match_bests": {"6": 2500}})


@pytest.mark.parametrize("way", ["play", "match"])
def test_only_practice_grades(way):
    game = DeckVisit(words(6), way)
    game.win(wrong=game.asked[:1])
    assert not any("memory" in record for record in game.records.values())


@pytest.mark.parametrize("way", ["play", "match", "practice"])
def test_random_play_keeps_to_the_view_and_is_the_same_on_both_pythons(way, micropython):
    def step(*arguments):
        return micropython.agrees("games.deck.step", *arguments)

    chance = random.Random(way)
    game = DeckVisit([*words(9), ("Ёж", "ёж "), ("ねこ", {"emoji": "🐱"})], way, step)
    kinds = ["turn"] * 12 + ["peek", "pause", "resume", "resume", "next", "restart", "resize"]
    for turn in range(70):
        junk = chance.choice([None, -1, True, "3", [], 3, 4])
        game.act(chance.choice([*kinds, "more", "deal", "bring"]), place=junk, size=junk, part=junk)
        game.tap(chance.randrange(12))
        game.wait(chance.choice([0, 900]))
        if turn % 20 == 19 and game.dealt:
            game.act("resume")
            game.win()
        assert fits(game.view, DeckView), game.view
