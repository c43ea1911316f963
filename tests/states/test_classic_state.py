"""The classic game's State, on a real server, from a client that may send anything."""

import pytest

from tests.support.rounds import played_until, tab_with
from tests.support.servers import ClockedServer, wait_until
from tests.support.sockets import CLASSIC, Tab, published
from tests.support.solo import Solo
from tests.support.views import symbols

ROOT_STATE = "reflex___state____state"


@pytest.fixture
def tab(server):
    with Tab(server.url) as opened:
        opened.act("open")
        yield opened


def win(tab):
    known = {}
    while not tab.view.get("result"):
        down = [place for place, mark in enumerate(tab.view["marks"]) if mark == "d"]
        twins = [(a, b) for a in down for b in down if a < b and known.get(a, a) == known.get(b, b)]
        for place in twins[0] if twins else sorted(down, key=known.__contains__)[:2]:
            known[place] = symbols(tab.act("turn", place=place))[place]
        tab.wait_for(lambda: "u" not in tab.view["marks"])
    return tab.view["result"]


def test_a_background_task_settles_a_move_with_no_further_event(tab):
    tab.act("turn", place=0)
    assert tab.act("turn", place=1)["moves"] == 1
    tab.wait_for(lambda: tab.view["turnable"] == 2)
    assert "u" not in tab.view["marks"]


@pytest.mark.parametrize("place", [-1, 16, "abc", None, True, 0.0, [0], {"a": 1}])
def test_a_card_number_that_is_no_place_changes_nothing(server, tab, place):
    assert tab.act("turn", place=place)["marks"] == "d" * 16
    assert "Traceback" not in server.log


@pytest.mark.parametrize("action", [None, 3, "turn", [], {"type": "open", "former": {"token": 1}}])
def test_what_is_no_action_raises_no_error(server, tab, action):
    tab.send(f"{CLASSIC}.act", action=action)
    assert tab.act("open")["marks"] == "d" * 16
    assert "Traceback" not in server.log


def test_no_event_sets_a_counter_or_skips_a_delay(tab):
    forged = {f"{CLASSIC}.matches_rx_state_": 8, f"{CLASSIC}._due": 0, f"{CLASSIC}._rounds": {}}
    tab.send(f"{ROOT_STATE}.{ROOT_STATE.rpartition('____')[0]}____update_vars_internal_state"
             ".update_vars_internal", vars=forged)  # fmt: skip
    tab.act("peek")
    for _ in range(3):
        tab.send(f"{CLASSIC}.settle")
    view = tab.act("wake", now=2**50)
    # However slow this test, the Peek is over only if the server's own clock says so.
    assert view["marks"] == ("d" if view["answer"]["wake"] is None else "u") * 16
    assert view.get("matches", 0) == 0


def test_the_state_offers_a_browser_only_its_two_events():
    from matchflip_app.states.classic import ClassicState

    assert set(ClassicState.event_handlers) - {"setvar"} == {"act", "settle"}


def test_every_frame_of_a_round_is_within_600_bytes_but_a_peeks_with_all_its_faces(tab):
    tab.frames.clear()
    tab.act("peek")
    tab.wait_for(lambda: tab.view["turnable"])
    win(tab)
    *others, peek = sorted(len(frame.encode()) for frame in tab.frames)
    assert max(others) <= 600
    assert peek <= 2000


def test_a_page_that_opens_is_sent_the_matched_faces_that_later_frames_leave_out(server):
    saved = played_until(Solo(), pairs_left=2).saved
    with Tab(server.url, token=tab_with(server, classic=saved)) as tab:
        assert len(tab.act("open")["faces"]) == 12
        place = tab.view["marks"].index("d")
        tab.act("turn", place=place)
        assert list(published(tab.frames[-1], CLASSIC)["faces"]) == [str(place)]
        tab.act("open")
        assert len(published(tab.frames[-1], CLASSIC)["faces"]) == 13


def test_a_browser_cannot_claim_an_outage(server):
    saved = played_until(Solo(), pairs_left=2).saved
    with Tab(server.url, token=tab_with(server, classic=saved)) as tab:
        assert tab.act("open", outages=[[0, 2**50]])["timer"]["elapsed"] >= 20_000


@pytest.mark.slow
def test_the_time_for_which_the_server_was_down_is_not_the_players():
    with ClockedServer() as server:
        with Tab(server.url) as tab:
            tab.act("open")
            tab.act("turn", place=0)
        server.stop()
        server.clock.jump(600)
        server.start()
        with Tab(server.url, token=tab.token) as again:
            elapsed = again.act("open")["timer"]["elapsed"]
            assert elapsed < 300_000

            def has_run_on():
                # In time that runs this fast, a slow write of the heartbeat is an outage too.
                server.clock.run_for(10)
                return again.act("open")["timer"]["elapsed"] >= elapsed + 9_000

            wait_until(has_run_on)


def test_a_reconnected_tab_takes_its_round_along_and_leaves_none_to_scout_with(server, tab):
    deck = symbols(tab.act("turn", place=2))
    with Tab(server.url) as new:
        assert symbols(new.act("open", former={"token": tab.token, "moved": True})) == deck
        assert tab.act("turn", place=3)["marks"] == "d" * 16
        new.act("turn", place=3)
        new.wait_for(lambda: new.view["turnable"] == 2)
        assert win(new)["unranked"] == ""


def test_a_duplicated_tab_unranks_the_round_that_it_could_scout(server, tab):
    tab.act("turn", place=2)
    with Tab(server.url) as copy:
        assert copy.act("open", former={"token": tab.token})["marks"][2] == "u"
    tab.act("turn", place=3)
    tab.wait_for(lambda: tab.view["turnable"] == 2)
    assert win(tab)["unranked"] == "copied"


def test_a_tab_duplicated_before_its_first_tap_gets_a_deck_of_its_own(server, tab):
    with Tab(server.url) as copy:
        copy.act("open", former={"token": tab.token})
        assert symbols(copy.act("peek")) != symbols(tab.act("peek"))
