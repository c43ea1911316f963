"""A view is declared once. Its rules, its State and its components keep to that."""

import ast
import random
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest
from reflex.utils.exceptions import VarAttributeError

from matchflip_app.bridge.game import game_view
from matchflip_app.bridge.views import blank_of
from matchflip_app.rules.decks.visit_view import DeckView
from matchflip_app.rules.games import classic, daily, one_device, simon, themed
from matchflip_app.rules.solo import SoloView
from matchflip_app.states.classic import ClassicState
from matchflip_app.states.daily import DailyState
from matchflip_app.states.simon import SimonState
from matchflip_app.states.themes import ThemesState
from tests.support.deck_visit import DeckVisit
from tests.support.decks import words
from tests.support.solo import Solo

COMPONENTS = Path(__file__).parents[1] / "matchflip_app" / "components"
GAMES = {
    classic: (SoloView, ClassicState),
    daily: (daily.DailyView, DailyState),
    simon: (simon.SimonView, SimonState),
    themed: (themed.ThemedView, ThemesState),
    one_device: (one_device.DeviceView, None),
}


def fits(value, kind):
    origin, options = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = get_type_hints(kind)
        optional = {
            name
            for name, field in get_type_hints(kind, include_extras=True).items()
            if "NotRequired" in str(field)
        }
        return (
            isinstance(value, dict)
            and fields.keys() - optional <= value.keys() <= fields.keys()
            and all(fits(value[name], fields[name]) for name in value)
        )
    if origin in (Union, UnionType):
        return any(fits(value, option) for option in options)
    if origin is Literal:
        return value in options
    if origin in (list, dict) and isinstance(value, origin):
        items = value.values() if origin is dict else value
        return all(fits(item, options[-1]) for item in items)
    return kind is Any or type(value) is kind


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.__name__)
def test_every_view_of_a_game_has_just_the_declared_fields(rules):
    chance, game, (view_type, _) = random.Random(1), Solo(step=rules.step), GAMES[rules]
    form = {"seat1": "person", "seat2": "hard"}
    assert fits(game.view, view_type), game.view
    game.act("create", theme="owls", difficulty="easy")
    game.act("start", form=form)
    for _ in range(900):
        kind = chance.choice(["turn"] * 30 + ["resume"] * 3 + ["peek", "hint", "pause", "press"])
        game.now += 900
        game.act(kind, place=chance.randrange(16), playback=1, pads=["red"])
        assert fits(game.view, view_type), game.view


@pytest.mark.parametrize("way", ["play", "match", "practice"])
def test_every_view_of_a_deck_has_just_the_declared_fields(way):
    chance, visit = random.Random(1), DeckVisit(words(6), way)
    for _ in range(600):
        kind = chance.choice(["turn"] * 30 + ["resume"] * 3 + ["peek", "pause", "next"])
        visit.now += 900
        visit.act(kind, place=chance.randrange(14))
        assert fits(visit.view, DeckView), visit.view


@pytest.mark.parametrize(("view_type", "state"), [pair for pair in GAMES.values() if pair[1]])
def test_a_state_publishes_its_view_and_its_answer_and_nothing_else(view_type, state):
    assert state.base_vars.keys() == {*blank_of(view_type), "answer"}


def test_a_misspelt_field_stops_the_build():
    view = game_view(SoloView)
    with pytest.raises(VarAttributeError):
        _ = view.movs
    with pytest.raises(VarAttributeError):
        _ = view.result.scroe


def test_no_parameter_of_a_component_is_any_but_the_props_that_it_hands_on():
    untyped = [
        f"{file.name}: {argument.arg}"
        for file in COMPONENTS.rglob("*.py")
        for argument in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(argument, ast.arg) and argument.annotation and argument.arg != "props"
        if "Any" in ast.unparse(argument.annotation)
    ]
    assert untyped == []
