"""The schedule, and a sitting."""

import random
from datetime import UTC, datetime, timedelta

import fsrs
import pytest

from matchflip_app.rules.decks.schedule import memory_in, reviewed
from tests.support.deck_visit import DAY, DeckVisit
from tests.support.decks import words

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize("python", ["CPython", "MicroPython"])
def test_the_schedule_agrees_with_py_fsrs_on_a_thousand_histories(python, micropython):
    # A sitting does the work of py-fsrs's learning steps.
    scheduler = fsrs.Scheduler(enable_fuzzing=False, learning_steps=(), relearning_steps=())

    def review(*arguments):
        if python == "CPython":
            return reviewed(*arguments)
        return micropython.call("decks.schedule.reviewed", *arguments)

    for seed in range(1000):
        chance, card, memory, day = random.Random(seed), fsrs.Card(card_id=1), None, DAY
        skill = chance.choice([0.3, 0.8, 0.95])
        for _ in range(chance.randint(1, 10)):
            is_right = chance.random() < skill
            rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
            card, _ = scheduler.review_card(card, rating, EPOCH + timedelta(day))
            memory = review(memory, is_right, day)
            assert memory["due"] == (card.due - EPOCH).days, seed
            assert memory["stability"] == pytest.approx(card.stability, rel=1e-7), seed
            assert memory["difficulty"] == pytest.approx(card.difficulty, rel=1e-7), seed
            assert memory_in(memory)
            due = memory["due"]
            day = chance.choice([due, due, due + chance.randrange(60), chance.randint(day, due)])


@pytest.mark.parametrize("damage", [{"stability": 0}, {"difficulty": "hard"}, {"version": 2}])
def test_a_history_that_a_file_has_damaged_counts_as_none(damage):
    assert memory_in(reviewed(None, True, DAY) | damage) is None


def flat(boards):
    return [pair for board in boards for pair in board]


def next_sitting(game, days):
    game.day += days
    game.bring("practice")


def test_a_day_has_ten_new_pairs_in_the_decks_order_and_more_when_asked():
    game = DeckVisit(words(24), "practice")
    assert game.view["sitting"]["left"] == 10
    assert flat(game.practise()) == list(game.records)[:10]
    assert game.view["sitting"] == {
        "left": 0,
        "right": 10,
        "wrong": 0,
        "next_in": 2,
        "has_new": True,
    }
    assert [effect["kind"] for effect in game.effects] == ["win"]
    next_sitting(game, 0)
    assert game.view["ended"]
    assert not game.effects
    game.act("more")
    assert flat(game.practise()) == list(game.records)[10:20]
    next_sitting(game, 1)
    assert flat(game.practise()) == list(game.records)[20:]
    assert not game.view["sitting"]["has_new"]


@pytest.mark.parametrize(("count", "spares"), [(2, 1), (3, 2), (4, 2), (5, 2), (30, 2)])
def test_each_board_has_two_spare_answers_if_the_deck_has_them(count, spares):
    game, asked = DeckVisit(words(count), "practice"), []
    while not game.view["ended"]:
        assert len(game.view["faces"]) == 2 * len(game.asked) + spares
        asked += game.win()
    assert len(asked) == min(count, 10)


def test_a_missed_pair_comes_back_until_it_is_right_and_only_its_first_try_is_graded():
    game = DeckVisit(words(8), "practice")
    assert "0001" in game.win(wrong=["0001"])
    assert "0001" in game.win(wrong=["0001"])
    assert flat(game.practise()).count("0001") == 1
    assert game.records["0001"]["memory"] == reviewed(None, False, DAY)
    assert game.records["0002"]["memory"] == reviewed(None, True, DAY)
    assert (game.view["sitting"]["right"], game.view["sitting"]["wrong"]) == (7, 1)


def test_a_try_is_graded_at_once_and_a_wrong_one_counts_against_both_of_its_pairs():
    game = DeckVisit(words(8), "practice")
    game.tap(game.twins(0)[0], game.twins(1)[1])
    missed = {pair: r["memory"]["missed"] for pair, r in game.records.items() if "memory" in r}
    assert missed == {"0000": 1, "0001": 1}
    assert game.view["sitting"]["left"] == 8


def test_what_was_missed_comes_before_what_is_longer_overdue_and_both_before_new_pairs():
    game = DeckVisit(words(12), "practice")
    for pair, record in list(game.records.items())[2:]:
        record["memory"] = reviewed(None, pair != "0007", DAY - (1 if pair == "0007" else 9))
    next_sitting(game, 1)
    order = flat(game.practise())
    assert (order[0], order[-2:]) == ("0007", ["0000", "0001"])


def test_a_pair_is_known_after_two_right_tries_and_no_longer_once_it_is_missed():
    game, stages = DeckVisit(words(3), "practice"), []
    for wrong in ([], [], ["0000"]):
        game.practise(wrong)
        stages.append(game.records["0000"]["memory"]["stage"])
        next_sitting(game, game.view["sitting"]["next_in"])
    assert stages == ["learning", "known", "learning"]
