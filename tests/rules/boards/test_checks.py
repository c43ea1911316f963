import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.rules.boards import checks, colours, text
from matchflip_app.rules.boards.emoji_table import FAMILIES
from matchflip_app.rules.boards.packs import pack_board

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def kept(*emoji):
    return [pair["emoji"] for pair in checks.check_pairs([{"emoji": one} for one in emoji], 18)]


@pytest.mark.parametrize(
    "alike",
    ["❤️ 💙", "🌙 🌕", "🕐 ⏰", "⛄ ☃️", "😀 😢", "☀️ ☀", "🐱 🐈", "👩‍🚀 👨‍🚀", "🧙 🧙‍♀️", "📕 📗"],
)
def test_of_two_emoji_that_look_alike_only_the_first_is_kept(alike):
    first, second = alike.split()
    assert kept(second) != []
    assert kept(first, second) == [first]


@pytest.mark.parametrize(
    "emoji",
    [
        "🇫🇷",
        "🏴‍☠️",
        "👍🏽",
        "🏽",
        "🦤",
        "🧑‍🚀",
        "🖕",
        "🔫",
        "🚬",
        "🍺",
        "🐙🐙",
        "A",
        "",
        "<b>",
        7,
        None,
    ],
)
def test_flags_skin_tones_new_emoji_unfit_ones_and_other_things_are_refused(emoji):
    assert kept(emoji) == []


def test_an_emoji_comes_back_in_the_form_that_is_drawn_in_colour():
    assert kept("☀", " ⭐\ufe0f ") == ["☀️", "⭐"]


def test_every_allowed_emoji_passes_with_its_own_label():
    for entry in FAMILIES.strip().replace("\n", "|").split("|"):
        emoji, label = entry.split(" ", 1)
        assert checks.check_line(label, checks.LONGEST_LABEL) == label
        assert checks.check_pair({"emoji": emoji}, []) == {"emoji": emoji, "label": label}


@pytest.mark.parametrize(
    "label", ["<img src=x>", "[a](b)", "see www.x.io", "x" * 25, " ", "🐙", "Shitty", "CRAB", 3]
)
def test_a_bad_or_repeated_label_gives_way_to_the_usual_one(label):
    taken = [{"emoji": "🦀", "label": "Crab"}]
    assert checks.check_pair({"emoji": "🐙", "label": label}, taken)["label"] == "Octopus"


def test_words_that_only_hold_a_rude_one_are_fit():
    assert text.is_fit_for_children("Grapes from Essex, a peacock and Dickens’ analysis")
    assert not text.is_fit_for_children("ＦＵＣＫ")
    assert not checks.check_name("Sh\u200bit")


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_white_can_be_read_on_any_colour_once_it_is_checked(channels):
    colour = colours.readable("#" + bytes(channels).hex())
    luminance = colours.luminance(list(bytes.fromhex(colour[1:])))
    assert 1.05 / (luminance + 0.05) >= 4.5
    assert luminance >= colours.DARKEST
    assert colours.readable(colour) == colour


def test_luminance_matches_wcags_own_figures():
    assert colours.luminance([255, 255, 255]) == pytest.approx(1)
    assert 1.05 / (colours.luminance([0x76] * 3) + 0.05) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    "colour", ["red", "#12", "#fff;x:y", "url(x)", "#１２３", "#+1+1+1", 0xFFF]
)
def test_what_is_no_colour_is_dropped(colour):
    assert checks.check_colours([colour]) == []


@pytest.mark.parametrize(
    ("theme", "problem"),
    [
        ("x" * 80, ""),
        ("  " + "猫" * 80 + "\n", ""),
        ("🐙", ""),
        ("x" * 81, text.THEME_TOO_LONG),
        (" " * 100_000, text.THEME_TOO_LONG),
        (" \u200b\u3000\t", text.THEME_MISSING),
        (None, text.THEME_MISSING),
    ],
    ids=range(7),
)
def test_a_theme_has_1_to_80_characters_of_any_script(theme, problem):
    assert text.theme_refusal(theme) == problem


@given(st.sampled_from(["name", "pairs", "colours", "back", "hints", "theme"]), ANYTHING)
def test_a_board_with_a_broken_part_is_refused_or_is_whole(part, value):
    board = {**pack_board("ocean", "easy", "seed"), part: value}
    is_text = part in ("name", "theme", "back") and isinstance(value, str)
    assert checks.check_board(board) in ([None, board] if is_text else [None])
