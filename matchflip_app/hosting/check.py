"""`matchflip check`: whether the key, the models and the other services work, in a line each."""

import asyncio
import logging
import sqlite3
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from redis.exceptions import RedisError

from ..llm.chain import HALTS, Chain
from ..llm.client import Setup
from ..llm.errors import Cause, ModelError
from ..llm.inputs import BoardSpec
from ..llm.pictures import shrink
from ..llm.prompts import EVERY_SIDE, pairs_prompt, picture_prompt
from ..llm.repair import Reply
from ..llm.service import Service
from ..rules.boards.checks import check_pairs
from ..services.models import model_setup
from ..services.settings import misspelt_settings, settings
from ..store.engines import OLDEST_SQLITE
from ..store.redis_needs import redis_shortfall
from .health import health

OK, OFF, WARNING, FAILED = "ok", "off", "warning", "FAILED"
SAMPLE = BoardSpec("the seaside", 6)


class Line(NamedTuple):
    subject: str
    verdict: str
    detail: str


class Trial(NamedTuple):
    """`detail` says what a model delivered, or else why it did not."""

    model: str
    detail: str
    cause: Cause | None = None


def check(picture: bool = False) -> int:
    """Print the report, and give the exit code. With `picture`, pay for one picture too."""
    logging.disable()  # The report says it all, once.
    lines = asyncio.run(_report(picture))
    for line in lines:
        print(f"{line.subject:<10}{line.verdict:<9}{line.detail}")
    return int(any(line.verdict == FAILED for line in lines))


async def _report(picture: bool) -> list[Line]:
    models, stores = await asyncio.gather(_model_lines(picture), _store_lines())
    misspelt = [
        Line("Settings", WARNING, f"{name} is ignored. Did you mean {meant}?")
        for name, meant in misspelt_settings().items()
    ]
    return misspelt + models + stores


async def _model_lines(picture: bool) -> list[Line]:
    setup = model_setup(settings())
    if setup is None:
        lines = [Line("Models", OFF, "Boards are built in. OPENROUTER_API_KEY turns models on.")]
        for name in ("llm_key", "llm_models", "image_model"):
            if getattr(settings(), name):
                needs = "MATCHFLIP_LLM_URL" if name == "llm_key" else "a key or MATCHFLIP_LLM_URL"
                lines.append(Line("Settings", FAILED, f"MATCHFLIP_{name.upper()} needs {needs}."))
        return lines
    service = Service(setup.endpoint, setup.timeouts)
    try:
        models = await Chain(service, setup.models).models()
        trials = await asyncio.gather(*(_try_model(service, setup, model) for model in models))
        return [*_trial_lines(setup, trials), await _picture_line(service, setup, picture)]
    finally:
        await service.close()


def _trial_lines(setup: Setup, trials: list[Trial]) -> list[Line]:
    host = urlsplit(setup.endpoint.url).hostname
    if all(trial.cause is Cause.UNREACHABLE for trial in trials):
        return [Line("Service", FAILED, f"{host}: {trials[0].detail}")]
    if all(trial.cause in HALTS for trial in trials):
        has_none = not setup.endpoint.key and trials[0].cause is Cause.BAD_KEY
        detail = "It wants a key. Set MATCHFLIP_LLM_KEY." if has_none else trials[0].detail
        return [Line("Key", FAILED, f"{host}: {detail}")]
    any_works = any(trial.cause is None for trial in trials)
    lines = []
    if any_works:
        accepted = "accepts it" if setup.endpoint.key else "needs none"
        lines.append(Line("Key", OK, f"{host} {accepted}."))
    for trial in trials:
        verdict = OK if trial.cause is None else WARNING if any_works else FAILED
        lines.append(Line("Model", verdict, f"{trial.model}: {trial.detail}"))
    if not setup.daily_calls:
        lines.append(Line("Budget", WARNING, "MATCHFLIP_LLM_DAILY_CALLS is 0, so none is used."))
    return lines


async def _try_model(service: Service, setup: Setup, model: str) -> Trial:
    started = time.monotonic()
    try:
        async with asyncio.timeout(setup.timeouts.board):
            try:
                usable = await _count_pairs(service, model, shaped=True)
            except ModelError as error:
                if error.cause is not Cause.BAD_REQUEST:
                    raise
                usable = await _count_pairs(service, model, shaped=False)
    except TimeoutError:
        return Trial(model, f"{Cause.LATE.value}.", Cause.LATE)
    except ModelError as error:
        return Trial(model, f"{error}.", error.cause)
    return Trial(model, f"{usable} of {SAMPLE.pairs} pairs in {time.monotonic() - started:.1f} s.")


async def _count_pairs(service: Service, model: str, *, shaped: bool) -> int:
    prompt = pairs_prompt(SAMPLE, SAMPLE.pairs, EVERY_SIDE, []).with_room_to_reason()
    reply, found = Reply(), []
    await service.chat(
        model,
        prompt,
        lambda words: found.extend(reply.feed(words.text)),
        shaped=shaped,
        is_last=True,
    )
    usable = len(check_pairs(found, SAMPLE.pairs))
    if not usable:
        raise ModelError(Cause.UNUSABLE, "no valid pair")
    return usable


async def _picture_line(service: Service, setup: Setup, wanted: bool) -> Line:
    model = setup.image_model
    if not model:
        return Line("Pictures", OFF, "MATCHFLIP_IMAGE_MODEL turns them on.")
    if not wanted:
        return Line(
            "Pictures", "untried", f"{model}: add --picture to make one, which may cost money."
        )
    started = time.monotonic()
    try:
        shrink(await service.picture(model, picture_prompt(SAMPLE.theme, "a smiling crab")))
    except ModelError as error:
        return Line("Pictures", FAILED, f"{model}: {error}.")
    return Line("Pictures", OK, f"{model}: one picture in {time.monotonic() - started:.1f} s.")


async def _store_lines() -> list[Line]:
    works = await health()
    lines = [_database_line(works["database"]), await _redis_line(works.get("redis", False))]
    if "disk" in works:
        detail = f"{settings().data_dir} is full or cannot be written. See MATCHFLIP_DATA_DIR."
        lines.append(Line("Disk", FAILED, detail))
    return lines


def _database_line(works: bool) -> Line:
    if settings().database_url:
        return _answers("Database", works, "PostgreSQL", "MATCHFLIP_DATABASE_URL")
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        detail = f"This Python's SQLite, {sqlite3.sqlite_version}, is too old. It must be 3.35"
        return Line("Database", FAILED, f"{detail} or newer, or set MATCHFLIP_DATABASE_URL.")
    return _answers("Database", works, f"SQLite in {settings().data_dir}", "MATCHFLIP_DATA_DIR")


async def _redis_line(is_up: bool) -> Line:
    url = settings().redis_url
    if not url:
        return Line("Redis", OFF, "One process serves. REFLEX_REDIS_URL allows more.")
    try:
        if is_up and (lack := await asyncio.to_thread(redis_shortfall, url.get_secret_value())):
            return Line("Redis", FAILED, lack)
    except RedisError as error:
        return Line("Redis", FAILED, f"Redis refuses a command: {error}")
    return _answers("Redis", is_up, "Redis", "REFLEX_REDIS_URL")


def _answers(subject: str, is_up: bool, what: str, setting: str) -> Line:
    if is_up:
        return Line(subject, OK, f"{what} answers.")
    return Line(subject, FAILED, f"{what} does not answer. See {setting}.")
