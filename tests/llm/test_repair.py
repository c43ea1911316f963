import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.llm.repair import Reply

awkward_text = st.text('ab {}[]"\\:,\n🐙', max_size=12)
pairs = st.lists(st.fixed_dictionaries({"emoji": st.just("🐙"), "label": awkward_text}), max_size=5)


def read(text, size=3):
    reply = Reply()
    pieces = (text[at : at + size] for at in range(0, len(text), size))
    return [pair for piece in pieces for pair in reply.feed(piece)], reply


@given(pairs, st.integers(1, 40), st.data(), st.sampled_from([None, 2]))
def test_a_cut_reply_yields_its_complete_pairs_and_no_other(pairs, size, data, indent):
    text, ends = '```json\n{"pairs": [', []
    for pair in pairs:
        text += json.dumps(pair, indent=indent) + ","
        ends.append(len(text) - 1)
    cut = data.draw(st.integers(0, len(text)))
    assert read(text[:cut], size)[0] == pairs[: sum(end <= cut for end in ends)]


def test_a_brace_after_an_escaped_quote_ends_no_pair():
    pair = {"emoji": "🐙", "label": '"} and on'}
    assert read(json.dumps(pair))[0] == [pair]


@given(st.lists(awkward_text.filter(bool), max_size=4), st.data())
def test_a_cut_list_yields_only_whole_lines(lines, data):
    text = json.dumps({"hints": lines})
    found = read(text[: data.draw(st.integers(0, len(text)))])[1].texts("hints")
    assert found == lines[: len(found)]
    assert read(text)[1].texts("hints") == lines


@given(st.text("{}[]\":,\\ 'emojiname<think>/", max_size=200), st.integers(1, 9))
def test_no_text_breaks_the_reader(text, size):
    found, reply = read(text + '\n{"emoji": "🦀"}', size)
    assert found[-1:] == [{"emoji": "🦀"}] or text.lstrip().startswith("<think>")
    assert isinstance(reply.text("name"), str)


@pytest.mark.parametrize(
    "sloppy",
    [
        "{'emoji': '🦀', 'label': 'Crab'}",
        '{"emoji": "🦀", "label": "Crab",}',
        '{emoji: "🦀", label: "Crab"}',
        '{"label": "Crab", "size": {"legs": [10]}, "emoji": "\\ud83e\\udd80"}',
    ],
)
def test_a_sloppy_pair_is_still_a_pair(sloppy):
    [pair] = read(f'{{"pairs": [{sloppy}]}}')[0]
    assert (pair["emoji"], pair["label"]) == ("🦀", "Crab")


def test_unfinished_reasoning_yields_nothing():
    found, reply = read('\n<think>Perhaps {"name": "Draft", "emoji": "🐍"}')
    assert (found, reply.text("name")) == ([], "")
