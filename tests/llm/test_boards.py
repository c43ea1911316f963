import asyncio
import threading
from dataclasses import replace

import pytest

from matchflip_app.llm.events import Arrived, LateHints, Made
from matchflip_app.llm.timeouts import Timeouts
from matchflip_app.rules.boards.board import PAIR_COUNTS
from tests.support.model_client import SPEC, VISITOR, board_of, events_of, in_a_loop, until
from tests.support.openrouter import KEY, LOOK, PAIRS, by, held, stalling, well


@pytest.mark.parametrize("parallel", [True, False])
@pytest.mark.parametrize("pairs", PAIR_COUNTS.values())
@in_a_loop
async def test_a_model_makes_the_whole_board(service, client_with, pairs, parallel):
    async with client_with(parallel=parallel) as client:
        made = await board_of(client, replace(SPEC, pairs=pairs))
    assert made.notice == ""
    assert (made.board["name"], made.board["back"]) == ("Coral Court", "🌊")
    assert made.board["model"] == "first"
    assert all(pair in PAIRS[0] + PAIRS[1] for pair in made.board["pairs"])
    assert parallel or len(service.calls) == 1


@in_a_loop
async def test_three_requests_run_at_once_for_the_look_and_two_sides(service, client_with):
    go = threading.Event()
    service.answer = held(go)
    async with client_with() as client:
        making = asyncio.create_task(board_of(client))
        await until(lambda: len(service.asked(is_open=True)) == 3)
        go.set()
        await making
    assert sorted(call.kind for call in service.calls) == ["look", "pairs", "pairs"]
    assert {call.side for call in service.asked(kind="pairs")} == {0, 1}
    for call in service.calls:
        assert call.path == "/api/v1/chat/completions"
        assert call.body["stream"] is True
        assert call.body["response_format"]["type"] == "json_schema"
        assert SPEC.theme in call.prompt
        assert call.headers["authorization"] == f"Bearer {KEY}"
        assert call.headers["x-openrouter-title"] == "Match Flip"
        assert call.headers["http-referer"] == "https://flip.example"


@in_a_loop
async def test_a_pair_shows_while_its_reply_is_still_open(service, client_with):
    service.answer = by("kind", pairs=stalling(after=1))
    async with client_with() as client, client.make(SPEC, VISITOR) as events:
        first = await anext(events)
        assert first in [Arrived(PAIRS[0][0]), Arrived(PAIRS[1][0])]
        assert service.asked(kind="pairs", is_open=True)


@in_a_loop
async def test_play_starts_without_the_spares_whose_requests_then_end(service, client_with):
    service.answer = by("kind", pairs=stalling(after=4))
    async with client_with() as client:
        made = await board_of(client)
        await until(lambda: not service.asked(is_open=True))
    assert made.notice == ""
    assert len(service.calls) == 3


@in_a_loop
async def test_hints_that_come_after_play_began_follow_and_are_cached(service, client_with):
    go = threading.Event()
    service.answer = by("kind", look=held(go))
    async with client_with(timeouts={"look": 0.05}) as client:
        seen = []
        async with client.make(SPEC, VISITOR) as events:
            async for event in events:
                seen.append(event)
                if isinstance(event, Made):
                    go.set()
        again = await board_of(client)
    assert seen[-2].board["name"] != "Coral Court"
    assert seen[-1] == LateHints(LOOK["hints"])
    assert (again.board["name"], again.board["hints"]) == ("Coral Court", LOOK["hints"])
    assert len(service.calls) == 3


@pytest.mark.parametrize("parallel", [True, False])
@in_a_loop
async def test_cancelling_ends_the_requests_and_costs_no_model_its_place(
    service, client_with, parallel
):
    service.answer = held(threading.Event())
    async with client_with(parallel=parallel) as client:
        making = asyncio.create_task(events_of(client))
        await until(lambda: len(service.calls) == (3 if parallel else 1))
        making.cancel()
        await until(lambda: not service.asked(is_open=True))
        service.answer = well
        assert (await board_of(client)).board["model"] == "first"


@in_a_loop
async def test_at_the_time_limit_the_pairs_so_far_are_topped_up(service, client_with):
    assert Timeouts().board == 110
    service.answer = by("kind", pairs=stalling(after=1))
    async with client_with(timeouts={"board": 2}) as client:
        made = await board_of(client)
        await until(lambda: not service.asked(is_open=True))
    assert made.notice == "The model took too long, so 6 pairs are ready-made ones."
    assert PAIRS[0][0] in made.board["pairs"]
