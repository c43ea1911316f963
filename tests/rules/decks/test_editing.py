"""What is kept of typed text, what a deck's file may say, and decks from themes."""

import json
import random

import pytest

from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.emoji import bare
from matchflip_app.rules.boards.emoji_table import FAMILIES
from matchflip_app.rules.boards.links import write_code
from matchflip_app.rules.decks.deck import LONGEST_NAME, LONGEST_TEXT, is_emoji, playable
from matchflip_app.rules.decks.deck_file import check_head, check_pairs
from matchflip_app.rules.decks.editing import kept
from matchflip_app.rules.decks.from_theme import deck_of_link, deck_of_theme
from matchflip_app.rules.emoji_names import LANGUAGES, names_in
from tests.support.views import english

PIECES = [
    "a",
    "É",
    " ",
    "  ",
    "\n",
    "\t",
    "\x00",
    "\u200b",
    "\u200f",
    "שלום",
    "語",
    "🐶",
    "<b>",
    "=",
]
HEAD = {"format": "matchflip-deck", "version": 1, "name": "Pets", "languages": ["es", ""]}
PICTURE = "0123456789abcdef" * 2 + ".jpg"


def typed_at_random(count):
    chance = random.Random(13)
    for _ in range(count):
        part = chance.choice(["name", "text", "description"])
        yield part, "".join(chance.choices(PIECES, k=chance.choice([0, 3, 20, 400])))


@pytest.mark.parametrize(
    "text", ["3 < 5", "H₂O", "sexual reproduction", "=1+1", "<b>x</b>", "שלום\u200f!", "one\ntwo"]
)
def test_whatever_a_lesson_needs_is_kept_as_it_is(text):
    assert kept("text", f"  {text} \n") == {"value": text, "problem": ""}


def test_what_is_kept_is_within_its_limit_and_is_kept_again_unchanged():
    for part, typed in typed_at_random(500):
        value = kept(part, typed, "New deck")["value"]
        assert len(value) <= (LONGEST_NAME if part == "name" else LONGEST_TEXT)
        assert kept(part, value) == {"value": value, "problem": ""}
        assert part == "text" or "\n" not in value


def test_text_past_the_limit_is_cut_and_the_limit_is_named():
    assert kept("text", "🐶" * LONGEST_TEXT)["problem"] == ""
    result = kept("text", "x" * 10**6)
    assert result["value"] == "x" * LONGEST_TEXT
    assert "300 characters" in english(result["problem"])


def test_an_empty_name_and_a_wrong_emoji_or_language_spoil_nothing():
    assert kept("name", " \u200b ", "New deck")["value"] == "New deck"
    assert kept("emoji", "dog")["value"] is None
    assert kept("language", "<es>")["value"] is None
    assert kept("language", "zh-Hant")["value"] == "zh-Hant"


def test_one_typed_emoji_is_drawn_as_an_emoji_and_anything_more_as_text():
    assert all(map(is_emoji, ["🐶", "❤️", "👍🏽", "👨‍👩‍👧", "🇧🇷", "⭐", "1️⃣"]))
    assert not any(map(is_emoji, ["", "a", "🐶🐶", "🐶 dog", "→", "語", "√", "♭"]))
    pair = {"id": "1", "sides": [{"text": "🐶"}, {"text": "🐶 dog"}]}
    assert playable(pair, ["", "en"])["faces"] == [
        {"name": "🐶", "emoji": "🐶"},
        {"name": "🐶 dog", "text": "🐶 dog", "language": "en"},
    ]


def test_every_emoji_of_a_theme_board_can_be_typed_into_the_emoji_field():
    entries = FAMILIES.strip().replace("\n", "|").split("|")
    assert [entry for entry in entries if not is_emoji(entry.split()[0])] == []


def test_a_file_with_any_one_value_spoilt_is_refused_or_harmless():
    side = {"text": "perro", "picture": PICTURE, "description": "A dog"}
    pair = {"id": "a", "sides": [side, {"text": "dog"}], "memory": {"due": 3}}
    assert check_pairs([{**pair, "deck": "another", "turn": "x"}]) == {"pairs": [pair]}
    assert "deck" in check_head(HEAD, 5000)
    assert "problem" in check_head(HEAD, 5001)
    for wrong in (None, True, [], [[], []], {"a": {}}, "x" * 301):
        for name in HEAD:
            assert "problem" in check_head({**HEAD, name: wrong}, 2), (name, wrong)
        for name in pair:
            assert "problem" in check_pairs([{**pair, name: wrong}]), (name, wrong)
        for name in side:
            assert "problem" in check_pairs([{"sides": [{**side, name: wrong}, {}]}])
    for name in (PICTURE.replace("jpg", "svg"), PICTURE.replace("jpg", "mp3"), "../" + PICTURE):
        assert "problem" in check_pairs([{"sides": [{"picture": name}, {}]}])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_theme_gives_each_emoji_with_its_name_in_the_language(language):
    deck = deck_of_theme("farm animals", language, "seed")["deck"]
    assert deck["languages"] == ["", language]
    words = {bare(pair["sides"][0]["emoji"]): pair["sides"][1]["text"] for pair in deck["pairs"]}
    assert len(words) == 12
    assert "pairs" in check_pairs(deck["pairs"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_nearly_every_emoji_of_a_board_has_a_name_in_the_language(language):
    emoji = [entry.split()[0] for entry in FAMILIES.strip().replace("\n", "|").split("|")]
    names = names_in(language, [*emoji, "no emoji"])
    assert len(emoji) - 3 <= len(names) <= len(emoji)


def test_names_stay_with_their_emoji_to_the_end_of_the_list():
    assert names_in("en", ["😀", "❤️", "🔲"]) == {
        "😀": "grinning face",
        "❤️": "red heart",
        "🔲": "black square button",
    }


def test_a_board_in_a_link_becomes_a_deck_of_the_same_emoji():
    board = make_board("🐶 🍎", "easy", "seed")
    code = write_code(board)
    equal = [pair["sides"] for pair in deck_of_link(code, "")["deck"]["pairs"]]
    assert [first["emoji"] for first, _ in equal] == [pair["emoji"] for pair in board["pairs"]]
    assert all(first == second for first, second in equal)
    assert '{"text": "manzana roja"}' in json.dumps(deck_of_link(code, "es"))
    assert deck_of_link(code[:-3], "es")["problem"]["id"] == "link.damaged"


def test_a_theme_that_means_nothing_is_said_to_and_gives_no_deck():
    assert deck_of_theme("qzxqzxqzx", "", "seed")["problem"]["id"] == "from_theme.unknown"
    assert deck_of_theme(" ", "", "seed")["problem"]["id"] == "theme.missing"


def test_both_pythons_keep_check_and_name_alike(micropython):
    for part, typed in [*typed_at_random(60), ("emoji", "👍🏽"), ("language", "pt-BR")]:
        micropython.agrees("decks.editing.kept", part, typed, "New deck")
    for version in (1, 2, True):
        micropython.agrees("decks.deck_file.check_head", {**HEAD, "version": version}, 2)
    micropython.agrees("decks.deck_file.check_pairs", [{"sides": [{"picture": PICTURE}, {}]}])
    code = write_code(make_board("fruit", "expert", "seed"))
    for language in ("", "he", "ja"):
        micropython.agrees("decks.from_theme.deck_of_link", code, language)
