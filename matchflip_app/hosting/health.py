"""`/health`, for a host's monitoring, and the database's start and end."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import reflex as rx
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from . import services
from .redirects import SchemelessRedirects
from .redis_outage import guard_against_redis_outages
from .settings import settings


def attach_health(app: rx.App) -> None:
    transformers: Any = app.api_transformer or []
    health = Starlette(routes=[Route("/health", _report)])
    app.api_transformer = [health, SchemelessRedirects, *transformers]
    app.register_lifespan_task(_keep_database)
    if settings().redis_url:
        guard_against_redis_outages(app)


async def _report(_: Request) -> JSONResponse:
    answers = await services.health()
    return JSONResponse(
        {"server": "up"} | {name: "up" if is_up else "down" for name, is_up in answers.items()},
        status_code=200 if all(answers.values()) else 503,
        headers={"Cache-Control": "no-store"},
    )


@asynccontextmanager
async def _keep_database() -> AsyncIterator[None]:
    """The first question to the database migrates it. The games do not wait for the answer."""
    migration = asyncio.create_task(services.database().is_up())
    try:
        yield
    finally:
        migration.cancel()
        services.database().close()
