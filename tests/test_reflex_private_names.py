"""Each private name of Reflex's that the package uses, and what it counts on that name to do."""

import ast
import asyncio
import json
import re
import time
import urllib.request
from pathlib import Path

import pytest
import reflex as rx
import reflex_base
from reflex.istate.manager.disk import StateManagerDisk

from matchflip_app.bridge import runtime, scripts
from matchflip_app.hosting.state_files import StateFiles
from matchflip_app.states.saved_rounds import SavedRounds
from tests.support.bare_server import BareServer
from tests.support.servers import wait_until
from tests.support.sockets import Tab
from tests.support.states import run_with_states

PACKAGE = Path(__file__).parents[1] / "matchflip_app"
# Those of the release 44532e3.
MOST_NAMES = 14
WITHOUT_REFLEX = ("llm", "rules", "store")
OF_PYTHON = {"_asdict", "_exit", "_field_defaults", "_fields", "_make", "_replace"}
PARENTS = {"rx.Component": rx.Component, "StateManagerDisk": StateManagerDisk}
TOKEN = rx.BaseStateToken(ident="tab", cls=SavedRounds)
INSPECTION = """
from starlette.responses import JSONResponse
from starlette.routing import Route
from matchflip_app.bridge import sockets
from matchflip_app.hosting import health

async def inspect(request):
    from matchflip_app.matchflip_app import app
    tab = request.query_params["tab"]
    found = {"manager": type(app.state_manager).__name__, "is_here": sockets.is_here(tab)}
    return JSONResponse(found)

health.HEALTH_ROUTE = Route("/inspect", inspect)
"""

tested = set()


def covers(*names):
    tested.update(names)
    return lambda test: test


def names_in(node):
    """Each name that a node uses, defines, or overrides on a class of Reflex's."""
    match node:
        case ast.Attribute(ast.Name("self"), name, ast.Store()) | ast.Name(name, ast.Store()):
            yield "defined", name
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            yield "defined", name
        case ast.ClassDef(bases=[base, *_], body=members):
            parent = PARENTS.get(ast.unparse(base), rx.State)
            for name in {getattr(member, "name", "") for member in members} & set(dir(parent)):
                yield "overridden", name
        case ast.Attribute(attr=name) | ast.keyword(str(name)) | ast.alias(name):
            yield "used", name
        case ast.Constant(str(name)):
            yield "used", name


def private_names():
    """The layers in which each is used."""
    folders = (Path(package.__file__).parent for package in (rx, reflex_base))
    text = "".join(file.read_text("utf-8") for folder in folders for file in folder.rglob("*.py"))
    names = {"defined": {}, "overridden": {}, "used": {}}
    for file in PACKAGE.rglob("*.py"):
        if (layer := file.relative_to(PACKAGE).parts[0]) not in WITHOUT_REFLEX:
            for node in ast.walk(ast.parse(file.read_bytes())):
                for how, name in names_in(node):
                    names[how].setdefault(name, set()).add(layer)
    foreign = {
        name: layers for name, layers in names["used"].items() if name not in names["defined"]
    }
    of_reflex = set(re.findall(r"\b_[a-z]\w*", text)) - OF_PYTHON
    return {
        name: layers
        for name, layers in (foreign | names["overridden"]).items()
        if name in of_reflex or name.startswith("__REFLEX_")
    }


def test_private_names_are_few_stay_in_two_layers_and_each_have_a_test():
    found = private_names()
    assert set(found) == tested
    assert len(found) <= MOST_NAMES
    assert {name for name, layers in found.items() if layers - {"bridge", "hosting"}} == set()


@pytest.fixture(scope="module")
def server():
    with BareServer(INSPECTION) as running:
        yield running


def inspect(server, tab):
    return json.load(urllib.request.urlopen(f"{server.url}/inspect?tab={tab}", timeout=20))


@covers("__REFLEX_SKIP_COMPILE", "__REFLEX_MOUNT_FRONTEND_COMPILED_APP")
def test_a_built_frontend_is_served_and_is_not_compiled_again(server):
    assert b"page-1a2b.js" in urllib.request.urlopen(server.url).read()
    assert not list(server.folder.rglob("*.jsx"))


@covers("_state_manager")
def test_the_app_takes_our_state_manager(server):
    assert inspect(server, "another")["manager"] == "StateFiles"


@covers("_token_manager")
def test_a_tabs_socket_is_found_by_its_token_while_it_is_open(server):
    with Tab(server.url) as tab:
        tab.act("open")
        assert inspect(server, tab.token)["is_here"]
        assert not inspect(server, "another")["is_here"]
    wait_until(lambda: not inspect(server, tab.token)["is_here"])


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setenv("REFLEX_STATES_WORKDIR", str(tmp_path))
    return StateFiles()


@covers("_write_queue", "_process_write_queue")
def test_a_change_is_queued_for_our_write_loop(files):
    async def scenario():
        loop_runs = asyncio.Event()

        async def write_loop():
            loop_runs.set()

        assert hasattr(StateManagerDisk, "_process_write_queue")
        files._process_write_queue = write_loop
        async with files.modify_state(TOKEN) as root:
            pass
        change = files._write_queue[TOKEN]
        assert change.state is root
        assert change.timestamp == pytest.approx(time.time(), abs=60)
        await asyncio.wait_for(loop_runs.wait(), 20)

    run_with_states(scenario())


@covers("_token_last_touched", "_is_locked", "_purge_token")
def test_a_tab_in_memory_is_dated_locked_while_in_use_and_can_be_forgotten(files):
    async def scenario():
        async with files.modify_state(TOKEN):
            assert files._is_locked(TOKEN)
        assert not files._is_locked(TOKEN)
        await files.close()
        ((touched, token),) = files._token_last_touched.values()
        assert (touched, token) == (pytest.approx(time.time(), abs=60), TOKEN)
        assert list(files.states) == [token.cache_key]
        files._purge_token(token)
        assert (files.states, files._token_last_touched) == ({}, {})

    run_with_states(scenario())


@covers("_purge_expired_states")
def test_only_expired_files_are_purged(files, monkeypatch):
    file = files.token_path(TOKEN)
    file.touch()
    files._purge_expired_states()
    assert file.exists()
    later = time.time() + files.token_expiration + 1
    monkeypatch.setattr(time, "time", lambda: later)
    files._purge_expired_states()
    assert not file.exists()


@covers("_clean")
def test_a_cleaned_state_is_stored_and_has_nothing_left_to_send(files):
    async def scenario():
        root = await files.get_state(TOKEN)
        rounds = await root.get_state(SavedRounds)
        rounds._rounds = {"classic": "round"}
        root._clean()
        assert not rounds.dirty_vars
        assert TOKEN.get_and_reset_touched_state(rounds)

    run_with_states(scenario())


@covers("_override_base_method")
def test_an_override_of_a_states_method_is_used_and_is_no_event_handler():
    assert SavedRounds.get_full_name().endswith(".savedrounds")
    assert "get_name" not in SavedRounds.event_handlers


@covers("_var_data", "_var_type")
def test_a_hook_brings_its_import_and_its_type_to_a_component():
    value = scripts.hook("store.js", "useCount", int)
    assert isinstance(value, rx.vars.NumberVar)
    component = rx.el.div(title=value.to_string())
    assert "$/public/store.js" in component._get_all_imports()
    assert "const useCountValue = useCount();" in component._get_all_hooks()


def test_the_browser_runtime_still_has_the_files_and_the_lines_that_are_changed():
    changed = runtime.changed_scripts()
    assert all((rx.constants.Templates.Dirs.WEB_TEMPLATE / path).exists() for path in changed)
    assert all(new in changed[runtime.STATE_SCRIPT] for new in runtime.STATE_PATCHES.values())
