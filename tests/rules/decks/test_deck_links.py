import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.decks.incoming import check_deck
from matchflip_app.rules.decks.links import code_or_refusal, deck_or_refusal
from matchflip_app.rules.link_codes import seal
from matchflip_app.rules.messages import MessageError
from tests.support.uploads import words

LETTERS = st.characters(codec="utf-8", exclude_characters="\x00\x1d\x1e\x1f \t\r\n")
TEXTS = st.lists(st.text(LETTERS, min_size=1, max_size=8), min_size=1, max_size=3).map(" \n".join)
SIDES = st.fixed_dictionaries({"text": TEXTS}, optional={"emoji": st.just("👩‍🚀")})
PAIRS = st.fixed_dictionaries({"sides": st.lists(SIDES, min_size=2, max_size=2)})
DECKS = st.fixed_dictionaries(
    {"name": TEXTS, "pairs": st.lists(PAIRS, min_size=2, max_size=12)},
    optional={"languages": st.just(["he", ""]), "model": st.just("a/model")},
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["pairs", "sides", "text", "id", "languages"]), inner)
    ),
)
CODE = code_or_refusal(words(count=40))["code"]


def refusal(code):
    return deck_or_refusal(code)["refusal"]["id"]


@settings(max_examples=40)
@given(DECKS)
def test_a_link_brings_the_same_deck_in_both_pythons(micropython, deck):
    code = micropython.agrees("decks.links.code_or_refusal", deck)["code"]
    assert micropython.agrees("decks.links.deck_or_refusal", code) == {"deck": check_deck(deck)}


def test_a_link_of_the_first_version_still_opens():
    code = "1.UGV0cx8fZXMfHnBlcnJvH2RvZx5nYXRvHfCfkIgfY2F0.8d53d1a810"
    deck = deck_or_refusal(code)["deck"]
    assert (deck["name"], deck["languages"]) == ("Pets", ["es", ""])
    assert deck["pairs"][1]["sides"] == [{"text": "gato", "emoji": "🐈"}, {"text": "cat"}]


def test_a_link_survives_a_chat_app_and_the_end_of_a_sentence():
    assert max(map(len, re.findall("[A-Za-z0-9]+", CODE))) <= 200
    assert deck_or_refusal(CODE + ").") == deck_or_refusal(CODE)


@given(st.integers(0, len(CODE) - 1))
def test_a_link_that_is_cut_off_or_changed_says_so(at):
    changed = CODE[:at] + ("B" if CODE[at] == "A" else "A") + CODE[at + 1 :]
    assert refusal(CODE[:at]) == refusal(changed) == "shared.damaged"


def test_a_whole_link_that_holds_no_deck_is_refused_in_both_pythons(micropython):
    def refused(code):
        return micropython.agrees("decks.links.deck_or_refusal", code)["refusal"]["id"]

    assert refused(seal("2", "")) == "shared.too_new"
    assert refused(seal("1", "no deck")) == "shared.unfit"
    assert refused(seal("1", "a\x1f\x1f\x1f" + "\x1eone side" * 2)) == "shared.unfit"


def test_a_deck_with_a_picture_or_too_many_words_has_no_link():
    pictured = words()
    pictured["pairs"][0]["sides"][0]["picture"] = "a.webp"
    assert code_or_refusal(pictured) == code_or_refusal(words(count=400)) == {"code": ""}


def test_a_pair_that_is_still_being_typed_is_left_out():
    deck = words()
    deck["pairs"][1]["sides"][1] = {"text": " "}
    assert [pair["sides"][1]["text"] for pair in check_deck(deck)["pairs"]] == ["dog 0", "dog 2"]


@given(ANYTHING)
def test_anything_else_than_a_deck_gets_a_message(anything):
    with pytest.raises(MessageError):
        check_deck(anything)
