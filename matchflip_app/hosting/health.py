"""`/health`, for a host's monitoring."""

import asyncio
import time

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from ..services import running
from ..services.settings import settings
from ..store.files import has_room

# A trial writes, and anybody may ask for one.
SECONDS_BETWEEN_TRIALS = 0.25


async def health() -> dict[str, bool]:
    """Whether each service that is set up works. The disk is named only when it is full."""
    database, redis, disk = await asyncio.gather(
        running.database().takes_writes(),
        running.rate_limits().redis_is_up(),
        asyncio.to_thread(has_room, settings().data_dir),
    )
    # On a full disk, SQLite's log can have room left for a trial and none for a score.
    answers = {"database": database and (disk or settings().database_url is not None)}
    return answers | ({} if redis is None else {"redis": redis}) | ({} if disk else {"disk": False})


class Trials:
    """Each caller gets the answers of a trial that began after it asked. Many share one."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._began = float("-inf")
        self._answers: dict[str, bool] = {}

    async def answers(self) -> dict[str, bool]:
        asked = time.monotonic()
        async with self._turn:
            if self._began <= asked:
                await asyncio.sleep(max(0, self._began + SECONDS_BETWEEN_TRIALS - time.monotonic()))
                self._began, self._answers = time.monotonic(), await health()
            return self._answers


trials = Trials()


async def _report(_: Request) -> JSONResponse:
    answers = await trials.answers()
    return JSONResponse(
        {"server": "up"} | {name: "up" if is_up else "down" for name, is_up in answers.items()},
        status_code=200 if all(answers.values()) else 503,
        headers={"Cache-Control": "no-store"},
    )


HEALTH_ROUTE = Route("/health", _report)
