from datetime import UTC, datetime

import pytest

from matchflip_app.rules.boards.board import DIFFICULTIES
from matchflip_app.rules.games import simon
from matchflip_app.rules.rankings import finish_of, pairs_finish, simon_finish, weekly_ranking
from tests.support.solo import Solo, play_from_memory
from tests.support.themed import Themed


def test_a_week_begins_on_monday_at_midnight_utc():
    monday = int(datetime(2027, 1, 11, tzinfo=UTC).timestamp() * 1000)
    week = 7 * 24 * 3_600_000
    names = [weekly_ranking("classic", monday + after) for after in (-1, 0, week - 1, week)]
    assert names[0] != names[1] == names[2] != names[3]


def test_only_a_won_round_is_a_finish_and_a_peek_unranks_it():
    game = Solo()
    game.act("peek")
    game.wait(900)
    assert pairs_finish(game.saved, "classic") is None
    assert pairs_finish({"score": 9999}, "classic") is None
    game.win()
    finish = pairs_finish(game.saved, "classic")
    assert (finish["score"], finish["unranked"]) == (game.view["result"]["score"], "peek")
    assert finish["rankings"] == [weekly_ranking("classic", game.now), "classic/all"]


def test_simon_is_a_finish_once_it_is_over_with_a_level_completed():
    def finish_after(levels):
        game = Solo(step=simon.step)
        game.act("start")
        for level in range(levels + 1):
            game.wait(10_000)
            game.wait(10_000)
            assert simon_finish(game.saved) is None
            playback = game.view["playback"]
            wrong = [pad for pad in simon.PADS if pad != playback["pads"][0]]
            pads = playback["pads"] if level < levels else wrong
            game.act("press", playback=playback["number"], pads=pads)
        return simon_finish(game.saved)

    assert finish_after(0) is None
    assert finish_after(2)["score"] == 2


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_theme_round_enters_the_ranking_of_its_size(difficulty):
    game = Themed(difficulty)
    play_from_memory(game)
    finish = finish_of("themed", game.saved)
    assert (finish["rankings"][1], finish["unranked"]) == (f"{difficulty}/all", "")


@pytest.mark.parametrize("game", ["deck", "rooms", ""])
def test_a_game_that_is_not_named_is_not_ranked_whatever_its_round(game):
    played = Solo()
    played.win()
    assert finish_of(game, played.saved) is None
