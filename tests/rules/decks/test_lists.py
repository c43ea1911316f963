"""The parsers of lists. Whole lists are read in tests/scripts/lists.test.js."""

import html
import random
from html.entities import name2codepoint

import pytest

from matchflip_app.rules.decks.deck import LONGEST_TEXT, is_filled
from matchflip_app.rules.decks.lists.entities import unescaped
from matchflip_app.rules.decks.lists.markup import side_of_html, with_gap
from matchflip_app.rules.decks.lists.pictures import read_h5p_cards
from matchflip_app.rules.decks.lists.reading import layout_of, plan_of, read_rows, with_media
from matchflip_app.rules.messages import message

WORDS = ["sol", "niño", "Straße", "猫", "שלום", "H₂O", "🙂", "it's", "x y", "42", "Ünï"]
SCRAPS = [
    *WORDS, *"\t\t\n\n\n,,;|\"'<>&#:=- ", " - ", "1. ", "2) ", "```", "---", "<b>", "</b>", "<br>",
    "<img src='a.png'>", "<img src=", "<script>", "<!--", "-->", "<sup>", "[sound:a]", "[sound:",
    "&amp;", "&#x1F600;", "&#55357;", "&#9999999;", "{{c1::", "{{c2,1::", "{{c,::", "::", "}}",
    "Front", "answer", "English", "#html:true\n", "#deck column:2\n", "#tags column:0\n",
    "#separator:", "#columns:", "sep=", "**", "a) ", "1 - ", "●", "Q: ", "? ", "  ",
]  # fmt: skip


def scraps(chance, most):
    return "".join(chance.choices(SCRAPS, k=chance.randrange(most)))


def test_any_text_is_read_alike_by_both_pythons_into_whole_pairs_or_reasons(micropython):
    def agreed(name, *args):
        return micropython.agrees(f"decks.lists.reading.{name}", *args)

    for seed in range(300):
        chance = random.Random(seed)
        text = scraps(chance, 70)
        layout = agreed("layout_of", text, chance.random() < 0.5, {})
        if layout["card_end"]:
            text = agreed("as_lines", text, layout["card_end"], layout["separator"])
        rows = [line.split(layout["delimiter"] or "\n") for line in text.split("\n")]
        chosen = chance.choice([{}, {"html": "yes"}, {"headings": "yes"}])
        planned = agreed("plan_of", rows, layout["traits"], chosen)
        for choice in layout["choices"] + planned["choices"]:
            assert choice["value"] in [option["value"] for option in choice["options"]], seed
        for entry in agreed("read_rows", rows, 0, planned["plan"]):
            assert ("sides" in entry) != ("reason" in entry), seed
            for side in entry.get("sides", []):
                assert is_filled(side), seed
                assert len(side.get("text", "")) <= LONGEST_TEXT, seed


@pytest.mark.parametrize("sign", ["\t", ",", ";", " - ", " = ", ": ", " — ", "|"])
def test_any_words_come_back_from_a_list_however_it_is_sliced(sign):
    for seed in range(40):
        chance = random.Random(seed)
        count = chance.randrange(3, 30)
        pairs = [[" ".join(chance.sample(WORDS, 2)).lower() for _ in "ab"] for _ in range(count)]
        marker = chance.choice(["", "{}. ", "{}) ", "• ", "\uf0b7\t"])
        lines = [marker.format(at) + sign.join(pair) for at, pair in enumerate(pairs, 1)]
        layout = layout_of("\n".join(lines), False, {})
        rows = [line.split(layout["delimiter"] or "\n") for line in lines]
        plan = plan_of(rows, layout["traits"], {"headings": "no"})["plan"]
        cut = chance.randrange(count)
        entries = read_rows(rows[:cut], 0, plan) + read_rows(rows[cut:], cut, plan)
        assert [[side["text"] for side in entry["sides"]] for entry in entries] == pairs, seed
        assert [entry["row"] for entry in entries] == list(range(1, count + 1))


def test_any_text_survives_being_a_field_of_html():
    for seed in range(300):
        text = scraps(random.Random(seed), 20).replace("[sound:", "")
        assert side_of_html(f'<span class="a">{html.escape(text)}</span>') == {"text": text}


def test_character_references_mean_what_they_do_in_a_browser():
    for name, code in name2codepoint.items():
        if chr(code).isprintable() and name not in ("lang", "rang"):
            assert unescaped(f"&{name};&#{code};&#x{code:X};") == chr(code) * 3
    assert unescaped("R&D; &nothing; &#; &") == "R&D; &nothing; &#; &"


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("un<b>believ</b>able<div>yes</div>", "unbelievable yes"),
        ("3 < 5 and 7 > 2, I <3 u", "3 < 5 and 7 > 2, I <3 u"),
        ("a<script>if (1<2) go()</script>b<style>p{}</style><!-- <b>no</b> -->c", "abc"),
        ("x<sup>2</sup> + CO<sub>2</sub>, e<sup>x</sup>, 1<sup>st</sup>", "x² + CO₂, e^x, 1st"),
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫(ねこ)"),
    ],
)
def test_a_field_reads_as_it_would_look(field, text):
    assert side_of_html(field)["text"].split() == text.split()


def test_a_field_names_its_first_picture_and_sound():
    side = side_of_html('Car<IMG alt="A &amp; B" src="a b.jpg"><img src=c.png>[sound:d.mp3]')
    assert side | {"text": side["text"].strip()} == {
        "text": "Car", "picture": "a b.jpg", "description": "A & B", "sound": "d.mp3",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("note", "sentence", "answer"),
    [
        ("{{c2::Paris}} is in {{c1::France}}", "Paris is in […]", "France"),
        ("It is {{c1::red::a colour}}", "It is [a colour]", "red"),
        ("{{c1::a}} or {{c1::a}} or {{c1,2::b}}", "[…] or […] or […]", "a, b"),
        ("{{c1::big {{c2::red::hue}} bus}}!", "[…]!", "big red bus"),
        ("{{c2::big {{c1::red}} bus::what}}}}", "big […] bus}}", "red"),
    ],
)
def test_a_cloze_gives_its_sentence_with_a_gap_and_the_answer(note, sentence, answer):
    assert with_gap(note) == [sentence, answer]


def test_each_version_of_h5p_gives_its_cards(micropython):
    cat, dog, bark = {"path": "cat.png"}, {"path": "dog.png#tmp"}, [{"path": "bark.mp3"}]
    cards = [
        cat,
        {"image": cat, "imageAlt": "Tom&#039;s cat", "matchAlt": "unused", "match": {}},
        {"image": dog, "description": "Dog", "matchAudio": bark},
        {"image": 7, "audio": "x"},
        None,
    ]
    entries = micropython.agrees("decks.lists.pictures.read_h5p_cards", cards, 0)
    assert [entry.get("sides") for entry in entries] == [
        [{"picture": "cat.png"}] * 2,
        [{"picture": "cat.png", "description": "Tom's cat"}] * 2,
        [{"picture": "dog.png", "description": "Dog"}, {"sound": "bark.mp3"}],
        None,
        None,
    ]


def test_a_side_that_loses_its_only_medium_leaves_its_pair_out_with_the_cause():
    cards = [{"image": {"path": "a.svg"}, "audio": audio} for audio in ([], [{"path": "a.mp3"}])]
    refused = message("media.not_picture")
    opened = {"picture": {"a.svg": refused}, "sound": {"a.mp3": "1.mp3"}}
    silent, heard = with_media(read_h5p_cards(cards, 0), opened)
    assert silent["reason"] == refused
    assert heard["sides"] == [{"sound": "1.mp3"}] * 2
