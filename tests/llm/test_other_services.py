"""What OpenAI, Groq, Ollama and OpenRouter each do in a way of their own."""

import asyncio
import threading
import time
from dataclasses import replace

import pytest

from matchflip_app.llm.errors import Cause
from matchflip_app.llm.model_list import default_chain
from tests.support.model_client import SPEC, board_of, events_of, in_a_loop, until
from tests.support.openrouter import held, keeping_alive, status, well

NO_MAX_TOKENS = (
    "Unsupported parameter: 'max_tokens' is not supported with this model. "
    "Use 'max_completion_tokens' instead."
)
OLLAMA_LIST = 200, {"data": [{"id": name, "owned_by": "library"} for name in ("big", "small")]}
SILENCE = 0.5


def slow_to_load(call):
    call.pause(2 * SILENCE)
    well(call)


def limited_for(seconds, way):
    def answer(call):
        reset = int((time.time() + seconds) * 1000)
        headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(reset)}
        if way == "headers":
            call.send(429, {"error": {"code": 429}}, headers)
        else:
            call.send(way, {"error": {"code": 429, "metadata": {"headers": headers}}})

    return answer


@in_a_loop
async def test_a_model_that_refuses_max_tokens_gets_the_newer_limit(service, client_with):
    refuse = status(400, NO_MAX_TOKENS)
    service.answer = lambda call: (refuse if "max_tokens" in call.body else well)(call)
    async with client_with(parallel=False) as client:
        for theme in ("owls", "trains"):
            assert (await board_of(client, replace(SPEC, theme=theme))).board["model"] == "first"
    refused, *taken = [call.body for call in service.calls]
    assert len(taken) == 2
    assert "max_completion_tokens" not in refused
    for body in taken:
        assert body["max_completion_tokens"] > 2 * refused["max_tokens"]
        assert "response_format" in body


def test_groq_is_asked_for_its_cheapest_chat_models():
    def priced(name, price, makes="text"):
        prices = {"prompt": price, "completion": price}
        return {"id": name, "pricing": prices, "output_modalities": [makes]}

    listed = [
        {"id": "unpriced"},
        priced("large", "0.0000006"),
        priced("meta-llama/llama-prompt-guard-2-22m", "0.00000003"),
        priced("canopylabs/orpheus-v1-english", "0", makes="speech"),
        priced("instant", "0.00000005"),
        priced("medium", "0.0000001"),
    ]
    assert default_chain(listed, is_openrouter=False) == ["instant", "medium", "large"]


def test_image_speech_and_moderation_models_stay_out_of_the_chain():
    names = "dall-e-3 gpt-image-1 omni-moderation-latest sora-2 gpt-audio gpt-realtime davinci-002"
    listed = [{"id": name} for name in (*names.split(), "Llama-Guard-4", "gpt-5-mini")]
    listed.insert(0, {"id": "studio/painter", "type": "image"})
    assert default_chain(listed, is_openrouter=False) == ["gpt-5-mini"]


@pytest.mark.parametrize(("models", "maker"), [([], "big"), (["only"], "only")])
@in_a_loop
async def test_a_model_is_given_time_to_load(service, client_with, models, maker):
    service.listing, service.answer = OLLAMA_LIST, slow_to_load
    async with client_with(models=models, parallel=False, timeouts={"silence": SILENCE}) as client:
        assert (await board_of(client)).board["model"] == maker


@in_a_loop
async def test_a_loaded_model_that_says_nothing_is_not_waited_for(service, client_with):
    service.listing, service.answer = OLLAMA_LIST, keeping_alive
    async with client_with(models=[], parallel=False, timeouts={"silence": SILENCE}) as client:
        assert (await board_of(client)).notice.startswith(Cause.SILENT.value)


@in_a_loop
async def test_ollama_goes_on_loading_after_the_player_has_given_up(service, client_with):
    loaded = threading.Event()
    service.listing, service.answer = OLLAMA_LIST, held(loaded, then=keeping_alive)
    async with client_with(models=[]) as client:
        making = asyncio.create_task(events_of(client))
        await until(lambda: len(service.calls) == 3)
        making.cancel()
        await until(lambda: len(service.asked(is_open=True)) < 2)
        await client.service.models()
        assert len(service.asked(is_open=True)) == 1
        loaded.set()
        await until(lambda: not service.asked(is_open=True))


@pytest.mark.parametrize("way", ["headers", 429, 200])
@pytest.mark.parametrize(("seconds", "cause"), [(30, Cause.LIMITED), (5 * 3600, Cause.QUOTA)])
@in_a_loop
async def test_a_spent_day_is_told_from_a_busy_minute(service, client_with, way, seconds, cause):
    service.answer = limited_for(seconds, way)
    async with client_with(parallel=False) as client:
        notices = {(await board_of(client)).notice for _ in range(2)}
    assert notices == {f"{cause.value}, so this is a built-in board."}
    assert len(service.calls) == 2
