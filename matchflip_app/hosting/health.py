"""`/health`, for a host's monitoring, and the database's start and end."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from ..services import running


async def _report(_: Request) -> JSONResponse:
    answers = await running.health()
    return JSONResponse(
        {"server": "up"} | {name: "up" if is_up else "down" for name, is_up in answers.items()},
        status_code=200 if all(answers.values()) else 503,
        headers={"Cache-Control": "no-store"},
    )


HEALTH_ROUTE = Route("/health", _report)


@asynccontextmanager
async def keep_database() -> AsyncIterator[None]:
    """The first question to the database migrates it. The games do not wait for the answer."""
    migration = asyncio.create_task(running.database().is_up())
    try:
        yield
    finally:
        migration.cancel()
        running.database().close()
