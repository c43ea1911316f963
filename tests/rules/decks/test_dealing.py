"""Boards from decks that are full of repeats."""

import itertools
import random

import pytest

from matchflip_app.rules.card_room import shape
from matchflip_app.rules.decks import dealing
from matchflip_app.rules.decks.likeness import CAPITALS, likeness
from tests.support.deck_visit import DeckVisit, board_pairs
from tests.support.decks import words

WORDS = ["dog", "ice cream", "Ёлка", "λόγος", "école", "שלום", "ねこ", "3 < 5", "a long one " * 6]


def disguised(text, chance):
    case = chance.choice([str, str.upper, str.title])
    return case(text).replace(" ", chance.choice([" ", "  ", "\u00a0"])) + chance.choice(["", " "])


def repeating_deck(seed):
    chance = random.Random(seed)

    def side():
        number = chance.randrange(chance.choice([2, 4, 9]))
        return chance.choice(
            [
                {"text": disguised(WORDS[number], chance)},
                {"text": disguised(WORDS[number], chance), "sound": f"{chance.random()}.mp3"},
                {"picture": f"{number}.png", "description": str(chance.random())},
                {"sound": f"{number}.mp3"},
                {"emoji": "❤" + chance.choice(["", "\ufe0f"])},
            ]
        )

    return [(side(), side()) for _ in range(chance.choice([2, 3, 5, 20, 70]))]


def seen(face):
    """What a player makes of a face, worked out with all that CPython knows of letters."""
    text = "".join((face.get("emoji", "")[:1] + face.get("text", "")).casefold().split())
    return (text, face.get("picture")) if text or "picture" in face else face["sound"]


def is_fair(board):
    looks = [{seen(face) for face in pair["faces"]} for pair in board]
    return not any(one & other for one, other in itertools.combinations(looks, 2))


@pytest.mark.parametrize("way", ["play", "match", "practice"])
def test_no_board_of_a_deck_full_of_repeats_is_unfair(way):
    boards = 0
    for seed in range(120):
        pairs = repeating_deck(seed)
        game = DeckVisit(pairs, way, seed=str(seed), board_size=2 + seed % 17)
        can_be_played = any(map(is_fair, itertools.combinations(board_pairs(pairs), 2)))
        assert bool(game.view["problem"]) != can_be_played, seed
        for _ in range(4):
            if game.dealt:
                assert len(game.saved["pairs"]) >= 2, seed
                assert is_fair(game.saved["pairs"]), seed
                boards += 1
                game.win()
                game.act("next")
    assert boards > 200


def test_boards_in_a_row_are_fair_and_hold_every_pair_that_has_a_partner():
    for seed in range(150):
        pairs, most = board_pairs(repeating_deck(seed)), 2 + seed % 9
        boards = dealing.fair_boards(pairs, most)
        assert all(2 <= len(board) <= most and is_fair(board) for board in boards), seed
        partnered = {p["id"] for p in pairs if any(is_fair([p, other]) for other in pairs)}
        assert {pair["id"] for board in boards for pair in board} == partnered, seed


def test_boards_in_a_row_are_of_about_one_size():
    assert list(map(len, dealing.fair_boards(board_pairs(words(13)), 6))) == [5, 4, 4]


def test_each_capital_is_like_its_small_letter_on_both_pythons(micropython):
    codes = [code for first, last, step, _ in CAPITALS for code in range(first, last + 1, step)]
    capitals = "".join(map(chr, codes))
    folded = micropython.agrees("decks.likeness.likeness", {"text": capitals})
    assert folded.strip() == "".join(letter.lower() for letter in capitals)


def test_an_accent_is_the_same_however_it_was_typed():
    assert likeness({"text": "Si\u0301"}) == likeness({"text": "sí"})


def test_accents_and_captions_tell_faces_apart():
    assert likeness({"text": "sí"}) != likeness({"text": "si"})
    assert likeness({"text": "Who?", "picture": "a"}) != likeness({"text": "Who?", "picture": "b"})


def test_long_text_gets_wider_cards_and_fewer_pairs():
    def board(answer):
        pairs = board_pairs([(str(at), f"{at} {answer}") for at in range(30)])
        dealt = dealing.fair_board(pairs, 18)
        return len(dealt), shape(dealing.faces_of(dealt))[0]

    assert board("ox") == (18, 6)
    assert board("university") == (9, 3)
    assert board("a few more words than that, but not many") == (5, 2)
    assert board("word " * 59) == (2, 2)


def test_media_are_listed_in_an_order_that_the_deal_does_not_change():
    pairs = board_pairs([({"picture": "b.png"}, {"sound": "c.mp3"}), ({"picture": "a.png"},) * 2])
    assert dealing.media_of(pairs) == ["media:a.png", "media:b.png", "media:c.mp3"]
