import pytest

from matchflip_app.store.rate_limits import RateLimits
from tests.support.services import run


@pytest.fixture(params=["memory", "redis"])
def limits(request):
    shared = request.param == "redis"
    return RateLimits(request.getfixturevalue("redis_server").url if shared else None)


def test_each_key_has_a_limit_of_its_own(limits):
    assert [run(limits.allow("2/hour", "rooms", "a")) for _ in range(3)] == [True, True, False]
    assert run(limits.allow("2/hour", "rooms", "b"))
    assert run(limits.allow("2/hour", "codes", "a"))


def test_a_refusal_or_a_look_spends_nothing_of_a_budget(limits):
    assert run(limits.allow("5/day", "calls", cost=3))
    assert not run(limits.allow("5/day", "calls", cost=3))
    assert run(limits.would_allow("5/day", "calls", cost=2))
    assert run(limits.allow("5/day", "calls", cost=2))
    assert not run(limits.would_allow("5/day", "calls"))
    assert not run(limits.allow("0/day", "nothing"))


def test_processes_share_a_limit_and_count_alone_while_redis_is_down(redis_server):
    one, other = RateLimits(redis_server.url), RateLimits(redis_server.url)
    assert run(one.allow("1/hour", "shared"))
    assert not run(other.allow("1/hour", "shared"))
    with redis_server.stopped():
        assert run(other.redis_is_up()) is False
        assert [run(other.allow("1/hour", "shared")) for _ in range(2)] == [True, False]
    assert run(one.redis_is_up())
    assert not run(one.allow("1/hour", "shared"))
