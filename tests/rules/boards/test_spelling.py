import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from matchflip_app.rules.boards.spelling import distance, key_words, near

# Few letters, so that words are often near each other.
WORDS = st.text("abc", min_size=5, max_size=10)


@given(st.text("abc", max_size=9), st.text("abc", max_size=9), st.integers(0, 4))
def test_the_distance_is_rapidfuzz_s(one, other, most):
    assert distance(one, other, most) == OSA.distance(one, other, score_cutoff=most)


@given(WORDS, st.lists(WORDS, max_size=40, unique=True), st.integers(1, 2))
def test_the_search_finds_what_measuring_every_word_would(typed, words, most):
    measured = sorted((OSA.distance(typed, word), word) for word in words)
    text = f" {' '.join(words)} ".encode()
    assert near(typed, text, most) == [found for found in measured if found[0] <= most]


@pytest.mark.parametrize(
    "spellings",
    [
        ("The Lord of the Rings", "lord of the ring", "LORD-OF-THE-RINGS!"),
        ("Día de los Muertos", "dia de los muertos", "Di\u0301a de los Muertos"),
        ("World War II", "world war two", "World War 2"),
        ("St. Patrick’s Day", "saint patricks day", "St Patrick's Day"),
        ("Tom & Jerry", "tom and jerry", "Tom 'n' Jerry"),
        ("ポケモン", "ぽけもん"),
        ("أَسَد", "اسد"),
    ],
)
def test_a_name_has_one_key_however_it_is_written(spellings):
    assert len({"".join(key_words(spelling)) for spelling in spellings}) == 1
