from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.theme_fit import fit
from matchflip_app.rules.boards import checks, route_table
from matchflip_app.rules.boards.board import PAIR_COUNTS, SIZES, board_name
from matchflip_app.rules.boards.built_in import complete_board, make_board
from matchflip_app.rules.boards.english import LISTED_WORDS
from matchflip_app.rules.boards.packs import BY_KEY, PACK_KEYS, pack_board
from matchflip_app.rules.boards.text import theme_refusal
from matchflip_app.rules.boards.topics import topics_of
from tests.support.views import english

THEMES = (
    st.text(min_size=1, max_size=80)
    | st.lists(st.sampled_from(sorted(LISTED_WORDS)), min_size=1, max_size=5).map(" ".join)
).filter(lambda theme: not theme_refusal(theme))


def emoji_of(board):
    return {pair["emoji"] for pair in board["pairs"]}


def packs_of(theme):
    return [topic.pack.key for topic in topics_of(theme)]


@pytest.mark.parametrize("difficulty", ["easy", "expert"])
def test_every_pack_makes_a_whole_board(difficulty):
    for key in PACK_KEYS:
        board = pack_board(key, difficulty, "seed")
        assert checks.check_board(board), key
        assert len(board["pairs"]) == PAIR_COUNTS[difficulty]


def test_a_pack_holds_a_hard_board_of_allowed_emoji_with_no_two_alike():
    for key, pack in BY_KEY.items():
        pairs = checks.check_pairs([{"emoji": emoji} for emoji in pack.emoji], 100)
        assert len(pairs) == len(pack.emoji) >= PAIR_COUNTS["hard"], key
        assert set(pack.relatives) <= set(PACK_KEYS) - {key}


def test_every_word_that_a_pack_lists_leads_to_that_pack_or_to_a_subject():
    for key, pack in BY_KEY.items():
        for word in pack.words:
            [topic] = topics_of(word.replace("_", " "))
            assert topic.subject or topic.pack.key == key, word


def test_every_route_leads_to_a_pack():
    lines = (route_table.SURE + route_table.LOOSE).splitlines()
    assert {line.split()[0] for line in lines if line} <= set(PACK_KEYS)


@given(THEMES, st.sampled_from(SIZES), st.text(max_size=4))
def test_any_theme_gives_a_whole_board(theme, difficulty, seed):
    board = make_board(theme, difficulty, seed)
    assert checks.check_board(board)
    assert len(emoji_of(board)) == PAIR_COUNTS[difficulty]


def test_expert_boards_fill_for_every_measured_theme():
    for theme in fit.rows("held_out") + fit.rows("tuning"):
        board = checks.check_board(make_board(theme, "expert", theme))
        assert len(emoji_of(board)) == 18


def test_on_average_seven_of_eight_emoji_fit_the_held_out_themes():
    counts = fit.fits()
    assert len(counts) == 60
    assert mean(counts.values()) >= 7


@pytest.mark.parametrize(("name", "least"), [("strangers", 6.6), ("second_strangers", 7)])
def test_strangers_themes_fit_as_well_as_was_measured(name, least):
    assert mean(fit.fits(name).values()) >= least


def test_a_compound_theme_mixes_its_parts():
    board = make_board("haunted bakery on the moon", "medium", "seed")
    assert board["name"] == "Haunted bakery on the moon"
    assert emoji_of(board) >= {"👻", "🥐", "🌙"}


@pytest.mark.parametrize(
    ("theme", "emoji"), [("owls", "🦉"), ("hot dogs", "🌭"), ("🦩", "🦩"), ("👩‍🚀", "👩‍🚀")]
)
def test_what_a_theme_names_is_on_even_the_smallest_board(theme, emoji):
    for seed in "abcde":
        assert emoji in emoji_of(make_board(theme, "easy", seed))


@pytest.mark.parametrize(
    ("theme", "packs"),
    [
        ("  ROBOTS at the Séaside ", ["robots", "beach"]),
        ("velociraptor", ["dinosaurs"]),
        ("dinosuars", ["dinosaurs"]),
        ("spacecats", ["space", "cats"]),
        ("gatos en el espacio", ["cats", "space"]),
        ("КОСМОС", ["space"]),
        ("宇宙の猫", ["space", "cats"]),
        ("deep sea creatures", ["ocean"]),
    ],
)
def test_a_theme_is_placed_whatever_its_case_spelling_or_language(theme, packs):
    assert packs_of(theme) == packs


def test_a_theme_that_cannot_be_placed_is_openly_a_surprise():
    board = make_board("qwxzkj vbnm", "expert", "seed")
    assert board["surprise"]
    assert english(board_name(board)) == f"Surprise: {board['name']}"
    assert "Surprise" not in board["name"]
    assert not make_board("owls", "expert", "seed")["surprise"]


def test_a_surprise_of_the_first_release_is_not_called_one_twice():
    assert (
        board_name({"name": "Surprise: Sandy Shore", "surprise": True}) == "Surprise: Sandy Shore"
    )


def test_a_model_s_nameless_board_for_an_unknown_theme_is_named_for_the_theme():
    board = complete_board("qwxzkj", "easy", "seed", [{"emoji": "🐙"}], None, "a/model")
    assert (english(board_name(board)), board["surprise"]) == ("Qwxzkj", False)


def test_a_remix_brings_new_emoji_and_keeps_what_the_theme_names():
    for seed in "abcdef":
        first = emoji_of(make_board("sharks", "medium", seed))
        remix = emoji_of(make_board("sharks", "medium", seed * 2, list(first)))
        assert len(remix - first) >= 3
        assert "🦈" in remix


@pytest.mark.parametrize("difficulty", SIZES)
def test_a_third_of_every_pack_s_remix_is_new(difficulty):
    for key, pack in BY_KEY.items():
        theme = pack.words[0].replace("_", " ")
        first = emoji_of(make_board(theme, difficulty, "first"))
        remix = make_board(theme, difficulty, "remix", sorted(first))
        assert len(emoji_of(remix)) == len(first)
        assert 3 * len(emoji_of(remix) - first) >= len(first), key


def test_a_short_board_keeps_what_the_model_gave_and_is_topped_up():
    pairs = [{"emoji": "🌊", "label": "Big wave"}, {"emoji": "🌊"}, {"emoji": "🐋"}, "junk"]
    look = {"name": "Coral Court", "colors": ["nope"], "back": "🌊", "hints": ["Dive!", "<b>"]}
    board = checks.check_board(complete_board("ocean", "hard", "seed", pairs, look, "a/model"))
    assert [pair["label"] for pair in board["pairs"][:2]] == ["Big wave", "Whale"]
    assert "🐙" in emoji_of(board)
    assert (board["name"], board["model"], board["hints"][0]) == ("Coral Court", "a/model", "Dive!")


def test_a_model_that_gave_no_pair_is_not_named_as_the_maker():
    assert complete_board("ocean", "easy", "seed", [], None, "a/model")["model"] == ""


def test_micropython_makes_the_same_boards(micropython):
    for number, theme in enumerate([*fit.rows("tuning"), "ÉTÉ À LA PLAGE", "👨‍👩‍👧 1️⃣", "ß İ"]):
        micropython.agrees("boards.built_in.make_board", theme, SIZES[number % 6], "seed")
    micropython.agrees("boards.packs.pack_board", "ocean", "medium", "2026-01-01")
