import urllib.request
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from matchflip_app.hosting import socket_guard
from matchflip_app.hosting.socket_guard import Pace
from tests.support.servers import Server
from tests.support.sockets import Tab


@pytest.fixture(scope="module")
def guarded():
    with Server(
        MATCHFLIP_ALLOWED_ORIGINS="https://pages.example.org/",
        MATCHFLIP_PUBLIC_URL="https://play.example.org",
        MATCHFLIP_TRUSTED_PROXIES="127.0.0.1",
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


def test_one_visitors_sockets_are_limited_and_not_their_proxys(guarded):
    def tab_of(address):
        return Tab(guarded.url, additional_headers={"X-Forwarded-For": address})

    with ExitStack() as tabs:
        for _ in range(socket_guard.SOCKETS_PER_VISITOR):
            tabs.enter_context(tab_of("203.0.113.1"))
        with pytest.raises(InvalidStatus, match="403"):
            tab_of("203.0.113.1")
        with tab_of("203.0.113.2") as other:
            assert other.act("open")["turnable"] == 2


def test_past_its_burst_each_event_waits_its_turn(monkeypatch):
    now = 100.0
    monkeypatch.setattr(socket_guard.time, "monotonic", lambda: now)
    pace = Pace(rate=10, burst=3)
    assert [pace.spend(1) for _ in range(5)] == pytest.approx([0, 0, 0, 0.1, 0.2])
    now += 60
    assert [pace.spend(1) for _ in range(4)] == pytest.approx([0, 0, 0, 0.1])
