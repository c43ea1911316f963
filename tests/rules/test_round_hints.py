import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.rules.boards.board import DIFFICULTIES
from matchflip_app.rules.boards.packs import PACK_KEYS, is_in_voice, pack_board
from matchflip_app.rules.chance import Chance
from matchflip_app.rules.pairs import Round
from matchflip_app.rules.round_hints import Hints
from matchflip_app.rules.score import score
from tests.support.themed import Themed
from tests.support.views import english, said, symbols

ACTIONS = st.lists(
    st.integers(0, 35)
    | st.sampled_from(
        ["hint", "wait", "wait", "pair", "miss", "peek", "restart", "pause", "resume"]
    ),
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
    columns, saved = game.view["columns"], game.saved
    seen = saved["seen"] + saved["up"]
    left = {
        pair["label"].lower(): game.twins(number)
        for number, pair in enumerate(game.board["pairs"])
        if game.twins(number)[0] not in saved["matched"]
    }
    rows = {int(row) for row in re.findall(r"\d+", hint.rpartition(" row")[2])}

    def rows_of(places):
        return {place // columns + 1 for place in places}

    if named := re.search(r"The “(.+)” card that you saw has its twin", hint):
        unseen = [place for place in left[named[1].lower()] if place not in seen]
        assert len(unseen) == 1
        assert rows == rows_of(unseen)
    elif named := re.search(r"You have seen the “(.+)” card and its twin", hint):
        assert set(left[named[1].lower()]) <= set(seen)
        assert rows == rows_of(left[named[1].lower()])
    else:
        count = re.search(r"(?:A pair is|(\d) pairs are) hiding in", hint)[1] or 1
        assert [rows_of(places) for places in left.values()].count(rows) >= int(count)


@given(st.sampled_from(DIFFICULTIES), st.text(max_size=3), ACTIONS, st.booleans())
def test_every_pointer_is_true(difficulty, seed, actions, relaxed):
    game = Themed(difficulty, seed, has_model=True)
    for action in ["hint", *actions]:
        play(game, action, relaxed)
        if any(effect["kind"] == "hint" for effect in game.effects):
            check_pointer(game, game.hint)


@given(ACTIONS)
def test_no_round_makes_more_than_two_calls_to_a_model(actions):
    game = Themed(has_model=True)
    calls = []
    for action in [*actions, *["hint"] * 12]:
        play(game, action, False)
        calls += [game.view["round"] for _ in range(2) if game.claim_line()]
    assert all(calls.count(number) <= 2 for number in calls)
    assert calls.count(game.view["round"]) == 2 or game.view["hints_left"]


def test_a_free_hint_comes_after_every_fourth_miss_and_at_no_other_time():
    game = Themed()
    hinted = []
    for first in range(6):
        for second in game.twins(first + 1):
            game.tap(game.twins(first)[0], second)
            hinted.append(game.effects[-1]["kind"] == "hint")
            game.wait(900)
    assert hinted == [False, False, False, True] * 3
    game.win()
    assert game.view["result"]["unranked"] == ""


def test_a_flawless_round_gets_no_hint():
    game = Themed()
    for pair in range(8):
        game.move(*game.twins(pair))
        assert (game.hint, game.view["hints_left"]) == ("", 6)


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
    line, label = game.board["hints"][0], game.board["pairs"][0]["label"]
    assert (
        game.hint == f"{line} The “{label}” card that you saw has its twin in row {twin // 4 + 1}."
    )


def test_a_hint_goes_when_its_pair_is_found():
    game = Themed()
    game.tap(game.twins(0)[0])
    game.act("hint")
    game.move(*game.twins(0))
    assert game.hint == ""


def test_no_line_is_used_twice_and_with_no_model_the_hints_then_end():
    game = Themed()
    for line in game.board["hints"]:
        game.act("hint")
        assert game.hint.startswith(line)
        assert game.claim_line() == ""
    game.act("hint")
    assert (game.view["hints_left"], game.saved["hints"]) == (0, 6)


def test_a_pack_s_lines_are_told_from_a_model_s_which_no_language_replaces():
    lines = [line for key in PACK_KEYS for line in pack_board(key, "tiny", "seed")["hints"]]
    assert all(map(is_in_voice, lines))
    assert not any(map(is_in_voice, ["Follow the bubbles.", "¡Sigue las burbujas!"]))


def test_past_the_pool_the_pointer_shows_at_once_and_a_models_line_joins_it():
    game = Themed(has_model=True)
    for _ in range(7):
        game.act("hint")
    pointer, ticket = game.hint, game.claim_line()
    assert re.match(r"(A pair is|\d pairs are) hiding", pointer)
    with game.hosted() as hosted:
        hosted.play.add_line(ticket, "Beep!")
    assert game.hint == f"Beep! {pointer}"


def test_a_models_line_for_an_earlier_hint_is_dropped():
    game = Themed(has_model=True)
    for _ in range(7):
        game.act("hint")
    ticket = game.claim_line()
    game.act("hint")
    with game.hosted() as hosted:
        hosted.play.add_line(ticket, "Beep!")
    assert "Beep" not in game.hint


def test_misses_never_call_a_model():
    game = Themed(has_model=True)
    game.miss(40)
    assert (game.view["hints_left"], game.claim_line()) == (8, "")


def pointer_of(game):
    return english(game.saved["themed"]["hints"]["latest"]["pointer"])


@given(st.text(max_size=3), st.integers(0, 3))
def test_no_paid_pointer_repeats_another(seed, misses):
    game, pointers = Themed(seed=seed, has_model=True), set()
    game.miss(misses)
    for _ in range(8):
        game.act("hint")
        pointers.add(pointer_of(game))
    assert len(pointers) == game.saved["hints"] == 8


def test_free_hints_do_not_use_up_the_button():
    game = Themed("expert")
    for pair in range(12):
        game.move(game.twins(pair)[0], game.twins(pair + 1)[0])
        game.move(game.twins(pair)[0], game.twins(pair + 1)[0])
    assert (game.saved["themed"]["hints"]["given"], game.view["hints_left"]) == (6, 6)
    for _ in range(6):
        game.act("hint")
        assert game.hint == pointer_of(game)
        assert game.claim_line() == ""
    assert (game.view["hints_left"], game.saved["hints"]) == (0, 6)


def told_of_every_pair(game):
    for pair in range(6):
        game.move(*game.twins(pair))
    game.act("hint")
    game.act("hint")


def at_the_last_pair(game):
    for pair in range(7):
        game.move(*game.twins(pair))


@pytest.mark.parametrize(
    ("prepare", "reason"),
    [
        (told_of_every_pair, "nothing new"),
        (at_the_last_pair, "nothing new"),
        (lambda game: game.act("peek", relaxed=True), "nothing new"),
        (lambda game: game.act("pause"), "until you resume"),
    ],
)
def test_a_hint_that_could_not_help_is_refused_and_costs_nothing(prepare, reason):
    game = Themed()
    prepare(game)
    before = game.saved
    game.act("hint")
    assert [effect["kind"] for effect in game.effects] == ["refused"]
    assert reason in said(game.effects)[0]
    assert game.saved == before


def test_a_pause_hides_the_hint_with_the_board():
    game = Themed()
    game.act("hint")
    hint = game.hint
    game.act("pause")
    assert game.hint == ""
    game.act("resume")
    assert game.hint == hint


@pytest.mark.parametrize("side", [0, 1])
def test_a_hint_names_the_face_that_was_seen_and_never_its_twin(side):
    pairs = [
        {
            "id": str(n),
            "faces": [{"text": name, "name": name} for name in (f"word {n}", f"mot {n}")],
        }
        for n in range(3)
    ]
    round_, hints = Round.deal(3, Chance("seed")), Hints(["Look."], has_model=False)
    place = round_.sides.index(side)
    round_.turn(place, 0)
    hints.ask(round_, pairs)
    name, row = pairs[round_.deck[place]]["faces"][side]["name"], round_.twin(place) // 2 + 1
    pointer = f"The “{name}” card that you saw has its twin in row {row}."
    assert english(hints.showing(round_)) == f"Look. {pointer}"
