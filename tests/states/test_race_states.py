"""What a tab that may send anything can and cannot do in a race."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.states.rooms import RoomState
from matchflip_app.store.players import player_id
from tests.support.bare_server import BareServer
from tests.support.openrouter import KEY, OpenRouter
from tests.support.races import HOST, RACER, Host, Racer, twins_in
from tests.support.servers import wait_until
from tests.support.services import PostgreSQL, Redis
from tests.support.sockets import Tab
from tests.support.uploads import client, packed, words
from tests.support.views import english, symbols

JUNK = [None, True, -1, 99, 1.5, "0", [0], {"place": 0}]
STEERING = ["start", "end", "again", "switch", "remove", "put back", "delete", "report"]


@pytest.fixture
def tab(server):
    with ExitStack() as tabs:
        yield lambda kind, secret=None, at=server: tabs.enter_context(kind(at.url, secret))


def gather(tab, *names, **form):
    host = tab(Host)
    code, racers = host.create(**form), [tab(Racer) for _ in names]
    for racer, name in zip(racers, names, strict=True):
        assert racer.join(code, name)["door"]["phase"] == "inside"
    host.wait_for(lambda: len(host.rows()) == len(names))
    return host, code, *racers


def upload(server, count):
    deck = packed(words(count=count))
    return client(server).post("/shared-decks?brief", content=deck).json()["code"]


def test_a_racer_is_sent_no_hidden_card_and_all_their_tabs_play_one_round(tab):
    host, code, ada = gather(tab, "Ada", kind="open")
    again = tab(Racer, ada.secret)
    assert again.join(code, "Other")["name"] == "Ada"
    ada.begin()
    for kind in ("peek", "hint", "restart", "pause", "begin", "open"):
        ada.act(kind)
    ada.tap(0)
    # The second tab still thinks that nothing has begun.
    assert symbols(again.act("begin")) == symbols(ada.view)
    again.tap(1)
    assert again.view["moves"] == 1
    turned = set(symbols(again.view)) - {""}
    sent = "".join(ada.frames + again.frames + host.frames)
    names = {pair["faces"][0]["name"]["id"]: pair["id"] for pair in PAIRS}
    assert {emoji for name, emoji in names.items() if name in sent} == turned
    assert player_id(ada.secret) not in sent
    assert player_id(host.secret) not in sent
    assert len(host.act("wake")["standings"]) == 1


def test_a_racer_can_neither_see_the_report_nor_act_as_the_host(tab):
    host, code, ada, _ = gather(tab, "Ada", "Bo")
    posing = tab(Host, ada.secret)
    for kind in STEERING:
        details = {"round": 1, "number": 2, "name": "door_closed", "on": True, "code": code}
        assert "another browser" in english(posing.act("visit", code=code)["desk"]["problem"])
        posing.act(kind, **details)
        ada.act(kind, **details)
    for handler in ("follow", "settle"):
        posing.send(f"{HOST}.{handler}")
        ada.send(f"{RACER}.{handler}")
    assert posing.act("wake")["report"] is None
    assert '"Bo"' not in "".join(posing.frames + ada.frames)
    view = host.act("wake")
    assert (view["stage"], view["door_closed"], len(view["standings"])) == ("waiting", False, 2)
    assert tab(Host, host.secret).act("visit", code=code)["standings"] == view["standings"]


def test_racers_hear_unasked_of_each_thing_that_the_host_does(tab, server):
    host, code, ada, bo = gather(tab, "Ada", "Bo", way="match", upload=upload(server, 2))
    host.act("start")
    ada.reach("playing")
    assert ada.view["outcome"] is None
    assert ada.finish()["placing"] == {"place": 1, "racers": 2, "final": False}
    host.act("remove", number=2)
    bo.wait_for(lambda: bo.problem == "The host has removed you from that race.")
    ada.wait_for(lambda: ada.view["outcome"]["placing"]["final"])
    assert bo.join(code, "Bo again")["door"]["phase"] == "outside"
    host.act("put back", number=2)
    assert bo.join(code)["stage"] == "playing"
    host.act("end")
    assert bo.reach("over")["outcome"]["placing"]["place"] == 0
    host.act("again")
    assert ada.reach("waiting")["found"] == host.rows()["Ada"]["found"] == 0
    host.act("switch", name="names_given", on=True)
    ada.wait_for(lambda: ada.view["name"] != "Ada")
    host.act("delete")
    ada.wait_for(lambda: ada.problem == "That race has been deleted.")
    assert "No race or room has that code" in english(ada.join(code)["door"]["problem"])


def test_a_finished_racers_place_falls_when_another_does_better(tab, server):
    _, _, ada, bo = gather(tab, "Ada", "Bo", kind="open", way="match", upload=upload(server, 2))
    ada.act("begin")
    bo.act("begin")
    ada.reach("playing")
    one, other = twins_in(ada.known())
    ada.tap(*[one[0], other[1]] * 20)
    assert ada.finish()["placing"]["place"] == 1
    bo.reach("playing")
    bo.finish()
    ada.wait_for(lambda: ada.view["outcome"]["placing"]["place"] == 2)


def test_a_deleted_race_takes_its_own_deck_with_it_and_nobody_elses(tab, server):
    web = client(server)
    sent = web.post("/shared-decks?brief", content=packed(words())).json()
    for key, status in [("guessed", 200), (sent["key"], 404)]:
        host = tab(Host)
        code = host.create(upload=sent["code"], key=key)
        assert tab(Racer).join(code)["door"]["phase"] == "inside"
        host.act("delete")
        assert web.get(f"/shared-decks/{sent['code']}").status_code == status


@pytest.mark.slow
def test_a_server_clears_an_expired_race_with_its_names_and_deck_unasked(tab):
    with BareServer() as site, client(site) as web:
        sent = web.post("/shared-decks?brief", content=packed(words())).json()
        old = tab(Host, at=site).create(upload=sent["code"], key=sent["key"])
        new = tab(Host, at=site).create()
        for code in (old, new):
            tab(Racer, at=site).join(code)
        site.kill()
        with closing(sqlite3.connect(site.data / "matchflip.sqlite3")) as stored:
            with stored:
                stored.execute("UPDATE races SET expires = 1 WHERE code = ?", [old])
            site.start()
            wait_until(lambda: web.get(f"/shared-decks/{sent['code']}").status_code == 404)
            assert stored.execute("SELECT code FROM races").fetchall() == [(new,)]
            assert stored.execute("SELECT count(*) FROM racers").fetchone() == (1,)


def test_the_host_is_told_when_the_generator_does_not_know_the_theme(tab):
    assert tab(Host).act("create", form={"theme": "qzxv wkjh"})["desk"]["remark"]
    assert not tab(Host).act("create", form={"theme": "farm"})["desk"]["remark"]


def test_the_door_says_why_it_stays_shut(tab):
    host, code, ada = gather(tab, "Ada")
    late = tab(Racer)
    for typed, name, field, words_ in [
        ("", "Bo", "code", "Type the code"),
        ("hello", "Bo", "code", "not a code"),
        (code, " ", "nickname", "Type a nickname"),
        (code, "fuck", "nickname", "rude"),
    ]:
        assert late.join(typed, name)["door"]["field"] == field
        assert words_ in late.problem
    host.act("switch", name="door_closed", on=True)
    late.join(code)
    assert "closed the door" in late.problem
    assert tab(Racer, ada.secret).act("visit", code=code)["door"]["phase"] == "inside"
    host.act("switch", name="door_closed", on=False)
    assert english(late.join(f" {code.lower()} ", "Ada")["name"]) == "\u2068Ada\u2069 (2)"


def test_a_rooms_code_leads_on_to_the_room(tab, server):
    with Tab(server.url, RoomState.get_full_name()) as owner:
        code = owner.act("create", form={"nickname": "Ada"})["door"]["code"]
        door = tab(Racer).join(code.lower())["door"]
    assert (door["phase"], door["code"]) == ("room", code)


def test_guessing_ends_at_the_limit_but_not_for_ones_own_race(tab):
    _, own, ada = gather(tab, "Ada")
    other = tab(Host).create()
    for _ in range(10):
        ada.join("CCCCCC")
        assert "No race or room" in ada.problem
    for code in ("CCCCCC", "CCCCC", other):
        ada.join(code)
        assert "Too many wrong codes" in ada.problem
    assert ada.join(own)["door"]["phase"] == "inside"


def test_junk_in_a_form_or_an_action_is_answered_and_breaks_nothing(tab, server):
    host, code, ada = gather(tab, "Ada")
    for junk in JUNK:
        fields = ("theme", "difficulty", "way", "kind", "days", "upload", "key", "code", "nickname")
        form, fresh = dict.fromkeys(fields, junk), tab(Host)
        fresh.act("create", form=junk)
        fresh.act("create", form=form)
        fresh.act("visit", code=junk)
        host.act("remove", number=junk)
        ada.act("join", form=form | {"code": code})
        tab(Racer).act("join", form=form)
    assert list(host.rows()) == ["Ada"]
    assert "Traceback" not in server.log


def test_while_the_database_is_locked_a_tap_shows_no_card_and_afterwards_play_goes_on(tab, server):
    _, _, ada = gather(tab, "Ada", kind="open")
    ada.begin()
    with closing(sqlite3.connect(server.data / "matchflip.sqlite3")) as locking:
        locking.execute("BEGIN IMMEDIATE")
        view = ada.act("turn", place=0)
        assert (view["outage"], view["faces"]) == (True, {})
    ada.wait_for(lambda: not ada.view["outage"])
    assert symbols(ada.act("turn", place=0))[0]


@pytest.mark.slow
def test_a_models_board_is_raced_on_and_its_link_has_the_public_address(tab):
    settings = {"MATCHFLIP_LLM_KEY": KEY, "MATCHFLIP_PUBLIC_URL": "https://school.example"}
    with OpenRouter() as model, BareServer(MATCHFLIP_LLM_URL=model.url, **settings) as site:
        host = tab(Host, at=site)
        assert host.act("create", form={"theme": "Owls"})["desk"]["phase"] == "making"
        host.wait_for(lambda: host.view["desk"]["phase"] == "hosting")
        race = host.view["race"]
        assert race["look"]["model"]
        assert host.view["desk"]["link"] == f"https://school.example/join?code={race['code']}"
        tab(Racer, at=site).join(race["code"])
        host.wait_for(host.rows)


@pytest.mark.slow
def test_a_class_finishes_across_two_processes_although_one_is_killed(tab):
    with Redis() as redis, PostgreSQL() as postgresql, ThreadPoolExecutor(35) as threads:
        shared = {
            "REFLEX_REDIS_URL": redis.url,
            "MATCHFLIP_DATABASE_URL": postgresql.new_database(),
        }
        with BareServer(**shared) as lasting, BareServer(**shared) as doomed:
            host = tab(Host, at=lasting)
            code = host.create(way="match", upload=upload(lasting, 4))

            def arrive(at):
                racer = tab(Racer, at=(doomed, lasting)[at % 2])
                assert racer.join(code, f"Racer {at}")["stage"] == "waiting"
                return racer

            def set_out(at):
                racers[at].reach("playing")
                return racers[at].finish() if at < 10 else racers[at].move()

            def go_on(at):
                racer = racers[at]
                if at % 2 == 0:
                    racer = tab(Racer, racer.secret, lasting)
                    assert racer.act("visit", code=code)["found"] == racers[at].view["found"]
                    assert symbols(racer.view) == symbols(racers[at].view)
                return racer.finish()["own"]

            racers = list(threads.map(arrive, range(35)))
            host.act("start")
            early = [outcome["own"] for outcome in threads.map(set_out, range(35)) if outcome]
            doomed.kill()
            results = list(threads.map(go_on, range(35)))
            host.wait_for(lambda: host.view["stage"] == "done")
    assert len(host.rows()) == 35
    for own in early + results:
        assert host.rows()[own["name"]] | {"place": 0} == own | {"place": 0}
        assert (own["found"], own["moves"]) == (4, 4)
