"""The model path, joined to the settings and the store."""

import asyncio
from functools import cache

from ..llm.client import ModelClient, Setup
from ..llm.service import OPENROUTER_URL, Endpoint
from ..rules.boards import tables
from ..store.shelf import ForgivingShelf
from . import running
from .schools import classes_of
from .settings import Settings, settings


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
        classes_per_address=classes_of(chosen),
    )


async def warm_up() -> None:
    """A lifespan task, so that the first player waits for neither `openai` nor tables."""
    await asyncio.to_thread(tables.need, tables.TABLE_NAMES)
    if ready := model_client():
        await ready.service.connect()
