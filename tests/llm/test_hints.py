import json
from dataclasses import replace

import pytest

from matchflip_app.llm.inputs import RoundSoFar
from matchflip_app.rules.boards.built_in import make_board
from tests.support.model_client import VISITOR, in_a_loop
from tests.support.openrouter import keeping_alive, saying, status

BOARD = make_board("the sea", "easy", "seed")
FOUND = BOARD["pairs"][0]["label"]
PROGRESS = RoundSoFar(moves=9, misses=8, found=[FOUND], said=["Follow the bubbles."])


def line(text):
    return saying(json.dumps({"hint": text}))


@in_a_loop
async def test_a_hint_is_written_for_the_state_of_the_board(service, client_with):
    service.answer = saying('```json\n{"hint": "The crabs believe in you."}\n```')
    async with client_with() as client:
        assert await client.hint("the sea", BOARD, PROGRESS, VISITOR) == "The crabs believe in you."
    [call] = service.calls
    for fact in ("the sea", "9 moves", f'Found: ["{FOUND}"]', "Follow the bubbles."):
        assert fact in call.prompt


@pytest.mark.parametrize(("tag", "name"), [("", "the theme's language"), ("ja", "Japanese")])
@in_a_loop
async def test_a_hint_is_asked_for_in_the_player_s_language(service, client_with, tag, name):
    async with client_with() as client:
        await client.hint("the sea", BOARD, replace(PROGRESS, language=tag), VISITOR)
    assert f"Write in {name}." in service.calls[0].prompt


@pytest.mark.parametrize(
    "answer",
    [
        status(502),
        status(400),
        keeping_alive,
        saying('{"hint": "The crabs bel'),
        line("<script>alert(1)</script>"),
        line("Follow the bubbles."),
        line("The crab hides in row 2."),
    ],
    ids=["down", "refused", "silent", "cut", "markup", "repeated", "a made-up place"],
)
@in_a_loop
async def test_a_failed_hint_is_empty_and_costs_one_call(service, client_with, answer):
    service.answer = answer
    async with client_with(timeouts={"hint": 2}) as client:
        assert await client.hint("the sea", BOARD, PROGRESS, VISITOR) == ""
    assert len(service.calls) == 1


@in_a_loop
async def test_hints_keep_to_the_budget(service, client_with):
    async with client_with(daily_calls=0) as client:
        assert await client.hint("the sea", BOARD, PROGRESS, VISITOR) == ""
    assert not service.calls
