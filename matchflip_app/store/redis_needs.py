"""Whether a Redis that answers can also do all that the site asks of it."""

import secrets
from contextlib import suppress

from redis import Redis
from redis.exceptions import ResponseError

__all__ = ["redis_shortfall"]

# Rooms expire by `SET … PXAT`.
OLDEST_REDIS = (6, 2)
EVENTS_SETTING, EVENTS = "notify-keyspace-events", "K$sgxe"
PATIENCE_SECONDS = 2


def redis_shortfall(url: str) -> str | None:
    """What this Redis lacks, as a sentence for its host. Its settings are left as they are."""
    patience = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
    with Redis.from_url(url, decode_responses=True, **patience) as redis:
        # A managed Redis may keep its version to itself.
        with suppress(ResponseError):
            version = str(redis.info("server")["redis_version"])  # pyright: ignore[reportIndexIssue]
            if tuple(int(part) for part in version.split(".")[:2]) < OLDEST_REDIS:
                return f"Redis {version} is too old. It must be 6.2 or newer."
        if not (_can_be_configured(redis) or _sends_events(redis)):
            return f"Redis refuses CONFIG SET. Allow it, or set {EVENTS_SETTING} to {EVENTS}."
    return None


def _can_be_configured(redis: Redis) -> bool:
    try:
        redis.config_set(EVENTS_SETTING, redis.config_get(EVENTS_SETTING)[EVENTS_SETTING])  # pyright: ignore[reportIndexIssue]
    except (ResponseError, KeyError):
        return False
    return True


def _sends_events(redis: Redis) -> bool:
    """By listening, since a Redis that refuses CONFIG SET mostly refuses CONFIG GET too."""
    key, unheard = f"matchflip:check:{secrets.token_hex(8)}", {"set", "del", "expired"}
    with redis.pubsub() as subscription:
        subscription.psubscribe(f"__keyspace@*__:{key}")
        subscription.get_message(timeout=PATIENCE_SECONDS)
        redis.set(key, "", ex=60)
        redis.delete(key)
        redis.set(key, "", px=1)
        for _ in range(PATIENCE_SECONDS * 20):
            # Among many keys, one expires in good time only if it is asked for.
            redis.exists(key)
            while message := subscription.get_message(timeout=0.05):
                unheard.discard(message["data"])
            if not unheard:
                return True
    return False
