"""Rooms that play an uploaded deck, as tabs without a browser see them."""

import json
from contextlib import contextmanager

import pytest

from matchflip_app.states import room_decks
from matchflip_app.states.rooms import RoomState
from tests.support.bare_server import BareServer
from tests.support.services import PostgreSQL
from tests.support.sockets import Tab
from tests.support.uploads import client, packed, picture, with_medium, words
from tests.support.views import english

ROOM = RoomState.get_full_name()
FORM = {"nickname": "Ada", "difficulty": "tiny"}


@pytest.fixture(scope="module")
def server():
    with BareServer() as running:
        yield running


def upload(server, content):
    with client(server) as web:
        return web.post("/shared-decks?brief", content=content).json()["code"]


@contextmanager
def room_with(server, deck_code):
    with Tab(server.url, ROOM) as ada, Tab(server.url, ROOM) as bo:
        code = ada.act("create", form=FORM, upload=deck_code)["door"]["code"]
        bo.act("join", form={"nickname": "Bo", "code": code})
        ada.act("deal")
        yield ada, bo


def play_out(server, *tabs):
    """Whoever begins clears the board. Returns the texts that the other tab saw."""
    stored = server.data / "rooms" / f"{tabs[0].view['door']['code']}.json"
    deck = json.loads(stored.read_text())["play"]["table"]["round"]["deck"]
    other, mover = sorted(tabs, key=lambda tab: tab.act("wake")["turnable"])
    for place in sorted(range(len(deck)), key=deck.__getitem__):
        mover.wait_for(lambda: mover.view["turnable"])
        mover.act("turn", place=place)
    other.wait_for(lambda: other.view["over"])
    return {face["text"] for face in other.view["faces"].values()}


def test_rematches_work_through_the_deck_whose_code_and_hidden_cards_stay_on_the_server(server):
    code, seen = upload(server, packed(words(count=6))), set()
    with room_with(server, code) as (ada, bo):
        assert (bo.act("wake")["look"]["name"], bo.view["wide"]) == ("Animals", True)
        assert "perro" not in "".join(ada.frames + bo.frames)
        for game in (1, 2, 3):
            seen |= play_out(server, ada, bo)
            assert len(seen) == 4 * game
            ada.act("deal")
        assert play_out(server, ada, bo) < seen
        assert code not in "".join(bo.frames)


def test_a_boards_pictures_can_be_loaded_in_the_lobby(server):
    form, code = FORM | {"difficulty": "easy"}, upload(server, with_medium(picture()))
    with Tab(server.url, ROOM) as tab, client(server) as web:
        (address,) = tab.act("create", form=form, upload=code)["media"]
        assert web.get(address).headers["content-type"].startswith("image/")


def test_a_deck_that_is_not_there_or_makes_no_fair_board_is_refused_beside_its_field(server):
    # The same letters, composed in two ways.
    alike = [{"sides": [{"text": one}, {"text": two}]} for one, two in ("aé", ("b", "e\u0301"))]
    unfair = upload(server, packed({"name": "Alike", "pairs": alike}))
    with Tab(server.url, ROOM) as tab:
        for code, reason in [
            (unfair, "same cards"),
            ("no\ud800such", "no longer"),
            ("", "no longer"),
        ]:
            door = tab.act("create", form=FORM, upload=code)["door"]
            assert (door["phase"], door["field"]) == ("outside", "deck")
            assert reason in english(door["problem"])


@pytest.mark.slow
def test_with_the_database_down_a_rematch_has_the_same_pairs_and_says_so():
    with (
        PostgreSQL() as database,
        BareServer(MATCHFLIP_DATABASE_URL=database.new_database()) as site,
        room_with(site, code := upload(site, packed(words(count=6)))) as (ada, bo),
    ):
        first = play_out(site, ada, bo)
        with database.stopped(), Tab(site.url, ROOM) as other:
            assert ada.act("deal")["remark"] == room_decks.SAME_PAIRS
            assert play_out(site, ada, bo) == first
            door = other.act("create", form=FORM, upload=code)["door"]
            assert door["problem"] == room_decks.UNAVAILABLE
