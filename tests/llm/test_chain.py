from dataclasses import replace

import pytest

from matchflip_app.llm.chain import Chain
from matchflip_app.llm.errors import Cause, ModelError
from matchflip_app.llm.model_list import default_chain
from matchflip_app.llm.service import Endpoint, Service
from matchflip_app.llm.timeouts import Timeouts
from tests.support.model_client import SPEC, board_of, in_a_loop
from tests.support.openrouter import by, listed, status, well


class Walker:
    """A chain on a clock of the test's own."""

    def __init__(self, service, *models):
        self.now = 0
        self.chain = Chain(
            Service(Endpoint(service.url), Timeouts()), list(models), lambda: self.now
        )

    async def asked_at(self, now, **failures):
        self.now, asked = now, []

        async def ask(attempt):
            asked.append(attempt.model)
            if attempt.model in failures:
                raise failures[attempt.model]

        try:
            await self.chain.walk(ask)
        except ModelError as error:
            asked.append(error.cause)
        return asked


@pytest.mark.parametrize(
    ("failure", "seconds"),
    [
        (ModelError(Cause.GONE), 3600),
        (ModelError(Cause.BAD_REQUEST, "400: first is not a valid model ID"), 3600),
        (ModelError(Cause.LIMITED), 60),
        (ModelError(Cause.LIMITED, retry_after=7), 7),
        (ModelError(Cause.DOWN, retry_after=10**9), 3600),
        (ModelError(Cause.SILENT), 120),
        (ModelError(Cause.EMPTY), 120),
    ],
)
@in_a_loop
async def test_a_failed_model_is_passed_over_for_a_while(service, failure, seconds):
    walker = Walker(service, "first", "second")
    await walker.asked_at(0, first=failure)
    assert await walker.asked_at(seconds - 1) == ["second"]
    assert await walker.asked_at(seconds) == ["first"]


@pytest.mark.parametrize("cause", [Cause.FORBIDDEN, Cause.UNUSABLE, Cause.BAD_REQUEST])
@in_a_loop
async def test_a_refused_theme_does_not_cost_other_players_the_model(service, cause):
    walker = Walker(service, "first", "second")
    await walker.asked_at(0, first=ModelError(cause))
    assert await walker.asked_at(1) == ["first"]


@in_a_loop
async def test_the_last_model_is_asked_again_at_once_unless_it_is_limited(service):
    walker = Walker(service, "only")
    await walker.asked_at(0, only=ModelError(Cause.UNREACHABLE))
    assert await walker.asked_at(1, only=ModelError(Cause.LIMITED)) == ["only", Cause.LIMITED]
    assert await walker.asked_at(2) == [Cause.LIMITED]


@in_a_loop
async def test_new_credit_is_noticed_within_a_minute(service):
    walker = Walker(service, "first", "second")
    await walker.asked_at(0, first=ModelError(Cause.NO_CREDIT))
    assert await walker.asked_at(59) == [Cause.NO_CREDIT]
    assert await walker.asked_at(60) == ["first"]


@in_a_loop
async def test_a_model_that_refuses_a_schema_is_asked_without_one_from_then_on(
    service, client_with
):
    service.answer = lambda call: (status(400) if "response_format" in call.body else well)(call)
    async with client_with(parallel=False) as client:
        for theme in ("owls", "trains"):
            assert (await board_of(client, replace(SPEC, theme=theme))).board["model"] == "first"
    assert ["response_format" in call.body for call in service.calls] == [True, False, False]


@in_a_loop
async def test_the_default_chain_is_read_from_the_free_models(service, client_with):
    models = [
        listed("dear", price="0.000002"),
        listed("router", price="-1"),
        listed("loose:free", takes=[]),
        listed("thinker:free", takes=["response_format", "reasoning"]),
        listed("painter:free", makes=["image"]),
        listed("openrouter/free"),
        listed("quick:free"),
        listed("looser:free", takes=[]),
        {"id": "odd", "pricing": {"prompt": None}},
        "junk",
    ]
    service.listing = 200, {"data": models}
    service.answer = lambda call: (well if call.model == "openrouter/free" else status(404))(call)
    async with client_with(models=[], parallel=False) as client:
        assert (await board_of(client)).notice == ""
    asked = [call.model for call in service.calls]
    assert asked == ["quick:free", "thinker:free", "loose:free", "openrouter/free"]


def test_without_a_list_the_chain_still_has_a_model():
    assert default_chain([], is_openrouter=True) == ["openrouter/free"]
    assert default_chain([], is_openrouter=False) == ["default"]


def test_another_server_is_asked_for_its_own_chat_models():
    own = [{"id": "nomic-embed-text"}, {"id": "llama3.2"}]
    assert default_chain(own, is_openrouter=False) == ["llama3.2"]


@pytest.mark.parametrize(
    ("reported", "shown"), [("sea/chosen:free", "sea/chosen:free"), ("/srv/me/tiny.gguf", "tiny")]
)
@in_a_loop
async def test_a_board_names_the_model_that_really_answered(service, client_with, reported, shown):
    def routed(call):
        call.body["model"] = reported
        well(call)

    service.answer = by("model", first=routed)
    async with client_with() as client:
        assert (await board_of(client)).board["model"] == shown
