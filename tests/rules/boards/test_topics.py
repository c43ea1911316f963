"""What strangers type."""

import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.bridge.rule_modules import rule_modules
from matchflip_app.rules.boards import (
    checks,
    languages,
    nearest,
    route_table,
    tables,
    thing_table,
    topics,
)
from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.doubts import remark_on, suggestions_for
from matchflip_app.rules.boards.emoji import bare, pair_for
from matchflip_app.rules.boards.english import topic_of
from matchflip_app.rules.boards.packs import BY_KEY, BY_NAME
from matchflip_app.rules.boards.spelling import key_words
from matchflip_app.rules.boards.subjects import MOST_TABLES as MOST_SPELLING_TABLES
from matchflip_app.word_tables import NOUNS, subjects
from tests.support.views import english

SUBJECTS = subjects()
NAMES = st.sampled_from([row.name for row in SUBJECTS])
SEA_ANIMALS = {
    "ar": "حيوانات البحر", "bn": "সামুদ্রিক প্রাণী", "de": "Meerestiere", "es": "animales del mar",
    "fa": "حیوانات دریایی", "fr": "animaux marins", "hi": "समुद्री जानवर", "id": "hewan laut",
    "it": "animali marini", "ja": "海の生き物", "ko": "바다 동물", "nl": "zeedieren",
    "pl": "zwierzęta morskie", "pt": "animais marinhos", "ru": "морские животные",
    "tr": "deniz hayvanları", "uk": "морські тварини", "ur": "سمندری جانور", "zh": "海洋动物",
}  # fmt: skip
# None of these is in basics.txt, so each comes from Unicode's annotations.
PENGUIN_AND_CARROT = {
    "ar": "البطريق والجزر", "bn": "পেঙ্গুইন গাজর", "de": "Pinguine und Karotten",
    "es": "pingüino y zanahoria", "fa": "پنگوئن و هویج", "fr": "pingouins et carottes",
    "hi": "पेंग्विन और गाजर", "id": "pinguin dan wortel", "it": "pinguini e carote",
    "ja": "ペンギンと人参", "ko": "펭귄과 당근", "nl": "pinguïn en wortel",
    "pl": "pingwin i marchewka", "pt": "pinguim e cenouras", "ru": "ПИНГВИНЫ и морковь",
    "tr": "penguenler ve havuç", "uk": "пінгвін і морква", "ur": "پنگوئن اور گاجر",
    "zh": "企鹅和胡萝卜",
}  # fmt: skip


def board_for(theme, size="medium"):
    return make_board(theme, size, "seed")


def faces(theme, size="medium"):
    return [bare(pair["emoji"]) for pair in board_for(theme, size)["pairs"]]


def read_as(theme):
    return [one.subject.name if one.subject else one.pack.key for one in topics.topics_of(theme)]


def remark(theme, size="medium"):
    return english(remark_on(board_for(theme, size)))


@pytest.mark.parametrize(
    ("theme", "subject"),
    [
        ("Stranger Things", "Stranger Things"),
        ("dia de los muertos", "Día de los Muertos"),
        ("Peppa Pig", "Peppa Pig"),
        ("Manchester United", "Manchester United"),
        ("world war two", "World War 2"),
        ("the water cycle", "The water cycle"),
        ("starwars", "Star Wars"),
        ("Inside Out 2", "Inside Out"),
        ("my daughter loves Frozen", "Frozen"),
        ("Harry Potter and the Wibble of Zorp", "Harry Potter"),
        ("Harry Potter and the Goblet of Fire", "Harry Potter and the Goblet of Fire"),
        ("the english patient", "The English Patient"),
        ("The Love Boat", "The Love Boat"),
        ("Pirates of the Caribbean: Dead Man's Chest", "Pirates of the Caribbean"),
        ("Франция", "France"),
        ("Indiana Jones and the Last Crusade", "Indiana Jones"),
        ("Captain America: Civil War", "Captain America"),
        ("Pokémon Amber and Indigo", "Pokémon"),
        ("Halo: Combat Evolved", "Halo"),
        ("History: Ancient Rome", "Ancient Rome"),
        ("The Roman Empire and its impact on Britain", "Ancient Rome"),
    ],
)
def test_a_name_is_read_whole_and_gets_its_own_emoji(theme, subject):
    [own] = [row.emoji.split() for row in SUBJECTS if row.name == subject]
    assert read_as(theme) == [subject]
    assert len(set(faces(theme)) & set(own)) >= 7
    assert remark(theme) == ""


@pytest.mark.parametrize(
    ("theme", "read"),
    [
        ("National Sushi Day", ["sushi"]),
        ("Constitution Day (Peru)", ["Peru"]),
        ("Kenyan Independence Day", ["Kenya"]),
        ("Zorpton Rovers", ["football"]),
        ("Kyoto F.C.", ["football"]),
        ("our class is learning about volcanoes", ["volcano"]),
        ("my kid is really into space right now", ["space"]),
        ("fruit, not vegetables", ["fruit"]),
        ("cats and dogs", ["cats", "dogs"]),
        ("Peppa Pig and dinosaurs", ["Peppa Pig", "dinosaurs"]),
        ("Peppa Pig, Bluey, Paw Patrol", ["Peppa Pig", "Bluey", "PAW Patrol"]),
        ("Mount Kilimanjaro", ["Kilimanjaro"]),
        ("dinasours", ["dinosaurs"]),
        ("boerderijdieren", ["farm"]),
        ("rocks", ["mining"]),
        ("bowling alley", ["Bowling"]),
        ("şemsiye", ["rain"]),
        ("dancerobot", ["disco", "robots"]),
    ],
)
def test_the_words_around_a_subject_do_not_mislead(theme, read):
    assert read_as(theme) == read
    assert remark(theme) == ""


@pytest.mark.parametrize(
    ("theme", "read"),
    [
        ("Old Supeer Mario Brso.", ["Super Mario"]),
        ("james", []),
        ("cabinet", ["kitchen"]),
        ("The Help", ["The Help movie"]),
        ("Platoon", ["Platoon movie"]),
        ("Superman Returns", ["Superman"]),
        ("Zorpton Day", ["National Day"]),
    ],
)
def test_a_doubtful_word_is_not_taken_for_something_that_it_only_resembles(theme, read):
    assert read_as(theme) == read
    assert remark(theme)


def test_a_town_comes_before_its_country_which_openly_stands_in_for_an_unknown_one():
    [own] = [row.emoji.split() for row in SUBJECTS if row.name == "Kyoto"]
    assert len(set(faces("Kyoto, Japan")) & set(own)) >= 6
    assert remark("Zorpton, Kenya") == "This board is for “Kenya”."
    assert "🦃" not in faces("Istanbul, Turkey")


@pytest.mark.parametrize(
    ("theme", "packs"), [("حيوانات", ["zoo", "pets", "safari", "farm"]), ("바다 동물", ["ocean"])]
)
def test_a_kind_of_thing_in_another_script_gives_only_such_things(theme, packs):
    assert set(faces(theme)) <= {emoji for key in packs for emoji in BY_KEY[key].emoji}
    assert remark(theme) == ""


def test_every_subject_is_found_by_its_name_unless_that_is_an_everyday_word():
    lost = [row.name for row in SUBJECTS if read_as(row.name) != [row.name]]
    assert [name for name in lost if name not in BY_NAME and len(key_words(name)) > 1] == []
    assert len(lost) < len(SUBJECTS) / 50


def test_a_title_that_is_an_everyday_word_is_only_a_word_among_others():
    assert read_as("Brave") == ["Brave"]
    assert "Brave" not in read_as("brave firefighters")
    assert "Up" not in read_as("up in the mountains")


@pytest.mark.parametrize("title", ["Ghost Ship", "Cowboys and Aliens", "A Walk on the Moon"])
def test_a_less_known_title_of_plain_words_needs_its_capitals(title):
    assert topics.topics_of(title)[0].subject
    for typed in (title.lower(), title.capitalize()):
        assert not any(topic.subject for topic in topics.topics_of(typed))
        assert remark(typed) == ""


def test_who_a_board_is_for_is_no_part_of_it():
    found = faces("my son loves trucks and diggers")
    assert {"🚚", "🏗"} <= set(found)
    assert not set(found) & set(BY_KEY["love"].emoji + BY_KEY["family"].emoji)


@pytest.mark.parametrize(
    ("theme", "subject"),
    [
        ("hary poter", "Harry Potter"),
        ("harry porter", "Harry Potter"),
        ("peper pig", "Peppa Pig"),
        ("pokeman", "Pokémon"),
        ("manchster untied", "Manchester United"),
    ],
)
def test_a_mistyped_name_is_forgiven_and_the_player_is_told(theme, subject):
    assert read_as(theme) == [subject]
    assert remark(theme) == f"This board is for “{subject}”."


@pytest.mark.parametrize(("slip", "word"), [("halowen", "halloween"), ("unicorm", "unicorn")])
def test_a_mistyped_word_is_forgiven(slip, word):
    assert faces(slip) == faces(word)


def test_an_unsure_board_says_so_and_offers_the_nearest_subjects():
    board = board_for("The Vampire Wibbles of Zorp")
    assert "this board is a guess" in english(remark_on(board))
    offered = [one["theme"] for one in suggestions_for(board)]
    assert 1 <= len(offered) <= 3
    assert all(read_as(name) == [name] for name in offered)
    assert suggestions_for(board_for("owls")) == []


@pytest.mark.parametrize(
    ("theme", "emoji"),
    [
        ("🐙🚀🍕🦊🌵🎸⚽🧁", "🐙 🚀 🍕 🦊 🌵 🎸 ⚽ 🧁"),
        ("👍🏽 👩🏿‍🚀 7️⃣ ❤️ 🧿", "👍 👩‍🚀 7⃣ ❤ 🧿"),
        ("cat dog house ball tree car apple book", "🐱 🐶 🏠 ⚽ 🌳 🚗 🍎 📖"),
        ("lion, pizza, guitar, rocket, shoe, cake, banana, train", "🦁 🍕 🎸 🚀 👟 🎂 🍌 🚂"),
        ("dog man tiger king snake bell apple pie", "🐶 👨 🐯 🤴 🐍 🔔 🍎 🥧"),
        ("a bull and a puma", "🐂 🐆"),
        ("Peppa Pig with a 🚀 and an owl", "🚀 🦉"),
    ],
)
def test_all_that_a_theme_names_is_on_its_board(theme, emoji):
    assert set(emoji.split()) <= set(faces(theme))
    assert remark(theme) == ""


@pytest.mark.parametrize(
    ("theme", "size", "left_out"),
    [("🐙🚀🍕", "tiny", "🍕"), ("❤️💙", "easy", "💙"), ("🦭🐧", "easy", "🦭")],
)
def test_the_player_is_told_of_what_could_not_go_on_the_board(theme, size, left_out):
    assert remark(theme, size) == f"These could not go on this board: {left_out}"


def test_a_flag_asks_for_its_country():
    assert read_as("🇯🇵") == ["Japan"]


@pytest.mark.parametrize("language", SEA_ANIMALS)
def test_nouns_and_kinds_are_understood_in_another_language(language):
    assert len(set(faces(SEA_ANIMALS[language])) & set(BY_KEY["ocean"].emoji)) >= 7
    assert {"🐧", "🥕"} <= set(faces(PENGUIN_AND_CARROT[language]))


@pytest.mark.parametrize(
    ("theme", "same"),
    [
        ("Staubsauger", "vacuum cleaner"),
        ("냉장고", "fridge"),
        ("juego de mesa", "board game"),
        ("Le Seigneur des anneaux", "The Lord of the Rings"),
        ("ведьма", "witch"),
    ],
)
def test_a_thing_with_no_emoji_is_understood_in_another_language(theme, same):
    assert read_as(theme) == read_as(same) != []
    assert remark(theme) == ""


@pytest.mark.parametrize("file", sorted(NOUNS.glob("everyday/*.txt")), ids=lambda file: file.stem)
def test_nearly_every_everyday_noun_is_read_as_its_english(file):
    """A few are also a name, or another language's word."""
    lines = [line.split("|") for line in file.read_text("utf-8").splitlines() if line[0] != "#"]
    pairs = [(read_as(noun), read_as(words.split(",")[0])) for noun, words in lines]
    assert all(english for english, _ in pairs)
    assert len([one for one, other in pairs if one != other]) < len(pairs) / 15


def test_a_word_of_two_languages_follows_its_neighbours():
    assert "🐱" in faces("un chat et un chien")
    assert "🐱" not in faces("video chat")


def test_our_own_word_lists_lead_to_emoji_and_packs():
    for entry in thing_table.THINGS.strip().replace("\n", "|").split("|"):
        emoji, *words = entry.split()
        assert pair_for(emoji), entry
        assert all(topic_of(word) for word in words), entry
    lines = (NOUNS / "basics.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line[0] != "#" and not topic_of(line.split()[0])] == []


@pytest.mark.parametrize(
    ("theme", "title"),
    [
        ("my son loves trucks and diggers", "My son loves trucks and diggers"),
        ("iPhone cats", "iPhone cats"),
        ("حيوانات", "حيوانات"),
        ("owls, " * 10, "Owls, owls, owls, owls, owls, owls…"),
        ("<b>forest</b>", "Mossy Forest"),
    ],
)
def test_a_board_s_title_is_the_player_s_own_words_where_they_are_fit_to_share(theme, title):
    assert board_for(theme)["name"] == title


def test_each_pack_has_a_name_of_its_own_which_asks_for_just_that_pack():
    assert len(BY_NAME) == len(BY_KEY)
    for name, pack in BY_NAME.items():
        assert set(faces(name, "hard")) <= set(pack.emoji), name


def test_no_theme_can_need_more_than_200_kb_of_tables():
    def sizes(names):
        return sorted((len(gzip.compress(tables.table(name))) for name in names), reverse=True)

    modules = rule_modules()
    # The routes reach a device only in parts.
    assert not any(
        "boards.route_table.js" in text for name, text in modules.items() if name != "index.js"
    )
    files = set(Path(tables.__file__).parent.glob("*_table.py")) - {Path(route_table.__file__)}
    always = sum(len(gzip.compress(file.read_bytes())) for file in files)
    of_subjects = {tables.subject_table(number) for number in range(len(SUBJECTS))}
    of_spellings = {name for name in tables.TABLE_NAMES if name.startswith("spellings")}
    of_words = set(tables.TABLE_NAMES) - of_subjects - of_spellings - {tables.NAMES, tables.ROUTES}
    most = (
        sizes([tables.NAMES, tables.ROUTES])
        + sizes(of_spellings)[:MOST_SPELLING_TABLES]
        + sizes(of_subjects)[: topics.MOST_SUBJECTS + nearest.MOST_NEAREST]
        + sizes(of_words)[: languages.MOST_TABLES]
    )
    assert always + sum(most) <= 200_000


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(
        NAMES | st.sampled_from([*SEA_ANIMALS.values(), "my son loves", "🇫🇷", ":"]),
        min_size=1,
        max_size=5,
    ),
    st.integers(0, 30),
)
def test_both_pythons_make_the_same_whole_board_of_any_names_with_a_slip(micropython, parts, slip):
    theme = " ".join(parts)[:80]
    theme = (theme[:slip] + theme[slip + 1 :]).strip() or "x"
    board = micropython.agrees("boards.built_in.make_board", theme, "hard", "seed")
    assert checks.check_board(board)
    micropython.agrees("boards.doubts.remark_on", board)
    micropython.agrees("boards.doubts.suggestions_for", board)
