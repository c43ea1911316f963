import json
import random
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.text import theme_refusal
from matchflip_app.rules.games import one_device
from matchflip_app.rules.games.one_device import THINK_MS
from tests.support.room import plain
from tests.support.solo import Solo
from tests.support.views import english, symbols

KINDS = ["person", "easy", "medium", "hard"]
TOO_FEW = "Choose at least two players."
LONG_NAME = "A name has at most 20 characters."


def start(*kinds, seed="seed", step=one_device.step, made=None, ask=False, **form):
    game = Solo(seed, step)
    seats = {f"seat{number}": kind for number, kind in enumerate(kinds, 1)}
    game.act("start", form=seats | form, made=made, ask=ask)
    return game


def column(game, key):
    return [plain(seat[key]) for seat in game.view["seats"]]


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
        (["person", "easy"], {"theme": "x" * 81}, ("", plain(theme_refusal("x" * 81)))),
    ],
)
def test_a_form_that_starts_no_game_says_why(kinds, form, problems):
    view = start(*kinds, **form).view
    assert view["round"] == 0
    assert (plain(view["seat_problem"]), plain(view["theme_problem"])) == problems


def test_a_game_is_played_on_a_themes_board_or_on_a_sound_one_from_a_model():
    form = {"theme": "ocean", "difficulty": "expert"}
    made = make_board("ocean", "expert", "seed") | {"name": "Deep Blue", "model": "some/model"}
    view = start("person", "easy", made=made, **form).view
    assert (english(view["look"]["name"]), view["look"]["model"], view["columns"]) == (
        "Deep Blue",
        "some/model",
        6,
    )

    view = start("person", "easy", made=made | {"pairs": made["pairs"][1:]}, **form).view
    assert (view["look"]["model"], len(symbols(view))) == ("", 36)


def test_only_a_theme_waits_for_a_model_and_the_wait_can_be_cancelled():
    assert plain(start("person", "easy", ask=True, theme=" ").view["look"]["name"]) == "Classic"
    game = start("person", "easy", ask=True, theme="ocean")
    game.act("open")
    assert (game.view["round"], game.view["order"]["theme"]) == (0, "ocean")
    game.act("leave")
    assert game.view["order"] is None


def miss(game, **details):
    game.tap(twins(game, 0)[0], twins(game, 1)[0], **details)


def test_a_relaxed_miss_stays_up_until_the_next_player_turns_a_card():
    game = start("person", "person")
    miss(game, relaxed=True)
    game.wait(60_000)
    assert (len(game.places("u")), game.wake) == (2, None)
    assert (plain(game.view["status"]), column(game, "turn")) == ("Player 2’s turn", [False, True])
    game.move(*twins(game, 2))
    assert (column(game, "pairs"), column(game, "turn")) == ([0, 1], [False, True])


def test_a_tap_on_a_held_card_only_puts_the_miss_down():
    game = start("person", "person")
    miss(game, relaxed=True)
    game.tap(game.places("u")[0], relaxed=True)
    assert (game.places("u"), column(game, "turn")) == ([], [False, True])


def test_with_relaxed_on_the_computer_waits_for_a_tap_and_its_own_miss_stays_up():
    for seed in range(10):
        game = start("person", "easy", seed=str(seed))
        miss(game, relaxed=True)
        assert (plain(game.view["status"]), game.wake) == ("Tap any card to go on", None)
        game.tap(game.places("d")[0], relaxed=True)
        assert (game.places("u"), column(game, "turn")) == ([], [False, True])
        let_the_computer_play(game)
        assert (len(game.places("u")), game.view["turnable"]) == (2, 2)
        place = game.places("d")[0]
        game.tap(place, relaxed=True)
        assert (game.places("u"), column(game, "turn")) == ([place], [True, False])


def test_turning_relaxed_off_lets_a_held_game_go_on():
    game = start("person", "easy")
    miss(game, relaxed=True)
    game.act("wake", relaxed=False)
    assert (game.places("u"), game.wake) == ([], game.now + THINK_MS)


def test_leaving_keeps_each_seat_and_name_for_the_next_game():
    game = start("", "person", "hard", "person", name2="Ada")
    game.act("leave")
    game.act("open")
    choices = [(choice["kind"], choice["name"]) for choice in game.view["choices"]]
    assert choices == [("", ""), ("person", "Ada"), ("hard", ""), ("person", "")]


@pytest.mark.parametrize("hidden", ["Bo", "x" * 21])
def test_a_seat_changed_to_the_computer_drops_its_name(hidden):
    assert column(start("person", "easy", name2=hidden), "name") == ["Player 1", "Computer"]


def test_two_sams_are_told_apart():
    game = start("person", "person", name1="Sam", name2="sam")
    miss(game)
    game.wait(850)
    assert (column(game, "namesake"), plain(game.view["status"])) == ([1, 2], "sam (2)’s turn")


def test_a_stored_game_holds_no_english():
    stored = json.dumps(start("person", "easy", "hard").saved)
    assert [word for word in ("Player", "Computer", "Classic", "Cherries") if word in stored] == []


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(KINDS), min_size=2, max_size=4),
    st.lists(
        st.tuples(st.integers(-1, 16), st.sampled_from([0, 0, 380, 700, 850]), st.booleans()),
        min_size=30,
    ),
)
def test_no_order_of_taps_sticks_miscounts_or_teaches_the_computer_a_hidden_card(kinds, script):
    game, shown = start(*kinds), {}
    for place, delay, relaxed in script:
        for action in (partial(game.wait, delay), partial(game.tap, place, relaxed=relaxed)):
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
        game.tap(chance.choice([*game.places("d"), -1, True]), relaxed=chance.random() < 0.3)
        game.wait(chance.choice([380, 700, 850]))
    game.act("deal")
    game.act("leave")
    assert game.view["round"] == 0


def test_a_changed_seat_keeps_the_typed_names_and_closes_any_gap():
    game = Solo("seed", one_device.step)
    form = {"seat1": "person", "name1": "Ada", "seat2": "easy", "seat3": "person", "name3": "Bo"}
    game.act("seat", row=1, sitter="", form=form)
    seats = [(seat["kind"], seat["name"]) for seat in game.saved["choices"]]
    assert seats == [("person", "Ada"), ("person", "Bo"), ("", ""), ("", "")]
    game.act("seat", row=3, sitter="hard", form=form)
    assert [seat["kind"] for seat in game.saved["choices"]] == ["person", "easy", "person", "hard"]
    game.act("seat", row=0, sitter=["hard"], form=None)
    assert {seat["kind"] for seat in game.saved["choices"]} == {""}
