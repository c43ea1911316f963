import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.rules import link_codes
from matchflip_app.rules.boards import links
from matchflip_app.rules.boards.board import DIFFICULTIES
from matchflip_app.rules.boards.built_in import complete_board, make_board
from matchflip_app.rules.boards.links import board_from_code, write_code
from matchflip_app.rules.messages import MessageError

BOARD = make_board("robots at the seaside", "medium", "seed")
CODE = write_code(BOARD)
FIRST_VERSION = (
    "1.Q29yYWwgQ291cnQJc2VhCfCfjIoJYS9tb2RlbAkKIzAzNjlhMQkjMjU2M2ViCvCfkJkgSW5reQnwn5CgCfCfp5wJ"
    "8J-QrAnwn5CzCfCfkKIKT25lLglUd28uCVRocmVlLglGb3VyLglGaXZlLg.f44833ed3b"
)


def refusal(code):
    with pytest.raises(MessageError) as error:
        board_from_code(code)
    return error.value.message


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_link_holds_the_whole_board(difficulty):
    pairs = [{"emoji": "🐙", "label": "Señor タコ"}]
    board = complete_board("mar 海", difficulty, "seed", pairs, None, "a/model:free")
    assert board_from_code(write_code(board)) == board


def test_a_link_of_the_first_version_still_opens():
    board = board_from_code(FIRST_VERSION)
    assert (board["name"], board["pairs"][0]["label"]) == ("Coral Court", "Inky")


def test_a_link_cut_off_anywhere_is_called_damaged():
    assert all(refusal(CODE[:length]) == links.LINK_DAMAGED for length in range(len(CODE)))


@given(st.integers(0, len(CODE) - 1), st.characters())
def test_a_link_with_any_character_changed_is_called_damaged(place, character):
    if character != CODE[place]:
        assert refusal(CODE[:place] + character + CODE[place + 1 :]) == links.LINK_DAMAGED


@pytest.mark.parametrize("code", [None, 7, [CODE], "1." + "A" * 100_000 + ".00"], ids=range(4))
def test_what_is_no_link_is_called_damaged(code):
    assert refusal(code) == links.LINK_DAMAGED


def test_a_link_from_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(links, "VERSION", "3")
        code = write_code(BOARD)
    assert refusal(code) == links.LINK_TOO_NEW


@pytest.mark.parametrize(
    "change",
    [
        {"name": "<script>alert(1)</script>"},
        {"colours": ["red;position:fixed", "#2563eb"]},
        {"colours": ["#ffffff", "#ffffff"]},
        {"pairs": BOARD["pairs"][:7]},
        {"pairs": [*BOARD["pairs"][:7], BOARD["pairs"][0]]},
        {"pairs": [*BOARD["pairs"][:7], {"emoji": "🖕", "label": "Hello"}]},
        {"hints": ["Go to https://example.com", *BOARD["hints"]]},
        {"hints": []},
        {"back": BOARD["pairs"][0]["emoji"]},
        {"name": "One\nTwo"},
    ],
    ids=range(10),
)
def test_a_link_with_a_right_checksum_is_still_checked(change):
    assert refusal(write_code({**BOARD, **change})) == links.LINK_UNFIT


@pytest.mark.parametrize("body", ["", "A", "____", "AAAA"])
def test_a_sealed_link_with_no_board_in_it_is_refused_by_both_pythons(body, micropython):
    action = {"type": "bring", "code": link_codes._sealed("1", body)}
    step = micropython.agrees("games.themed.step", None, action, 0, "seed")
    assert step["view"]["notice"] == links.LINK_UNFIT


def test_a_link_does_not_pass_on_a_theme_that_is_unfit_to_show():
    board = make_board("shitty robots", "easy", "seed")
    assert board_from_code(write_code(board))["theme"] == board["name"]


def test_a_long_link_sheds_spare_hints():
    board = {**BOARD, "hints": [f"{number} " + "long " * 17 + "." for number in range(8)]}
    assert board_from_code(write_code(board))["hints"] == board["hints"][:6]


@pytest.mark.parametrize("theme", ["I <3 cats", ">_< robots", "{cats} > dogs", "**stars**"])
def test_a_theme_with_signs_in_it_keeps_them_in_its_link(theme):
    assert board_from_code(write_code(make_board(theme, "easy", "seed")))["theme"] == theme


@pytest.mark.parametrize("theme", ["<b>cats</b>", "cats at www.example.com"])
def test_a_link_passes_on_no_tag_or_address(theme, monkeypatch):
    board = make_board(theme, "easy", "seed")
    assert board_from_code(write_code(board))["theme"] == board["name"]
    with monkeypatch.context() as forger:
        forger.setattr(links, "is_fit_to_share", lambda _: True)
        forged = write_code(board)
    assert refusal(forged) == links.LINK_UNFIT


@pytest.mark.parametrize("ending", [".", ").", ",", "!?", "...", "%22", "%E2%80%9D.", "。", "_"])
@pytest.mark.parametrize("code", [CODE, FIRST_VERSION], ids=["new", "old"])
def test_a_link_opens_with_a_sentence_s_punctuation_after_it(code, ending):
    assert board_from_code(code + ending) == board_from_code(code)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_no_run_of_letters_is_long_enough_for_a_messenger_to_cut(difficulty, micropython):
    board = make_board("robots at the seaside", difficulty, "seed")
    code = micropython.agrees("boards.links.write_code", board)
    assert max(map(len, re.findall("[A-Za-z0-9]+", code))) < 250
    assert micropython.agrees("boards.links.board_from_code", code + ").") == board
