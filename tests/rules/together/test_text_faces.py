"""Boards on which no two cards look alike: solo, in a room and against the computer."""

import pytest

from matchflip_app.rules import solo
from matchflip_app.rules.chance import Chance
from matchflip_app.rules.games import one_device
from matchflip_app.rules.pairs import Round
from tests.support.room import playing
from tests.support.solo import Solo
from tests.support.views import said, symbols
from tests.support.words import WORDS, texts_of, word_board

SIZES = [2, 3, 7, 8, 13, 18]


def against_the_computer(board, seed, step=one_device.step):
    seats = [{"name": "Ada", "level": ""}, {"name": "Bot", "level": "hard"}]
    game = Solo(seed, step)
    game.saved = one_device.Game.deal(board, seats, Chance(seed), None).save()
    game.act("open")
    return game


def deck_of(game):
    return game.saved["table"]["round"]["deck"]


@pytest.mark.parametrize("size", SIZES)
def test_one_player_matches_each_word_with_its_partner(size):
    board = word_board(size)

    def step(saved, action, now, seed):
        round_ = solo.play(Round.restore(saved), size, action, now, Chance(seed))
        return solo.to_step(round_, board["pairs"], now)

    game = Solo(step=step)
    game.move(*game.strangers())
    assert (game.view["matches"], game.view["faces"]) == (0, {})
    game.tap(game.twins(0)[0])
    assert said(game.effects) in (["dog."], ["Hund."])
    for pair in range(size):
        game.move(*game.twins(pair))
    assert sorted(symbols(game.view)[place] for place in game.twins(0)) == ["Hund", "dog"]
    assert sorted(symbols(game.view)) == texts_of(board)
    assert game.view["result"]["moves"] == size + 1


@pytest.mark.parametrize("size", SIZES)
def test_a_room_plays_words_and_shows_only_the_one_that_is_up(size):
    board = word_board(size)
    party = playing("Ada", "Bo", board=board)
    party.miss()
    party.act("Bo", "turn", place=party.room.table.round.deck.index(0))
    [word] = filter(None, symbols(party.view("Ada")))
    assert ({"dog", "Hund"} - {word}).pop() not in str(party.view("Ada"))
    party.wait(20_000)
    party.match(size)
    view = party.view("Bo")
    assert sorted(symbols(view)) == texts_of(board)
    assert [seat["pairs"] for seat in view["seats"]] == [size, 0]
    assert view["columns"] * view["rows"] >= 2 * size


def test_the_computer_wins_from_memory_with_no_equal_faces_to_go_by():
    board, moves = word_board(), []
    assert len(set(texts_of(board))) == 2 * len(WORDS)
    for seed in range(20):
        game = against_the_computer(board, str(seed))
        while not game.view["over"]:
            if game.view["turnable"]:
                # A miss of long texts waits for a tap.
                game.tap(*game.places("u")[: game.view["held"]])
            if game.view["turnable"]:
                first, *others = game.places("d")
                strangers = [p for p in others if deck_of(game)[p] != deck_of(game)[first]]
                game.tap(first, (strangers or others)[0])
            game.wait((game.wake or game.now) - game.now)
        assert game.view["seats"][1]["winner"]
        moves.append(game.view["moves"])
    # With no memory the computer would need 64 moves on average, and Ada 56 between them.
    assert sum(moves) / len(moves) < 25


def test_the_computer_takes_two_words_that_it_was_shown_apart_on_both_pythons(micropython):
    def step(*arguments):
        return micropython.agrees("games.one_device.step", *arguments)

    game = against_the_computer(word_board(2), "seed", step)
    first, second = deck_of(game).index(0), deck_of(game).index(1)
    game.move(first, second)
    while game.wake:
        game.wait(game.wake - game.now)
    assert ([seat["pairs"] for seat in game.view["seats"]], game.view["moves"]) == ([0, 2], 3)
