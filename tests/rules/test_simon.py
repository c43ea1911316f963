from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.rules.games import simon
from tests.support.simon import Simon, other_than
from tests.support.views import english, said

GAPS = [625, 600, 575, 550, 525, 500, 475, 450, 425, 400, 375, 350, 325] + [300] * 17
LITS = [385, 370, 355, 340, 325, 310, 295, 280, 265, 250, 235, 220, 205, 190, 175, 160] + [150] * 14


@pytest.fixture
def game():
    game = Simon()
    game.act("start")
    return game


def test_the_page_opens_idle_and_a_start_plays_one_pad():
    game = Simon()
    assert (game.view["phase"], game.view["level"], game.pads) == ("idle", 0, [])
    game.act("start")
    assert (game.view["phase"], game.view["level"], len(game.pads)) == ("watch", 1, 1)


def test_levels_1_to_30_add_one_pad_each_and_speed_up_by_the_formulas(game):
    before = []
    for level, gap, lit in zip(range(1, 31), GAPS, LITS, strict=True):
        playback = game.view["playback"]
        assert (game.view["level"], playback["gap"], playback["lit"]) == (level, gap, lit)
        assert playback["calm_gap"] == (gap if level <= 12 else 350)
        assert playback["pads"][:-1] == before
        before = playback["pads"]
        game.complete(1)


def test_every_pad_is_as_likely_as_another():
    firsts = Counter()
    for seed in range(2000):
        game = Simon(str(seed))
        game.act("start")
        firsts[game.pads[0]] += 1
    assert all(430 < firsts[pad] < 570 for pad in simon.PADS)


def test_the_next_level_follows_a_second_after_the_last_right_press(game):
    game.watch()
    assert game.view["phase"] == "turn"
    game.act("press", pads=game.pads)
    assert (game.view["phase"], game.view["record"], game.wake) == ("correct", 1, game.now + 1000)
    game.wait(999)
    assert game.view["phase"] == "correct"
    game.wait(1)
    assert (game.view["phase"], game.view["level"], game.wake) == ("watch", 2, None)


def test_one_wrong_press_ends_the_game_with_the_levels_completed_as_its_score(game):
    game.complete(3)
    game.watch()
    game.act("press", pads=game.pads[:1])
    assert (game.view["phase"], game.view["pressed"], game.view["result"]) == ("turn", 1, None)
    game.act("press", pads=[game.pads[0], other_than(game.pads[1])])
    assert game.view["phase"] == "over"
    assert game.view["result"] == {
        "id": game.saved["id"],
        "score": 3,
        "relaxed": False,
        "unranked": "",
    }
    assert said(game.effects)[-1] == f"Game over: it was {game.pads[1]}. Your score is 3."


def test_no_press_counts_sooner_than_the_playback_can_have_ended(game):
    game.complete(2)
    game.wait(2 * 575 + 355 - 1)
    game.act("watched")
    game.act("press", pads=game.pads)
    game.act("press", pads=[other_than(game.pads[0])])
    assert (game.view["phase"], game.view["pressed"]) == ("watch", 0)
    game.wait(1)
    game.act("press", pads=game.pads)
    assert game.view["phase"] == "correct"


def test_a_playback_that_nobody_watched_is_still_to_be_played(game):
    game.wait(60_000)
    game.act("open")
    assert game.view["phase"] == "watch"


def test_presses_that_arrive_twice_late_or_not_at_all_count_once_each(game):
    game.complete(4)
    game.watch()
    for count, pressed in [(1, 1), (1, 1), (3, 3), (2, 3), (5, 5)]:
        game.act("press", pads=game.pads[:count])
        assert game.view["pressed"] == pressed
    assert game.view["phase"] == "correct"


def test_a_late_press_cannot_answer_the_next_level(game):
    game.complete(1)
    game.watch()
    game.act("press", pads=[other_than(game.pads[0])], playback=1)
    assert (game.view["phase"], game.view["pressed"]) == ("turn", 0)


def test_a_second_start_does_not_begin_another_game(game):
    before = game.saved
    game.wait(200)
    game.act("start", round=0)
    assert game.saved == before


def test_a_new_game_starts_afresh(game):
    game.act("unrank")
    game.complete(2)
    game.lose()
    first = game.view["result"]
    game.act("start")
    game.lose()
    assert (first["score"], first["unranked"]) == (2, "copied")
    assert (game.view["result"]["score"], game.view["result"]["unranked"]) == (0, "")
    assert game.view["result"]["id"] != first["id"]


def test_relaxed_gives_a_sentence_that_can_be_repeated_and_no_best_or_ranking():
    game = Simon()
    game.act("start", relaxed=True)
    game.complete(1)
    sentence = "Simon says {}, {}.".format(*game.pads)
    game.watch()
    game.act("press", pads=game.pads[:1])
    game.act("repeat", relaxed=True)
    assert (game.view["phase"], game.view["pressed"], game.view["record"]) == ("watch", 0, 0)
    assert english(game.view["sentence"]) == sentence
    assert said(game.effects) == [f"Level 2. {sentence}"]
    game.lose()
    assert (game.view["result"]["relaxed"], game.view["result"]["unranked"]) == (True, "relaxed")


def test_a_timed_game_has_no_sentence_and_no_repeat(game):
    game.watch()
    game.act("repeat")
    assert (game.view["phase"], game.view["sentence"]) == ("turn", "")


def test_relaxed_or_a_second_tab_after_a_game_leaves_its_result_alone(game):
    game.lose()
    game.act("unrank", relaxed=True)
    assert game.view["result"]["unranked"] == ""


def test_a_clock_that_was_set_back_does_not_stall_the_game(game):
    game.now -= 3_600_000
    game.act("press", pads=game.pads)
    game.wait(-3_600_000)
    assert game.view["level"] == 2


@pytest.mark.parametrize("saved", [None, 7, {}, {"version": 1}, {"version": 2}])
def test_a_press_with_no_game_leaves_the_page_idle(saved):
    press = {"type": "press", "round": 0, "playback": 0, "pads": ["red"]}
    assert simon.step(saved, press, 0, "seed")["view"]["phase"] == "idle"


@pytest.mark.parametrize("pads", [None, "red", 0, [0], [None], [["red"]], [{}], ["blue"], {"a": 1}])
def test_a_press_of_no_pad_changes_nothing(game, pads):
    game.watch()
    before = game.saved
    game.act("press", pads=pads)
    assert game.saved == before


scripts = st.lists(
    st.tuples(
        st.sampled_from(["start", "watched", "right", "right", "wrong", "repeat", "open", "wake"]),
        st.sampled_from([0, 384, 385, 1000, 5000]),
    ),
    min_size=20,
    max_size=60,
)


@given(scripts, st.booleans())
def test_no_order_of_inputs_scores_faster_than_the_playbacks_on_either_python(
    micropython, script, relaxed
):
    game = Simon(step=lambda *arguments: micropython.agrees("games.simon.step", *arguments))
    began = game.now
    for kind, pause in script:
        game.now += pause
        pads = game.pads if kind == "right" else [other_than(pad) for pad in game.pads]
        game.act("press" if kind in ("right", "wrong") else kind, pads=pads, relaxed=relaxed)
        score = game.saved["score"]
        assert game.now - began >= sum(simon.playback_ms(n) for n in range(1, score + 1))
        assert (game.wake is not None) == (game.view["phase"] == "correct")
