import asyncio
import time
import urllib.request
from contextlib import ExitStack, suppress
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from matchflip_app.hosting import socket_guard
from matchflip_app.hosting.pace import SOCKET_EVENTS, Pace, PacedSocket, Visitor
from tests.support.bare_server import BareServer
from tests.support.servers import wait_until
from tests.support.sockets import CLASSIC, Tab


@pytest.fixture(scope="module")
def guarded():
    with BareServer(
        MATCHFLIP_ALLOWED_ORIGINS="https://pages.example.org/",
        MATCHFLIP_PUBLIC_URL="https://play.example.org",
        MATCHFLIP_TRUSTED_PROXIES="127.0.0.1",
        MATCHFLIP_PLAYERS_PER_ADDRESS=42,
    ) as running:
        yield running


def test_pages_carry_security_headers_and_only_hashed_files_are_kept(guarded):
    page = urllib.request.urlopen(guarded.url)
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert page.headers["x-content-type-options"] == "nosniff"
    assert page.headers["x-frame-options"] == "DENY"
    assert page.headers["cache-control"] == "no-cache"
    script = page.read().decode().partition('href="/assets/')[2].partition('"')[0]
    assert (
        "immutable"
        in urllib.request.urlopen(f"{guarded.url}/assets/{script}").headers["cache-control"]
    )


def test_another_origin_may_not_read_responses(guarded):
    request = urllib.request.Request(guarded.url, headers={"Origin": "https://evil.example"})
    assert "access-control-allow-origin" not in urllib.request.urlopen(request).headers


@pytest.mark.parametrize("origin", ["own", "https://pages.example.org", "https://play.example.org"])
def test_a_socket_from_an_allowed_origin_plays(guarded, origin):
    with Tab(guarded.url, origin=guarded.url if origin == "own" else origin) as tab:
        assert tab.act("open")["turnable"] == 2


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "http://127.0.0.1:1", "http://["]
)
def test_a_socket_from_any_other_origin_is_refused(guarded, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Tab(guarded.url, origin=origin)
    assert "MATCHFLIP_ALLOWED_ORIGINS" in guarded.log


@pytest.mark.slow
def test_one_visitors_sockets_are_limited_and_not_their_proxys(guarded):
    def tab_of(address):
        return Tab(guarded.url, additional_headers={"X-Forwarded-For": address})

    with ExitStack() as tabs:
        for _ in range(4 * 42):
            tabs.enter_context(tab_of("203.0.113.1"))
        with pytest.raises(InvalidStatus, match="403"):
            tab_of("203.0.113.1")
        with tab_of("203.0.113.2") as other:
            assert other.act("open")["turnable"] == 2


def test_a_visitor_who_keeps_opening_sockets_gets_two_a_second_for_each_class(monkeypatch):
    now, accepted = 100.0, []

    async def app(scope, receive, send):
        accepted.append(now)

    async def ignore(_):
        pass

    def open_one(guard):
        scope = {"type": "websocket", "client": ("203.0.113.5", 1), "headers": []}
        with pytest.raises(StopIteration):
            guard(scope, None, ignore).send(None)

    monkeypatch.setattr(time, "monotonic", lambda: now)
    monkeypatch.setattr(asyncio, "sleep", ignore)
    monkeypatch.setattr(asyncio, "get_running_loop", Mock())
    guard = socket_guard.SocketGuard(app)
    for _ in range(6000):
        now += 0.1
        open_one(guard)
    assert sum(second > now - 60 for second in accepted) == pytest.approx(3 * 120, abs=2)


@pytest.fixture
def waits_of(monkeypatch):
    """`waits_of(sockets, apart)`: how long an event on each waits, with `apart` s between them."""
    now, waits = 100.0, []

    async def note(socket, seconds):
        waits[-1] = seconds

    def waits_of(sockets, apart):
        nonlocal now
        waits.clear()
        for socket in sockets:
            now += apart
            waits.append(0)
            with pytest.raises(StopIteration):
                socket.receive().send(None)
        return list(waits)

    monkeypatch.setattr(time, "monotonic", lambda: now)
    monkeypatch.setattr(PacedSocket, "_floods_within", note)
    return waits_of


def sockets_of(visitor, count):
    async def tap():
        return {"type": "websocket.receive", "text": "tap"}

    return [PacedSocket(tap, visitor) for _ in range(count)]


@pytest.mark.parametrize(("classes", "is_held_up"), [(1, True), (3, False)])
def test_three_classes_tap_without_a_wait_where_an_address_has_room_for_them(
    waits_of, classes, is_held_up
):
    pupils = sockets_of(Visitor(classes), 105)
    waits_of(pupils, apart=0.05)
    assert any(waits_of(pupils * 60, apart=1 / 105 / 2)) == is_held_up


def test_a_flood_gets_no_more_from_a_schools_address_and_holds_up_no_classmate(waits_of):
    home, school = Visitor(1), Visitor(30)
    classmates = sockets_of(school, 35)
    waits_of(classmates, apart=0.1)
    waits_of(classmates[:1], apart=10)
    at_home, at_school = (waits_of(sockets_of(at, 10) * 60, apart=0) for at in (home, school))
    assert at_school[-1] == pytest.approx(at_home[-1])
    assert at_school[-1] > 3
    assert not any(waits_of(classmates, apart=0.001))


def test_three_classes_that_connect_at_once_all_get_in_at_the_pace_of_one(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    home, school = Visitor(1), Visitor(3)
    waits = [school.open() for _ in range(105)]
    assert waits == [home.open() for _ in range(105)]
    assert waits[-1] < socket_guard.LONGEST_WAIT_TO_OPEN_SECONDS


def test_after_a_flood_an_addresss_new_sockets_come_in_at_two_a_second(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    visitor = Visitor(3)
    visitor.note_flood()
    assert not visitor.is_shut_out
    first, second = visitor.open(), visitor.open()
    assert second - first == pytest.approx(0.5)


def restart(tab, times):
    for _ in range(times):
        tab.send(f"{CLASSIC}.act", action={"type": "restart"})


def test_events_past_a_sockets_burst_all_count_in_their_order(guarded):
    with Tab(guarded.url, additional_headers={"X-Forwarded-For": "203.0.113.3"}) as tab:
        first, times = tab.act("open")["round"], SOCKET_EVENTS[1] + 20
        restart(tab, times - 1)
        assert tab.act("restart")["round"] == first + times
        assert tab.act("turn", place=0)["marks"][0] == "u"


def test_floods_are_cut_off_and_then_shut_out_while_a_neighbour_plays_on(guarded):
    visitor = {"additional_headers": {"X-Forwarded-For": "203.0.113.4"}}

    def flood():
        with Tab(guarded.url, **visitor) as flooder:
            flooder.act("open")
            with suppress(ConnectionClosed):
                restart(flooder, 1000)
            with pytest.raises(ConnectionClosed):
                flooder.wait_for(lambda: flooder.view["round"] > 900)

    def is_refused():
        try:
            flood()
        except InvalidStatus:
            return True

    with Tab(guarded.url, **visitor) as neighbour:
        neighbour.act("open")
        flood()
        assert not is_refused()
        wait_until(is_refused)
        assert neighbour.act("turn", place=0)["marks"][0] == "u"
    assert "Traceback" not in guarded.log


def test_a_visitor_is_shut_out_for_15_s_at_most_however_many_sockets_flooded(monkeypatch):
    now = 100.0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    visitor = Visitor()
    for _ in range(140):
        visitor.note_flood()
    now += 14
    assert visitor.is_shut_out
    now += 1.1
    assert not visitor.is_shut_out


def test_past_its_burst_each_event_waits_its_turn(monkeypatch):
    now = 100.0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    pace = Pace(rate=10, burst=3)
    assert [pace.spend(1) for _ in range(5)] == pytest.approx([0, 0, 0, 0.1, 0.2])
    now += 60
    assert [pace.spend(1) for _ in range(4)] == pytest.approx([0, 0, 0, 0.1])
