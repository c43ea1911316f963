"""Why a model did not deliver, for the host's log and for the player's toast."""

from enum import Enum


class Cause(Enum):
    """Each value is the start of a toast. Nothing that the service wrote reaches a player."""

    BAD_KEY = "The model service refused this site’s key"
    NO_CREDIT = "This site’s model credit has run out"
    BAD_REQUEST = "The model turned the request down"
    FORBIDDEN = "The model service would not take this theme"
    GONE = "The model is no longer available"
    LIMITED = "The model is too busy right now"
    DOWN = "The model is not answering"
    UNREACHABLE = "The model service could not be reached"
    SILENT = "The model went silent"
    EMPTY = "The model sent an empty reply"
    TOO_LONG = "The model’s reply was too long"
    UNUSABLE = "The model’s reply was of no use"
    TOO_FEW = "The model came up short"
    LATE = "The model took too long"
    VISITOR_BUDGET = "You have used this hour’s share of the model"
    DAILY_BUDGET = "This site has used today’s model budget"
    BROKEN = "Something went wrong on the way to the model"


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
