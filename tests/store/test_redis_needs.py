import pytest
import redis

from matchflip_app.store.redis_needs import EVENTS, EVENTS_SETTING, redis_shortfall
from tests.support.services import Redis


@pytest.fixture(scope="module")
def server():
    with Redis() as running:
        yield running


def address(server, events, *refused):
    """That of a user who may not run some commands, as on a managed Redis."""
    with redis.Redis.from_url(server.url) as owner:
        owner.config_set(EVENTS_SETTING, events)
        rights = ["reset", "on", ">pass", "~*", "&*", "+@all", *(f"-{name}" for name in refused)]
        owner.execute_command("ACL", "SETUSER", "site", *rights)
    return server.url.replace("//", "//site:pass@")


def test_a_redis_that_can_be_configured_will_do_and_is_left_as_it_was(server):
    assert redis_shortfall(address(server, "")) is None
    assert redis.Redis.from_url(server.url).config_get(EVENTS_SETTING) == {EVENTS_SETTING: ""}


@pytest.mark.parametrize("events", [EVENTS, "KA"])
def test_a_managed_redis_will_do_with_its_keyspace_events_on(server, events):
    assert redis_shortfall(address(server, events, "config", "info")) is None


@pytest.mark.parametrize("events", ["", "K$g"])
def test_a_managed_redis_without_them_is_told_what_to_set(server, events, monkeypatch):
    monkeypatch.setattr("matchflip_app.store.redis_needs.PATIENCE_SECONDS", 1)
    assert f"set {EVENTS_SETTING} to {EVENTS}" in redis_shortfall(address(server, events, "config"))


@pytest.mark.parametrize(
    ("version", "will_do"), [("6.0.16", False), ("6.2.0", True), ("10.0.1", True)]
)
def test_redis_must_be_6_2(server, monkeypatch, version, will_do):
    monkeypatch.setattr(redis.Redis, "info", lambda *_: {"redis_version": version})
    too_old = f"Redis {version} is too old. It must be 6.2 or newer."
    assert redis_shortfall(server.url) == (None if will_do else too_old)
