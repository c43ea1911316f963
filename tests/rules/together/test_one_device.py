import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.text import THEME_TOO_LONG
from matchflip_app.rules.games import one_device
from matchflip_app.rules.games.one_device import LONG_NAME, THINK_MS, TOO_FEW
from tests.support.solo import Solo
from tests.support.views import symbols

KINDS = ["person", "easy", "medium", "hard"]


def start(*kinds, seed="seed", step=one_device.step, made=None, ask=False, **form):
    game = Solo(seed, step)
    seats = {f"seat{number}": kind for number, kind in enumerate(kinds, 1)}
    game.act("start", form=seats | form, made=made, ask=ask)
    return game


def column(game, key):
    return [seat[key] for seat in game.view["seats"]]


def let_the_computer_play(game):
    turned = []
    while game.wake:
        game.wait(game.wake - game.now)
        turned += [place for place in game.places("u") if place not in turned[-2:]]
    return turned


def deck(game):
    return game.saved["table"]["round"]["deck"]


def twins(game, pair):
    return [place for place, other in enumerate(deck(game)) if other == pair]


def test_people_take_turns_with_no_clock_and_a_rematch_moves_the_first_turn_on():
    game = start("person", "", "person", name1=" Ada ", name2="Nobody")
    assert column(game, "name") == ["Ada", "Player 3"]
    game.move(*twins(game, 0))
    game.move(twins(game, 1)[0], twins(game, 2)[0])
    game.wait(3_600_000)
    game.act("deal")
    assert (column(game, "turn"), column(game, "pairs"), game.wake) == ([False, True], [1, 0], None)
    for pair in range(1, 8):
        game.move(*twins(game, pair))
    assert column(game, "winner") == [False, True]
    game.act("deal")
    assert (column(game, "turn"), column(game, "pairs")) == ([False, True], [0, 0])


def test_a_tap_on_the_computers_turn_does_nothing():
    game = start("hard", "person")
    game.tap(0)
    assert (game.places("u"), game.view["turnable"], game.wake) == ([], 0, game.now + THINK_MS)


def test_the_computer_plays_on_when_the_clock_is_set_back():
    game = start("hard", "person")
    game.wait(-3_600_000)
    assert len(game.places("u")) == 1


def test_the_computer_cannot_tell_cards_apart_that_it_has_not_been_shown():
    for seed in range(40):
        fair, rigged = (start("hard", "person", seed=str(seed)) for _ in range(2))
        fair.wait(THINK_MS)
        rigged.wait(THINK_MS)
        hidden = rigged.places("d")
        for place, pair in zip(hidden, [deck(rigged)[p] for p in reversed(hidden)], strict=True):
            deck(rigged)[place] = pair
        fair.wait(THINK_MS)
        rigged.wait(THINK_MS)
        assert fair.places("u") == rigged.places("u")


def test_the_computer_takes_a_pair_that_others_have_shown():
    game = start("person", "person", "hard")
    for index in range(2):
        game.move(twins(game, 0)[index], twins(game, 1 + index)[0])
    assert sorted(let_the_computer_play(game)[:2]) == twins(game, 0)


@pytest.mark.parametrize(("better", "worse"), [("hard", "medium"), ("medium", "easy")])
def test_each_level_mostly_beats_the_one_below(better, worse):
    wins = losses = 0
    for seed in range(200):
        levels = [better, worse] if seed % 2 else [worse, better]
        game = start(*levels, seed=str(seed))
        let_the_computer_play(game)
        pairs = dict(zip(levels, column(game, "pairs"), strict=True))
        wins += pairs[better] > pairs[worse]
        losses += pairs[better] < pairs[worse]
    assert wins > 2 * losses


@pytest.mark.parametrize(
    ("kinds", "form", "problems"),
    [
        (["person"], {}, (TOO_FEW, "")),
        (["person", ["hard"], "cheat"], {}, (TOO_FEW, "")),
        (["person", "person"], {"name2": "x" * 21}, (LONG_NAME, "")),
        (["person", "easy"], {"theme": "x" * 81}, ("", THEME_TOO_LONG)),
    ],
)
def test_a_form_that_starts_no_game_says_why(kinds, form, problems):
    view = start(*kinds, **form).view
    assert (view["round"], view["seat_problem"], view["theme_problem"]) == (0, *problems)


def test_a_game_is_played_on_a_themes_board_or_on_a_sound_one_from_a_model():
    form = {"theme": "ocean", "difficulty": "expert"}
    made = make_board("ocean", "expert", "seed") | {"name": "Deep Blue", "model": "some/model"}
    look = start("person", "easy", made=made, **form).view["look"]
    assert (look["name"], look["model"], look["columns"]) == ("Deep Blue", "some/model", 6)

    view = start("person", "easy", made=made | {"pairs": made["pairs"][1:]}, **form).view
    assert (view["look"]["model"], len(symbols(view))) == ("", 36)


def test_only_a_theme_waits_for_a_model_and_the_wait_can_be_cancelled():
    assert start("person", "easy", ask=True, theme=" ").view["look"]["name"] == "Classic"
    game = start("person", "easy", ask=True, theme="ocean")
    game.act("open")
    assert (game.view["round"], game.view["order"]["theme"]) == (0, "ocean")
    game.act("leave")
    assert game.view["order"] is None


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(KINDS), min_size=2, max_size=4),
    st.lists(st.tuples(st.integers(-1, 16), st.sampled_from([0, 0, 380, 700, 850])), min_size=30),
)
def test_no_order_of_taps_sticks_miscounts_or_teaches_the_computer_a_hidden_card(kinds, script):
    game, shown = start(*kinds), {}
    for place, delay in script:
        for action in (lambda: game.wait(delay), lambda: game.tap(place)):  # noqa: B023
            action()
            shown |= {p: symbol for p, symbol in enumerate(symbols(game.view)) if symbol}
        assert sum(column(game, "pairs")) == game.view["matches"]
        assert game.view["turnable"] or game.view["over"] or game.wake > game.now
        for seat in game.saved["seats"]:
            assert all(shown.get(p) == known for p, known in enumerate(seat["memory"]) if known)


@pytest.mark.parametrize("seed", range(4))
def test_cpython_and_micropython_give_identical_steps(micropython, seed):
    def step(*arguments):
        return micropython.agrees("games.one_device.step", *arguments)

    chance = random.Random(seed)
    form = {"theme": "Océan 🐙", "difficulty": "easy"} if seed % 2 else {}
    game = start("person", *KINDS[seed:][:3], seed=f"é{seed}", step=step, name1="مريم 🦊", **form)
    while not game.view["over"]:
        game.tap(chance.choice([*game.places("d"), -1, True]))
        game.wait(chance.choice([380, 700, 850]))
    game.act("deal")
    game.act("leave")
    assert game.view["round"] == 0
