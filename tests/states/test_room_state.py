"""What a tab that may send anything can and cannot do in a room."""

import json
from contextlib import ExitStack, contextmanager

import pytest
import redis

from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.states import admission
from matchflip_app.states.player import PlayerState
from matchflip_app.states.rooms import RoomState
from matchflip_app.store.players import player_id
from tests.support.bare_server import BareServer
from tests.support.openrouter import KEY, OpenRouter, keeping_alive, status
from tests.support.servers import wait_until
from tests.support.services import Redis
from tests.support.sockets import Tab, published
from tests.support.views import english, symbols

ROOM = RoomState.get_full_name()
# A State cannot be imported before the server has set Reflex up.
KEEPING_ALIVE = """
from matchflip_app.hosting import serve
run = serve._run

def _run(*arguments):
    from matchflip_app.states import rooms
    rooms.KEEP_ALIVE_SECONDS = {}
    return run(*arguments)

serve._run = _run
"""
JUNK = [None, True, -1, 99, 1.5, "0", [0], {"place": 0}]


@pytest.fixture(scope="module")
def server():
    with BareServer() as running:
        yield running


@contextmanager
def with_model():
    with OpenRouter() as model:
        site = BareServer(MATCHFLIP_LLM_URL=model.url, MATCHFLIP_LLM_KEY=KEY)
        with site:
            yield model, site


@pytest.fixture
def new_tab(server):
    with ExitStack() as tabs:
        yield lambda: tabs.enter_context(Tab(server.url, ROOM))


@pytest.fixture
def table(new_tab):
    ada, bo = new_tab(), new_tab()
    code = ada.act("create", form={"nickname": "Ada"})["door"]["code"]
    bo.act("join", form={"nickname": "Bo", "code": code})
    ada.act("clock", on=False)
    ada.act("deal")
    bo.act("wake")
    return ada, bo, code


def kept(tab, name):
    """Each value that the tab was told to keep in its browser under this name."""
    told = [published(frame, PlayerState.get_full_name()) for frame in tab.frames]
    return [delta[name] for delta in told if delta.get(name)]


def secret_of(tab):
    return kept(tab, "secret")[0]


def test_no_event_takes_another_players_seat(table, new_tab):
    ada, bo, code = table
    known = player_id(secret_of(ada))
    claims = {"player": known, "_player": known, "seat": 0, "secret": known, "tab": ada.token}
    namesake = new_tab()
    namesake.act("open", former={"token": ada.token, "moved": True})
    namesake.act("join", form={"nickname": "Ada", "code": code, **claims}, **claims)
    for tab in (bo, namesake):
        for kind in ("sit", "back", "deal", "turn"):
            tab.act(kind, place=0, **claims)
        tab.act("clock", on=True, **claims)
    namesake.act("leave", **claims)

    view = ada.act("wake")
    assert (view["marks"], view["timed"], view["turnable"]) == ("d" * 16, False, 2)
    assert [english(seat["note"]) for seat in view["seats"]] == ["you · host", ""]
    heard = "".join(bo.frames + namesake.frames)
    assert not any(private in heard for private in (known, secret_of(ada), ada.token))


def test_no_event_shows_a_hidden_card(table):
    ada, bo, _ = table
    for tab in (ada, bo):
        for kind in ("peek", "hint", "restart", "unrank", "deal", "open"):
            tab.act(kind, relaxed=True)
        for junk in JUNK:
            tab.act("turn", place=junk)
        for handler in ("follow", "settle", "act"):
            tab.send(f"{ROOM}.{handler}")
    shown = symbols(ada.act("turn", place=7))[7]
    bo.wait_for(lambda: symbols(bo.view)[7] == shown)

    events = [frame[frame.index("[") :] for frame in ada.frames + bo.frames if "delta" in frame]
    heard = json.dumps([json.loads(event) for event in events], ensure_ascii=False)
    faces = [pair["faces"][0] for pair in PAIRS]
    assert [f["emoji"] for f in faces if f["emoji"] in heard or f["name"]["id"] in heard] == [shown]
    assert bo.view["marks"] == "d" * 7 + "u" + "d" * 8


def test_a_form_of_junk_gets_a_message(new_tab):
    tab = new_tab()
    for junk in JUNK[:-3]:
        assert tab.act("create", form=junk)["door"]["field"] == "nickname"
        assert tab.act("join", form={"nickname": "A", "code": junk})["door"]["field"] == "code"
    assert tab.act("create", form={"nickname": "A", "theme": "x" * 81})["door"]["field"] == "theme"


def test_two_quick_creates_make_one_room(new_tab, server):
    tab, before = new_tab(), set(server.data.glob("rooms/*.json"))
    tab.send(f"{ROOM}.act", action={"type": "create", "form": {"nickname": "Ada"}})
    code = tab.act("create", form={"nickname": "Ada"})["door"]["code"]
    assert [file.stem for file in set(server.data.glob("rooms/*.json")) - before] == [code]


def test_a_nickname_is_kept_only_once_it_has_got_into_a_room(table, new_tab):
    tab = new_tab()
    tab.act("join", form={"nickname": "Lost", "code": "CCCCC"})
    tab.act("create", form={"nickname": "Wordy", "theme": "x" * 81})
    tab.act("join", form={"nickname": "Cy", "code": table[2]})
    assert set(kept(tab, "nickname")) == {"Cy"}


def test_a_removed_player_is_told_and_cannot_walk_back_in(table):
    ada, bo, code = table
    ada.act("remove", number=ada.view["seats"][1]["number"])
    bo.wait_for(lambda: bo.view["door"]["problem"] == admission.REMOVED)
    assert bo.view["seats"] == []
    door = bo.act("join", form={"nickname": "Not Bo", "code": code})["door"]
    assert (door["phase"], door["problem"]) == ("outside", admission.REMOVED)


def test_making_rooms_is_limited_and_the_limit_on_codes_shuts_nobody_out_of_their_own(table):
    ada, _, code = table
    doors = []
    for _ in range(10):
        ada.act("close")
        doors.append(ada.act("create", form={"nickname": "Ada"})["door"])
    assert [door["problem"] for door in doors] == [""] * 9 + [admission.TOO_MANY_ROOMS]
    for _ in range(11):
        ada.act("join", form={"nickname": "Ada", "code": "CCCCC"})
    assert ada.view["door"]["problem"] == admission.TOO_MANY_CODES
    assert ada.act("join", form={"nickname": "Ada", "code": code})["role"] == "player"


def test_forty_people_see_the_same_move_and_the_forty_first_is_told_why_not(table, new_tab):
    ada, bo, code = table
    *watchers, extra = [new_tab() for _ in range(39)]
    for tab in [*watchers, extra]:
        tab.act("join", form={"nickname": "Fan", "code": code})
    assert extra.view["door"]["problem"] == admission.FULL
    deck = symbols(ada.act("turn", place=3))
    assert deck[3]
    for tab in [bo, *watchers]:
        tab.wait_for(lambda tab=tab: symbols(tab.view) == deck)


@pytest.mark.slow
@pytest.mark.parametrize("keep_alive", [600, 0])
def test_others_moves_reach_a_tab_without_its_state_but_for_keeping_that_alive(keep_alive):
    prelude = KEEPING_ALIVE.format(keep_alive)
    with (
        Redis() as shared,
        BareServer(prelude, REFLEX_REDIS_URL=shared.url) as site,
        Tab(site.url, ROOM) as ada,
        Tab(site.url, ROOM) as bo,
        redis.from_url(shared.url) as store,
    ):
        code = ada.act("create", form={"nickname": "Ada"})["door"]["code"]
        bo.act("join", form={"nickname": "Bo", "code": code})
        ada.act("deal")
        bo.wait_for(lambda: bo.view["round"])
        stored = wait_until(lambda: store.get(f"{bo.token}_{ROOM}"))
        for place in (0, 1):
            ada.act("turn", place=place)
            bo.wait_for(lambda place=place: bo.view["marks"][place] != "d")
        bo.wait_for(lambda: "u" not in bo.view["marks"])
        assert (store.get(f"{bo.token}_{ROOM}") == stored) == (keep_alive > 0)


@pytest.mark.slow
def test_a_models_work_ends_when_it_is_not_wanted_and_its_failure_still_gives_a_room():
    form = {"nickname": "Ada", "theme": "Ocean"}
    with with_model() as (model, site):
        model.answer = keeping_alive
        for give_up in (lambda tab: tab.act("close"), lambda tab: tab.socket.close()):
            with Tab(site.url, ROOM) as tab:
                assert tab.act("create", form=form)["door"]["phase"] == "making"
                wait_until(lambda: any(call.is_open for call in model.calls))
                give_up(tab)
                wait_until(lambda: not any(call.is_open for call in model.calls))
        assert not (site.data / "rooms").exists()

        with Tab(site.url, ROOM) as tab:
            tab.act("create", form=form | {"theme": "Farm"})
            wait_until(lambda: any(call.is_open for call in model.calls))
            assert tab.act("create", form=form | {"theme": "Farm"})["door"]["phase"] == "making"
            tab.send(f"{ROOM}.take_built_in")
            tab.wait_for(lambda: tab.view["door"]["phase"] == "inside")
            assert len(list((site.data / "rooms").iterdir())) == 1

        model.answer = status(402)
        with Tab(site.url, ROOM) as tab:
            tab.act("create", form=form)
            tab.wait_for(lambda: tab.view["door"]["phase"] == "inside")
            assert tab.view["look"]["model"] == ""
            assert "built-in" in english(tab.view["remark"])
