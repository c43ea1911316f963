"""Code that was written for the release 44532e3 runs as it did."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module

import pytest
import reflex as rx

from matchflip_app.released import names
from tests.support.locks import ROOT
from tests.support.release import released
from tests.support.released_calls import CALLS, NOW

NAMES, RESULTS = released("names"), released("results")


def old(module, name):
    return reduce(getattr, name.split("."), import_module(f"matchflip_app.{module}"))


def check_call(function, parameters):
    """`parameters` are as in a definition, with "=" after each that has a default."""
    signature = inspect.signature(function)
    plain = [one.rstrip("=") for one in parameters if not one.startswith("*")]
    starred = [one for one in parameters if one.startswith("*") and not one.startswith("**")]
    positional = plain[: parameters.index(starred[0])] if starred else plain
    assert list(signature.parameters)[: len(positional)] == positional
    signature.bind(**{one: 0 for one in plain if one in parameters})
    more = [0] * len([one for one in starred if one != "*"])
    named = plain[len(positional) :] + [one for one in parameters if one.startswith("**")]
    signature.bind(*positional, *more, **dict.fromkeys(named))


@pytest.mark.parametrize("module", NAMES)
def test_each_released_name_is_there_and_takes_what_it_took(module):
    for name, parameters in NAMES[module].items():
        found = old(module, name)
        # A State's handler and a class method each wrap their function.
        if parameters is not None and not isinstance(found, property | rx.Var):
            check_call(getattr(found, "fn", getattr(found, "__func__", found)), parameters)


@pytest.mark.parametrize("call", RESULTS)
def test_released_calls_give_what_they_gave(call):
    assert CALLS[call]() == RESULTS[call]


def test_the_table_holds_only_released_names_that_are_vacant():
    """A name that is used again would hide its adapter."""
    for module, renamed in names.NAMES.items():
        assert renamed.keys() <= NAMES[module].keys()
    assert names.MOVED.keys() - NAMES.keys() == {"themes"}
    for module in names.MOVED:
        assert not (ROOT / "matchflip_app" / f"{module.replace('.', '/')}.py").exists()
    python(
        "from importlib import import_module\n"
        "from matchflip_app.released.names import NAMES\n"
        "for module, renamed in NAMES.items():\n"
        "    taken = renamed.keys() & vars(import_module('matchflip_app.' + module))\n"
        "    assert not taken, (module, taken)"
    )


def test_a_name_that_never_was_is_missing_as_usual():
    for module in ("rules.classic", "rules.solo"):
        with pytest.raises(AttributeError, match=f"{module}' has no attribute 'nothing'"):
            old(module, "nothing")
    with pytest.raises(ModuleNotFoundError):
        import_module("matchflip_app.themes.nothing")


def python(code):
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


def test_starting_the_app_loads_no_adapter_and_no_old_module():
    loaded = python("import sys, matchflip_app.matchflip_app; print(*sys.modules)")
    inside = {name.removeprefix("matchflip_app.") for name in loaded if "matchflip_app." in name}
    ours = {name for name in inside if name.startswith("released.")}
    assert ours == {"released.finder", "released.names"}
    assert not inside & names.MOVED.keys()


def test_the_rules_need_no_reflex_by_their_old_names_either():
    modules = [module for module in NAMES if module.startswith("rules.")]
    lines = [f"from matchflip_app.{one} import {', '.join(top_level(one))}" for one in modules]
    assert "reflex" not in python("\n".join([*lines, "import sys; print(*sys.modules)"]))


def top_level(module):
    return [name for name in NAMES[module] if "." not in name]


def test_a_state_s_deck_has_every_card_that_shows():
    daily = import_module("matchflip_app.rules.games.daily")
    state = old("states.daily", "DailyState")(_reflex_internal_init=True)
    step = daily.step(None, {"type": "open"}, NOW, "seed")
    deck = step["saved"]["round"]["deck"]
    twins = [place for place, pair in enumerate(deck) if pair == 0]
    for second, place in enumerate([*twins, deck.index(1), None]):
        saved, action = step["saved"], {"type": "turn", "round": 1, "place": place}
        step = daily.step(saved, action, NOW + 5_000 * second, "seed")
        state._publish(step)
    view = old("rules.daily", "step")(saved, action, NOW + 15_000, "seed")["view"]
    assert sum(map(bool, state.deck)) == 3
    for field in ("deck", "labels", "name", "colours", "back"):
        assert getattr(state, field) == view[field]


def test_released_components_are_made_from_what_they_took():
    def view(module, name):
        return old("bridge.game", "game_view")(old(module, name))

    go, text = old("bridge.game", "act")("restart"), rx.Var.create("text")
    board, themes = view("rules.pairs_view", "BoardView"), view("pages.themes", "View")
    room, state = view("states.rooms", "RoomPageView"), old("states.posting", "PostingState")
    for module, name, arguments, words in [
        ("board", "board", (board, go, old("pages.classic", "LABELS"), 4, "★"), "CardGrid"),
        ("navigation", "navigation", ({"Classic": "/"}, "/"), "Classic"),
        ("theme_landing", "landing", (themes, go, lambda _: go, False), "themes.create"),
        ("theme_landing", "loading", (themes, go), "themes.cancel"),
        ("together.entrance", "room_forms", (room.door, "Ada", go, go, go), "Cancel"),
        ("together.table", "seats", (room,), "count.pairs"),
        ("leaderboard", "choices", ("Game", {"a": "First"}, text, lambda _: go), "First"),
        ("leaderboard", "own_corner", (text, text, False, go, go), "leaderboard.rename"),
        ("post_score", "post_form", (state.posting, text, text != "", go, go), "posting.button"),
    ]:
        component = old(f"components.{module}", name)(*arguments)
        assert isinstance(component, rx.Component)
        assert words in str(component.render()), name
