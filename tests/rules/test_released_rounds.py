"""Rounds and links that the release 44532e3 stored open whole, on both Pythons."""

import json
from functools import partial

import pytest

from matchflip_app.rules.boards.links import board_from_code
from matchflip_app.rules.games import daily
from tests.support.release import released
from tests.support.solo import Solo
from tests.support.views import english, symbols

ROUNDS, LINKS, SERVER = released("rounds"), released("links"), released("server")
BOARDS = ["classic", "classic won", "classic peeked and relaxed", "themed", "one device"]


@pytest.fixture
def reopen(micropython):
    """Opens a stored round at the time when it was stored. Returns the game and its facts."""

    def open_round(name, *options):
        kept = ROUNDS[name]
        step = partial(micropython.agrees, f"games.{kept['key'].rpartition('.')[2]}.step")
        game = Solo(step=lambda *given: step(*given, *options))
        game.saved, game.now = kept["stored"]["saved"], kept["now"]
        game.send({"type": "open"})
        return game, kept["facts"]

    return open_round


def text_of(part):
    return json.dumps(part, ensure_ascii=False)


def clear_board(game, layout):
    """Turn the twins of `layout`, beginning with any card that is up."""
    for symbol in dict.fromkeys([layout[place] for place in game.places("u")] + layout):
        game.tap(*[place for place in game.places("d") if layout[place] == symbol])
        game.wait(400)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_shows_the_same_cards_and_counts(reopen, name):
    game, facts = reopen(name)
    for figure in ("marks", "moves", "matches"):
        assert game.view[figure] == facts[figure]
    marked = zip(facts["marks"], facts["layout"], strict=True)
    assert symbols(game.view) == ["" if mark == "d" else symbol for mark, symbol in marked]


def test_a_classic_round_keeps_its_layout_its_clock_and_its_ranking(reopen):
    game, facts = reopen("classic")
    assert game.view["timer"]["elapsed"] == facts["elapsed"]
    clear_board(game, facts["layout"])
    assert symbols(game.view) == facts["layout"]
    result = game.view["result"]
    assert result["moves"] == facts["moves"] + 8 - facts["matches"]
    assert (result["lapses"], result["unranked"]) == (facts["lapses"], "")


def test_a_won_round_keeps_its_result(reopen):
    game, facts = reopen("classic won")
    assert facts["result"].items() <= game.view["result"].items()


def test_a_used_peek_and_a_relaxed_miss_still_count(reopen):
    game, facts = reopen("classic peeked and relaxed")
    assert (game.view["peek"], game.view["held"]) == (False, True)
    game.tap(game.places("d")[0])
    clear_board(game, facts["layout"])
    assert (game.view["result"]["relaxed"], game.view["result"]["unranked"]) == (True, "peek")


def test_a_theme_round_keeps_its_board_its_hint_and_its_notice(reopen):
    game, facts = reopen("themed")
    look = game.view["look"]
    assert (english(look["name"]), look["colours"]) == (facts["name"], facts["colours"])
    assert facts["hint_line"] in text_of(game.view["hint"])
    assert facts["hint"].removeprefix(facts["hint_line"]).strip() in text_of(game.view["hint"])
    assert game.view["hints_left"] == facts["hints_left"]
    assert facts["notice"] in text_of(game.view["notice"])
    clear_board(game, facts["layout"])
    assert symbols(game.view) == facts["layout"]
    assert game.view["result"]["unranked"] == "hint"


def test_a_board_on_order_is_still_loading_with_the_pairs_that_had_arrived(reopen):
    game, facts = reopen("themed loading", True)
    order = game.view["order"]
    assert game.view["phase"] == "loading"
    assert (order["theme"], order["difficulty"]) == (facts["theme"], facts["difficulty"])
    for symbol, pair in zip(facts["arrived"], game.view["arrived"], strict=True):
        assert symbol in text_of(pair)


def test_simon_goes_on_from_the_same_press(reopen):
    game, facts = reopen("simon")
    playback = game.view["playback"]
    assert (playback["pads"], game.view["phase"]) == (facts["pads"], "turn")
    assert (game.view["pressed"], game.view["record"]) == (facts["pressed"], facts["score"])
    game.act("press", playback=playback["number"], pads=facts["pads"])
    assert (game.view["phase"], game.view["record"]) == ("correct", facts["level"])


def test_one_device_keeps_its_seats_and_the_computer_its_memory(reopen):
    game, facts = reopen("one device")
    seats = game.view["seats"]
    assert [[seat["name"], seat["pairs"]] for seat in seats] == facts["seats"]
    assert seats[facts["turn"]]["turn"]
    while len(game.places("u")) < 2:
        game.wait(game.wake - game.now)
    first, second = game.places("u")
    assert {first, second} <= set(facts["computer_knows"])
    assert facts["layout"][first] == facts["layout"][second]


def reopen_daily(player):
    row = released("shelf")[f"daily:1:{released('browsers')[player]['id']}"]
    game = Solo(step=daily.step)
    game.saved, game.now = json.loads(row["value"])["table"], SERVER["now"]
    game.send({"type": "open"})
    return game


def test_a_ranked_daily_in_play_is_still_the_one_ranked_round():
    game, facts = reopen_daily("Ada"), SERVER["facts"]["ranked"]
    assert (symbols(game.view), game.view["moves"]) == (facts["showing"], facts["moves"])
    assert (game.view["ranked"], game.view["first"]) == (True, "playing")
    game.act("restart")
    game.act("give up")
    assert (game.view["ranked"], game.view["first"]) == (False, "given up")


def test_a_won_daily_keeps_its_result_and_gives_no_second_ranked_round():
    game, facts = reopen_daily("Bo"), SERVER["facts"]["practice"]
    assert (symbols(game.view), game.view["moves"]) == (facts["showing"], facts["moves"])
    game.act("restart")
    assert (game.view["ranked"], game.view["first"]) == (False, "won")
    assert facts["first"].items() <= daily.first_finish(game.saved).items()
    for squares in facts["share"].splitlines()[2:]:
        assert squares in text_of(game.view["share"])


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_the_same_board(micropython, name):
    code, board = LINKS[name]["code"], LINKS[name]["board"]
    assert board.items() <= board_from_code(code).items()
    micropython.agrees("boards.links.board_from_code", code)
