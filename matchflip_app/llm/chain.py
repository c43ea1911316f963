"""The fallback chain: which model is asked next, and which are passed over for a while."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from .errors import Cause, ModelError
from .model_list import default_chain
from .service import Service

log = logging.getLogger("matchflip.models")
T = TypeVar("T")

# Any other failure may be the theme's doing, and one player must not cost all others a model.
REST_SECONDS = {
    Cause.GONE: 3600,
    Cause.LIMITED: 60,
    Cause.QUOTA: 3600,
    Cause.SILENT: 120,
    Cause.EMPTY: 120,
    Cause.DOWN: 30,
    Cause.UNREACHABLE: 10,
}
MAX_REST_SECONDS = 3600
HALT_SECONDS = 60
LIST_SECONDS, FAILED_LIST_SECONDS = 3600, 60

HALTS = {Cause.BAD_KEY, Cause.NO_CREDIT}
ENDS_THE_WALK = {Cause.VISITOR_BUDGET, Cause.CANCELLED_OFTEN, Cause.DAILY_BUDGET}
WORTH_A_SECOND_TRY = {
    Cause.BAD_REQUEST,
    Cause.DOWN,
    Cause.UNREACHABLE,
    Cause.EMPTY,
    Cause.UNUSABLE,
    Cause.TOO_FEW,
}
# Asking these again early would break a limit, or keep a player waiting for nothing.
STRICT_RESTS = {Cause.LIMITED, Cause.QUOTA, Cause.SILENT}


@dataclass(frozen=True)
class Try:
    model: str
    second: bool
    shaped: bool
    is_last: bool = False


class Rest(NamedTuple):
    until: float
    cause: Cause


class Chain:
    def __init__(
        self, service: Service, models: list[str], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """With no `models`, they are read from the service."""
        self._service = service
        self._clock = clock
        self._models = list(dict.fromkeys(models))
        self._listed_until = float("inf") if models else float("-inf")
        self._listing = asyncio.Lock()
        self._rests: dict[str, Rest] = {}
        self._halt: Rest | None = None
        self._unshaped: set[str] = set()

    async def models(self) -> list[str]:
        async with self._listing:
            if self._clock() >= self._listed_until:
                await self._read_list()
        return self._models

    async def walk(self, ask: Callable[[Try], Awaitable[T]], *, once: bool = False) -> T:
        """Ask model after model until one delivers, or else raise the last failure."""
        failure = ModelError(Cause.GONE)
        models = await self.models()
        for model in models:
            if self._halt and self._clock() < self._halt.until:
                raise ModelError(self._halt.cause)
            if rest := self._rest_of(model):
                failure = ModelError(rest.cause)
                continue
            try:
                return await self._ask(model, ask, once)
            except ModelError as error:
                self._note(model, error)
                if once or error.cause in ENDS_THE_WALK | HALTS or error.cause is Cause.TOO_FEW:
                    raise
                failure = error
        raise failure

    async def _ask(self, model: str, ask: Callable[[Try], Awaitable[T]], once: bool) -> T:
        shaped, is_last = model not in self._unshaped, model == self._models[-1]
        try:
            result = await ask(Try(model, second=False, shaped=shaped, is_last=is_last))
        except ModelError as error:
            if once or error.cause not in WORTH_A_SECOND_TRY or error.retry_after:
                raise
            shaped = shaped and error.cause is not Cause.BAD_REQUEST
            result = await ask(Try(model, second=True, shaped=shaped, is_last=is_last))
        if not shaped:
            self._unshaped.add(model)
        self._halt = None
        self._rests.pop(model, None)
        return result

    def _rest_of(self, model: str) -> Rest | None:
        """The last model has nobody to give way to, so it rests only where it must."""
        rest = self._rests.get(model)
        if rest is None or self._clock() >= rest.until:
            return None
        return rest if model != self._models[-1] or rest.cause in STRICT_RESTS else None

    def _note(self, model: str, error: ModelError) -> None:
        cause, now = error.cause, self._clock()
        if cause in HALTS:
            if self._halt is None or self._halt.cause is not cause:
                log.error("%s. Run `matchflip check` once that is put right.", error)
            self._halt = Rest(now + HALT_SECONDS, cause)
            return
        if cause is Cause.BAD_REQUEST and model in error.detail:
            cause = Cause.GONE  # How OpenRouter answers an unknown model id.
        if error.retry_after and cause is not Cause.QUOTA:
            cause = Cause.LIMITED
        if cause in REST_SECONDS:
            seconds = min(error.retry_after or REST_SECONDS[cause], MAX_REST_SECONDS)
            if model not in self._rests or now >= self._rests[model].until:
                log.warning("Passing over %s for %d s. %s.", model, seconds, error)
            self._rests[model] = Rest(now + seconds, cause)
        elif cause not in ENDS_THE_WALK:
            log.info("%s: %s.", model, error)

    async def _read_list(self) -> None:
        try:
            listed = await self._service.models()
        except ModelError as error:
            log.warning("Could not read the list of models. %s.", error)
            listed = []
        if listed or not self._models:
            self._models = default_chain(listed, is_openrouter=self._service.endpoint.is_openrouter)
        self._listed_until = self._clock() + (LIST_SECONDS if listed else FAILED_LIST_SECONDS)
