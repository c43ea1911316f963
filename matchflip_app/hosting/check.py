"""`matchflip check`: whether the key, the models and the other services work, in a line each."""

import asyncio
import logging
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from ..llm.chain import HALTS, Chain
from ..llm.client import Setup
from ..llm.errors import Cause, ModelError
from ..llm.inputs import BoardSpec
from ..llm.pictures import shrink
from ..llm.prompts import EVERY_SIDE, pairs_prompt, picture_prompt
from ..llm.repair import Reply
from ..llm.service import Service
from ..rules.boards.checks import check_pairs
from ..services import running
from ..services.models import model_setup
from ..services.settings import misspelt_settings, settings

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
        model, prompt, lambda words: found.extend(reply.feed(words.text)), shaped=shaped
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
    health = await running.health()
    if settings().database_url:
        database = _answers("Database", health["database"], "PostgreSQL", "MATCHFLIP_DATABASE_URL")
    else:
        place = f"SQLite in {settings().data_dir}"
        database = _answers("Database", health["database"], place, "MATCHFLIP_DATA_DIR")
    if "redis" not in health:
        return [database, Line("Redis", OFF, "One process serves. REFLEX_REDIS_URL allows more.")]
    return [database, _answers("Redis", health["redis"], "Redis", "REFLEX_REDIS_URL")]


def _answers(subject: str, is_up: bool, what: str, setting: str) -> Line:
    if is_up:
        return Line(subject, OK, f"{what} answers.")
    return Line(subject, FAILED, f"{what} does not answer. See {setting}.")
