"""The catalogue has each message that the code gives, and the pages hold no other words."""

import ast

import pytest
from reflex_components_core.base.bare import Bare
from reflex_components_core.core.cond import Cond
from reflex_components_core.core.match import Match

from matchflip_app.bridge.catalogue import PACK_AREA, arguments_of, catalogue, is_first
from matchflip_app.bridge.messages import say
from matchflip_app.components.navigation import site_navigation
from matchflip_app.matchflip_app import PAGES
from matchflip_app.pages import classic, not_found
from matchflip_app.rules.messages import message
from tests.support.message_uses import PACK_ENTRIES, entries_of, unused, uses
from tests.support.views import english


def test_each_message_is_in_the_catalogue_and_is_given_its_arguments():
    for entry, is_whole, names in uses():
        found = entries_of(entry, is_whole, catalogue())
        assert found, entry
        assert names is None or all(arguments_of(one) <= names for one in found), entry


def test_each_entry_of_the_catalogue_is_used():
    assert unused(catalogue()) == []


def test_each_entry_has_its_english():
    assert [key for key, entry in catalogue().items() if not entry] == []


def test_the_catalogue_has_each_pack_by_its_name():
    packs = {key: name for key, name in catalogue().items() if key.startswith(PACK_AREA)}
    assert packs == PACK_ENTRIES


def test_the_first_page_downloads_every_entry_that_it_names():
    labels = {page.route: page.label for page in PAGES if page.label}
    source = str(classic.PAGE.render()) + str(site_navigation(labels, "/"))
    named = {entry for entry in catalogue() if f'"{entry}"' in source}
    assert "win.title" in named
    assert [entry for entry in named if not is_first(entry)] == []


def test_an_unknown_entry_or_a_missing_argument_stops_the_build():
    with pytest.raises(KeyError):
        say("win.tilte")
    with pytest.raises(TypeError):
        say("coach.lapses")


def test_a_plural_follows_its_count():
    assert [english(message("count.moves", count=count)) for count in (0, 1, 2)] == [
        "0 moves",
        "1 move",
        "2 moves",
    ]


def bare_texts(component, may_go=False):
    """The source of each text node, and whether it can go while its element stays."""
    if isinstance(component, Bare):
        yield str(component.contents), may_go
    branches = isinstance(component, Cond | Match)
    is_element = component.tag not in (None, "Fragment") and not branches
    for child in component.children:
        yield from bare_texts(child, branches or (may_go and not is_element))


@pytest.mark.parametrize("page", [*PAGES, not_found.PAGE], ids=lambda page: page.route)
def test_a_text_node_is_a_fixed_sign_that_neither_a_language_nor_a_translator_can_break(page):
    for component in (page.render(), site_navigation({page.route: page.label}, page.route)):
        for source, may_go in bare_texts(component):
            assert source.startswith('"'), source
            text = ast.literal_eval(source)
            assert not any(letter.isalpha() for letter in text), text
            assert not (may_go and text), text
