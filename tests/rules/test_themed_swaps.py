"""Before a theme board is played: its small sizes, its doubts, and swapping a card."""

import pytest

from matchflip_app.rules.boards.board import SMALL_SIZES
from matchflip_app.rules.boards.checks import check_board
from matchflip_app.rules.boards.links import board_from_code
from matchflip_app.rules.rankings import THEMED, finish_of
from tests.support.themed import Themed


def faces(game):
    return [pair["emoji"] for pair in game.board["pairs"]]


@pytest.mark.parametrize("size", SMALL_SIZES)
def test_a_small_board_is_won_unranked_and_opens_from_its_link(size):
    game = Themed(size)
    game.act("restart")
    game.win()
    assert game.view["result"]["pairs"] == {"tiny": 2, "little": 4}[size]
    assert finish_of(THEMED, game.saved)["unranked"] == "small"
    assert board_from_code(game.view["look"]["code"])["pairs"] == game.board["pairs"]


def test_the_pairs_are_only_shown_while_the_player_chooses():
    game = Themed()
    assert game.view["cards"] == []
    game.act("choose")
    game.act("open")
    assert game.view["cards"] == game.board["pairs"]
    game.act("keep")
    assert game.view["cards"] == []


def test_a_swap_changes_one_pair_and_the_link_and_keeps_the_round_ranked():
    game = Themed(theme="Harry Potter")
    before = faces(game)
    game.act("swap", emoji=before[2])
    assert [one == other for one, other in zip(before, faces(game), strict=True)].count(False) == 1
    assert faces(game)[2] not in before
    assert board_from_code(game.view["look"]["code"])["pairs"] == game.board["pairs"]
    game.win()
    assert game.view["result"]["unranked"] == ""


@pytest.mark.parametrize("theme", ["owls", "qwxzkj", "Peppa Pig"])
def test_swap_after_swap_brings_a_new_card_to_a_whole_board(theme):
    game = Themed("expert", theme=theme)
    seen = []
    for _ in range(40):
        seen.append(faces(game)[0])
        game.act("swap", emoji=seen[-1])
        assert check_board(game.board)
    assert len(set(seen[:24])) == 24


@pytest.mark.parametrize(
    "start", [{"kind": "turn", "place": 0}, {"kind": "peek"}, {"kind": "hint"}]
)
def test_no_card_can_be_swapped_once_play_has_begun_until_a_restart(start):
    game = Themed()
    before = faces(game)
    game.act("choose")
    game.act(**start)
    game.act("swap", emoji=before[0])
    assert (faces(game), game.view["can_swap"], game.view["cards"]) == (before, False, [])
    game.act("restart")
    assert game.view["can_swap"]


@pytest.mark.parametrize("emoji", [None, 0, "", "🦩", ["🤖"], {"emoji": "🤖"}])
def test_a_swap_of_no_card_of_the_board_does_nothing(emoji):
    game = Themed()
    before = game.board
    game.act("swap", emoji=emoji)
    assert game.board == before


def test_the_nearest_subjects_are_offered_until_a_card_is_turned():
    game = Themed(theme="The Vampire Wibbles of Zorp")
    assert game.view["nearest"]
    game.act("turn", place=0)
    assert (game.view["notice"], game.view["nearest"]) == ("", [])


def test_both_pythons_swap_alike(micropython):
    def step(*arguments):
        return micropython.agrees("games.themed.step", *arguments)

    game = Themed("little", step=step, theme="hary poter")
    game.act("choose")
    game.act("swap", emoji=faces(game)[1])
    assert game.view["cards"] == game.board["pairs"]
