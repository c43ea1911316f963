"""The model path, joined to the settings and the store."""

from contextlib import suppress
from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..llm import pictures
from ..llm.client import ModelClient, Setup
from ..llm.service import OPENROUTER_URL, Endpoint
from ..store.database import DatabaseDownError
from ..store.shelf import Shelf
from . import running
from .settings import Settings, settings

PICTURE_HEADERS = {"Cache-Control": "private, max-age=86400", "X-Content-Type-Options": "nosniff"}


@cache
def model_client() -> ModelClient | None:
    """None where no model is set up."""
    setup = model_setup(settings())
    return setup and ModelClient(setup, ForgivingShelf(running.shelf()), running.rate_limits())


def model_setup(chosen: Settings) -> Setup | None:
    if not (chosen.llm_url or chosen.openrouter_key):
        return None
    url = chosen.llm_url or OPENROUTER_URL
    # Each key goes only to the service that it is for.
    key = chosen.llm_key if chosen.llm_url else None
    if Endpoint(url).is_openrouter:
        key = key or chosen.openrouter_key
    return Setup(
        Endpoint(url, key.get_secret_value() if key else "", chosen.public_url or ""),
        models=chosen.llm_models,
        image_model=chosen.image_model or "",
        parallel=chosen.llm_parallel,
        daily_calls=chosen.llm_daily_calls,
    )


async def warm_up() -> None:
    """A lifespan task, so that the first player does not wait for `openai` to be imported."""
    if ready := model_client():
        await ready.service.connect()


async def _picture(request: Request) -> Response:
    shelf = ForgivingShelf(running.shelf())
    picture = await pictures.stored_picture(shelf, request.path_params["name"])
    if picture is None:
        return Response(status_code=404)
    return Response(picture, media_type="image/webp", headers=PICTURE_HEADERS)


PICTURE_ROUTE = Route(pictures.ROUTE, _picture)


class ForgivingShelf:
    """Boards still come while the database is down. They are just not kept."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def get(self, key: str) -> bytes | None:
        with suppress(DatabaseDownError):
            return await self._shelf.get(key)

    async def put(self, key: str, value: bytes, seconds: float) -> None:
        with suppress(DatabaseDownError):
            await self._shelf.put(key, value, seconds)

    async def swap(self, key: str, old: bytes | None, new: bytes, seconds: float) -> bool:
        with suppress(DatabaseDownError):
            return await self._shelf.swap(key, old, new, seconds)
        return True

    async def delete(self, key: str) -> None:
        with suppress(DatabaseDownError):
            await self._shelf.delete(key)
