"""Why a model did not deliver, for the host's log and for the player's toast."""

import time
from collections.abc import Mapping
from enum import Enum

from ..rules.messages import Message, message

__all__ = ["CAUSE_OF_STATUS", "Cause", "ModelError", "NotSentError", "refusal"]

# A limit that lifts later than this is a day's quota, and no busy minute.
LONGEST_BUSY_SECONDS = 120


class Cause(Enum):
    """Each value is for the host. A player gets `message`, and nothing that the service wrote."""

    BAD_KEY = "The model service refused this site’s key"
    NO_CREDIT = "This site’s model credit has run out"
    BAD_REQUEST = "The model turned the request down"
    FORBIDDEN = "The model service would not take this theme"
    GONE = "The model is no longer available"
    LIMITED = "The model is too busy right now"
    QUOTA = "The model service has no calls left for this site today"
    DOWN = "The model is not answering"
    UNREACHABLE = "The model service could not be reached"
    SILENT = "The model went silent"
    EMPTY = "The model sent an empty reply"
    TOO_LONG = "The model’s reply was too long"
    UNUSABLE = "The model’s reply was of no use"
    TOO_FEW = "The model came up short"
    LATE = "The model took too long"
    VISITOR_BUDGET = "You have used this hour’s share of the model"
    CANCELLED_OFTEN = "You have called off too many boards this hour"
    DAILY_BUDGET = "This site has used today’s model budget"
    BROKEN = "Something went wrong on the way to the model"

    @property
    def message(self) -> Message:
        return message(f"model.cause.{self.name.lower()}")


CAUSE_OF_STATUS = {
    400: Cause.BAD_REQUEST,
    401: Cause.BAD_KEY,
    402: Cause.NO_CREDIT,
    403: Cause.FORBIDDEN,
    404: Cause.GONE,
    422: Cause.BAD_REQUEST,
    429: Cause.LIMITED,
}


class ModelError(Exception):
    """`detail` is for the host, with the key taken out. `retry_after` is in seconds."""

    def __init__(self, cause: Cause, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(f"{cause.value} ({detail})" if detail else cause.value)
        self.cause = cause
        self.detail = detail
        self.retry_after = retry_after


class NotSentError(ModelError):
    """No connection was made, so the call cost the host nothing."""


def refusal(cause: Cause, detail: str, error: object, headers: Mapping[str, str]) -> ModelError:
    """The service's own error, with the wait that it asks for.

    OpenRouter puts a limit's headers in the error's `metadata` too, since a stream has begun by
    the time that it learns of some limits.
    """
    metadata = error.get("metadata") if isinstance(error, dict) else None
    inner = metadata.get("headers") if isinstance(metadata, dict) else None
    said = {**headers, **(inner if isinstance(inner, dict) else {})}
    said = {name.lower(): str(value) for name, value in said.items()}
    wait = _number(said.get("retry-after", ""))
    if cause is Cause.LIMITED and said.get("x-ratelimit-remaining", "0") == "0":
        reset_ms = _number(said.get("x-ratelimit-reset", ""))
        until_reset = reset_ms / 1000 - time.time()
        if until_reset > LONGEST_BUSY_SECONDS:
            cause = Cause.QUOTA
        wait = max(wait, until_reset)
    return ModelError(cause, detail, wait or None)


def _number(text: str) -> float:
    return float(text) if text.isascii() and text.isdigit() else 0
