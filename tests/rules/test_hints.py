import re

from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.rules.boards.board import DIFFICULTIES
from matchflip_app.rules.score import score
from tests.support.themed import Themed
from tests.support.views import symbols

ACTIONS = st.lists(
    st.integers(0, 35)
    | st.sampled_from(["hint", "wait", "wait", "pair", "miss", "peek", "restart"]),
    min_size=15,
    max_size=70,
)


def play(game, action, relaxed):
    down = game.places("d")
    if action == "wait":
        game.wait(900)
    elif action in ("pair", "miss") and down:
        game.tap(*(game.twins(game.saved["deck"][down[0]]) if action == "pair" else down[:2]))
    elif isinstance(action, int):
        game.tap(action % len(symbols(game.view)), relaxed=relaxed)
    else:
        game.act(action)


def check_pointer(game, hint):
    """Read the hint as a player would, and hold it against the deck."""
    columns, saved = game.view["look"]["columns"], game.saved
    seen = saved["seen"] + saved["up"]
    left = {
        pair["label"].lower(): game.twins(number)
        for number, pair in enumerate(game.board["pairs"])
        if game.twins(number)[0] not in saved["matched"]
    }
    rows = {int(row) for row in re.findall(r"\d+", hint.rpartition(" row")[2])}

    def rows_of(places):
        return {place // columns + 1 for place in places}

    if named := re.search(r"The ([^.!?]+) that you saw has its twin", hint):
        unseen = [place for place in left[named[1].lower()] if place not in seen]
        assert len(unseen) == 1
        assert rows == rows_of(unseen)
    elif named := re.search(r"You have seen both (.+) cards", hint):
        assert set(left[named[1].lower()]) <= set(seen)
        assert rows == rows_of(left[named[1].lower()])
    else:
        assert "A pair is hiding in" in hint
        assert rows in [rows_of(places) for places in left.values()]


@given(st.sampled_from(DIFFICULTIES), st.text(max_size=3), ACTIONS, st.booleans())
def test_every_pointer_is_true(difficulty, seed, actions, relaxed):
    game = Themed(difficulty, seed, has_model=True)
    for action in ["hint", *actions]:
        play(game, action, relaxed)
        if any(effect["kind"] == "hint" for effect in game.effects):
            check_pointer(game, game.view["hint"])


@given(ACTIONS)
def test_no_round_makes_more_than_two_calls_to_a_model(actions):
    game = Themed(has_model=True)
    calls = []
    for action in [*actions, *["hint"] * 12]:
        play(game, action, False)
        calls += [game.view["round"] for _ in range(2) if game.claim_line()]
    assert all(calls.count(number) <= 2 for number in calls)
    assert calls.count(game.view["round"]) == 2 or game.view["matches"] >= 7


def test_a_free_hint_comes_after_every_fourth_miss_and_at_no_other_time():
    game = Themed()
    left = [game.view["hints_left"]]
    assert game.view["hint"] == ""
    for _ in range(12):
        game.miss()
        left.append(game.view["hints_left"])
    assert left == [6] * 4 + [5] * 4 + [4] * 4 + [3]
    game.win()
    assert game.view["result"]["unranked"] == ""


def test_a_flawless_round_gets_no_hint():
    game = Themed()
    for pair in range(8):
        game.move(*game.twins(pair))
        assert (game.view["hint"], game.view["hints_left"]) == ("", 6)


def test_an_asked_hint_costs_points_and_the_ranking():
    game = Themed()
    game.act("hint")
    game.win()
    result = game.view["result"]
    assert result["score"] == score(8, 8, result["seconds"], 1)
    assert result["unranked"] == "hint"


def test_a_hint_points_from_the_card_that_is_up():
    game = Themed()
    first, twin = game.twins(0)
    game.tap(first)
    game.act("hint")
    line, label = game.board["hints"][0], game.board["pairs"][0]["label"].lower()
    assert (
        game.view["hint"] == f"{line} The {label} that you saw has its twin in row {twin // 4 + 1}."
    )


def test_a_hint_goes_when_its_pair_is_found():
    game = Themed()
    game.tap(game.twins(0)[0])
    game.act("hint")
    game.move(*game.twins(0))
    assert game.view["hint"] == ""


def test_no_line_is_used_twice_and_with_no_model_the_hints_then_end():
    game = Themed()
    for line in game.board["hints"]:
        game.act("hint")
        assert game.view["hint"].startswith(line)
        assert game.claim_line() == ""
    game.act("hint")
    assert (game.view["hints_left"], game.saved["hints"]) == (0, 6)


def test_past_the_pool_the_pointer_shows_at_once_and_a_models_line_joins_it():
    game = Themed(has_model=True)
    for _ in range(7):
        game.act("hint")
    pointer, ticket = game.view["hint"], game.claim_line()
    assert pointer.startswith("A pair is hiding")
    with game.hosted() as hosted:
        hosted.play.add_line(ticket, "Beep!")
    assert game.view["hint"] == f"Beep! {pointer}"


def test_a_models_line_for_an_earlier_hint_is_dropped():
    game = Themed(has_model=True)
    for _ in range(7):
        game.act("hint")
    ticket = game.claim_line()
    game.act("hint")
    with game.hosted() as hosted:
        hosted.play.add_line(ticket, "Beep!")
    assert "Beep" not in game.view["hint"]


def test_misses_never_call_a_model():
    game = Themed(has_model=True)
    game.miss(40)
    assert (game.view["hints_left"], game.claim_line()) == (2, "")
