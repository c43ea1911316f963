import httpx2
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import InvalidStatus

from matchflip_app.states.leaderboard import LeaderboardState
from tests.support.bare_server import BareServer
from tests.support.servers import wait_until
from tests.support.sockets import Tab


@pytest.fixture(scope="module")
def measured():
    with BareServer(MATCHFLIP_METRICS="true", MATCHFLIP_TRUSTED_PROXIES="127.0.0.1") as running:
        yield running


def get(server, path, **headers):
    return httpx2.get(server.url + path, headers=headers, trust_env=False)


def figure(server, name, **labels):
    families = text_string_to_metric_families(get(server, "/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    return sum(one.value for one in samples if (one.name, one.labels) == (name, labels))


def test_there_are_no_metrics_unless_a_setting_turns_them_on(server):
    assert get(server, "/metrics").status_code == 404


def test_sockets_and_their_messages_are_counted(measured):
    with Tab(measured.url) as tab:
        before = figure(measured, "matchflip_socket_messages_total")
        tab.act("open")
        tab.act("turn", place=0)
        assert figure(measured, "matchflip_socket_messages_total") == before + 2
        assert figure(measured, "matchflip_sockets") == 1
    with pytest.raises(InvalidStatus):
        Tab(measured.url, origin="https://other.example")
    assert figure(measured, "matchflip_refused_sockets_total") == 1
    wait_until(lambda: figure(measured, "matchflip_sockets") == 0)


def test_responses_services_and_the_process_are_measured(measured):
    get(measured, "/assets/page-1a2b.js")
    assert figure(measured, "matchflip_http_responses_total", area="assets", status="200") == 1
    assert figure(measured, "matchflip_http_response_seconds_count", area="assets") == 1
    assert figure(measured, "matchflip_service_up", service="database") == 1
    wait_until(lambda: figure(measured, "matchflip_loop_delay_seconds_count"))


def test_nothing_in_them_names_a_player_an_address_or_a_code(measured):
    visitor = {"X-Forwarded-For": "203.0.113.9"}
    with Tab(measured.url, LeaderboardState.get_full_name(), additional_headers=visitor) as tab:
        tab.send(f"{tab.state}.rename", form={"nickname": "Piper"})
        tab.wait_for(lambda: tab.view.get("reply"))
        for path in ("/r/QWXYZ", "/shared-decks/QWXYZ", "/QWXYZ"):
            get(measured, path, **visitor)
        text = get(measured, "/metrics").text
    assert 'area="short_links"' in text
    assert [one for one in ("Piper", "203.0.", "127.0.", "QWXYZ", tab.token) if one in text] == []
