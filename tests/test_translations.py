"""Each language's catalogue is whole and current, and a flaw in one is caught."""

import gzip
import json
import shutil
import subprocess
import sys
from copy import deepcopy
from gettext import c2py

import pytest
from babel import Locale
from babel.messages.pofile import read_po

from matchflip_app.bridge import translations
from matchflip_app.bridge.catalogue import catalogue, language_tags, read_catalogue
from matchflip_app.bridge.translations import problems, translation, translation_files
from matchflip_app.rules import emoji_names
from matchflip_app.rules.boards.built_in import make_board
from tests.support.locks import ROOT

TAGS = [tag for tag in language_tags() if tag != "en"]
BUDGET = 30_000


@pytest.mark.parametrize("tag", TAGS)
def test_no_entry_is_missing_or_stale_or_has_other_placeholders_or_lacks_a_plural_form(tag):
    assert problems(read_catalogue(tag)) == {}, "See docs/translating.md"


@pytest.mark.parametrize("tag", TAGS)
def test_a_catalogue_s_plural_formula_is_the_one_that_browsers_go_by(tag):
    messages = read_catalogue(tag)
    assert str(messages.locale) == tag
    index_of, category_of = c2py(messages.plural_expr), Locale.parse(tag).plural_form
    pairs = {(index_of(count), category_of(count)) for count in range(1000)}
    assert len(pairs) == len(dict(pairs)) == len({category for _, category in pairs})


def test_each_language_names_the_emoji_and_its_words_are_within_the_budget():
    files = translation_files()
    assert set(TAGS) <= set(emoji_names.LANGUAGES)
    assert json.loads(files["language-de.emoji.json"])["🦉"] == "Eule"
    for tag in TAGS:
        assert len(gzip.compress(files[f"language-{tag}.words.json"].encode())) <= BUDGET, tag


@pytest.mark.parametrize("tag", TAGS)
def test_the_generator_knows_each_suggested_theme(tag):
    entries = catalogue(tag)
    themes = [entries[key] for key in entries if key.startswith("theme.suggestion.")]
    assert len(themes) == 4
    assert [one for one in themes if make_board(str(one), "easy", "seed")["surprise"]] == []


@pytest.mark.parametrize(
    ("key", "change", "problem"),
    [
        ("win.title", {"string": ""}, "missing"),
        ("win.title", {"auto_comments": ['English: "You won"']}, "stale"),
        ("win.title", {"flags": {"fuzzy"}}, "stale"),
        ("table.turn", {"string": "Ход: {name}"}, "has other placeholders"),
        ("table.turn", {"string": "Ход: {name:name"}, "has other placeholders"),
        # The first form is for 21 too.
        ("count.moves", {"string": ("один ход", "{count}", "{count}")}, "has other placeholders"),
        ("count.moves", {"string": ("{count} ход", "{count} хода", "")}, "lacks a plural form"),
        ("count.moves", {"string": ("{count} ход", "{count} хода")}, "lacks a plural form"),
    ],
)
def test_a_flawed_entry_is_caught_and_gives_way_to_its_english(monkeypatch, key, change, problem):
    flawed = deepcopy(read_catalogue("ru"))
    vars(flawed[key]).update(change)
    assert problems(flawed) == {key: problem}
    monkeypatch.setattr(
        translations, "read_catalogue", lambda tag: flawed if tag == "ru" else read_catalogue(tag)
    )
    assert translation("ru")[key] == catalogue()[key]
    assert translation("ru")["game.again"] == catalogue("ru")["game.again"]


@pytest.mark.slow
def test_one_command_carries_a_change_to_every_catalogue_and_adds_a_language(tmp_path):
    for part in ("assets", "matchflip_app", "scripts", "tests/support"):
        shutil.copytree(ROOT / part, tmp_path / part)
    folder = tmp_path / "matchflip_app" / "messages"
    english = (folder / "en.po").read_text("utf-8").replace('"You win"', '"You won"')
    (folder / "en.po").write_text(f'{english}\nmsgid "win.old"\nmsgstr "Old"\n', "utf-8")
    (tmp_path / "assets" / "new.js").write_text('message("win.new");', "utf-8")
    subprocess.run([sys.executable, "scripts/update_messages.py", "pl"], cwd=tmp_path, check=True)

    def read(tag):
        with (folder / f"{tag}.po").open("rb") as file:
            return read_po(file)

    assert "win.old" not in read("en")
    german, before = read("de"), read_catalogue("de")
    assert (read("en")["win.new"].string, german["win.new"].string) == ("", "")
    assert [entry.id for entry in german if entry.id and entry.fuzzy] == ["win.title"]
    assert german["win.title"].auto_comments == ['English: "You won"']
    assert all(german[entry.id].string == entry.string for entry in before if entry.id)
    assert german.header_comment == before.header_comment
    assert read("pl")["count.moves"].string == ("", "", "")
