import asyncio
import threading
from dataclasses import replace

import pytest

from matchflip_app.llm import budget
from matchflip_app.llm.inputs import Visitor
from tests.support.model_client import (
    SPEC,
    VISITOR,
    board_of,
    events_of,
    in_a_loop,
    open_client,
    until,
)
from tests.support.openrouter import by, held, status, well
from tests.support.services import free_port

DAY_IS_SPENT = "This site has used today’s model budget, so this is a built-in board."
HOUR_IS_SPENT = "You have used this hour’s share of the model, so this is a built-in board."


def numbered(number):
    return replace(SPEC, theme=f"theme {number}")


@in_a_loop
async def test_the_day_s_budget_holds_across_processes_and_restarts(service, client_with):
    setup = {"parallel": False, "daily_calls": 5}
    async with client_with(**setup) as one, client_with(**setup) as other:
        boards = await asyncio.gather(
            *(board_of((one, other)[n % 2], numbered(n)) for n in range(8))
        )
    async with client_with(**setup) as restarted:
        boards.append(await board_of(restarted, numbered(8)))
        served = next(made for made in boards if not made.notice)
        cached = await board_of(restarted, replace(SPEC, theme=served.board["theme"]))
    assert sorted(made.notice for made in boards) == [""] * 5 + [DAY_IS_SPENT] * 4
    assert (cached.notice, len(service.calls)) == ("", 5)


@pytest.mark.parametrize("daily_calls", [0, 3])
@in_a_loop
async def test_calls_that_the_service_fails_count_against_the_day(
    service, client_with, daily_calls
):
    service.answer = status(502)
    async with client_with(daily_calls=daily_calls) as client:
        assert (await board_of(client)).notice == DAY_IS_SPENT
    assert len(service.calls) == daily_calls


@in_a_loop
async def test_a_player_past_their_share_leaves_the_model_to_their_neighbours(client_with):
    async with client_with(parallel=False) as client:
        notices = [
            (await board_of(client, numbered(n))).notice for n in range(budget.WORDS.player + 1)
        ]
        neighbour = await board_of(client, numbered(99), Visitor("grace", "192.0.2.1"))
    assert notices == [""] * budget.WORDS.player + [HOUR_IS_SPENT]
    assert neighbour.notice == ""


@in_a_loop
async def test_35_players_behind_one_address_each_get_a_board_of_their_own(client_with):
    async with client_with() as client:
        boards = await asyncio.gather(
            *(board_of(client, numbered(n), Visitor(f"pupil {n}", "192.0.2.1")) for n in range(35))
        )
    assert {made.notice for made in boards} == {""}


@in_a_loop
async def test_new_names_do_not_get_an_address_past_its_limit(client_with, monkeypatch):
    monkeypatch.setattr("matchflip_app.llm.client.WORDS", budget.WORDS._replace(address=2))
    async with client_with(parallel=False) as client:
        boards = [
            await board_of(client, numbered(n), Visitor(str(n), "192.0.2.1")) for n in range(3)
        ]
        elsewhere = await board_of(client, numbered(3), Visitor("3", "192.0.2.2"))
    assert [made.notice for made in [*boards, elsewhere]] == ["", "", HOUR_IS_SPENT, ""]


@in_a_loop
async def test_a_model_that_is_down_costs_a_player_nothing_of_their_share(service, client_with):
    service.answer = status(502)
    async with client_with(models=list("abcd")) as client:
        notices = {(await board_of(client, numbered(n))).notice for n in range(12)}
        service.answer = well
        back = await board_of(client)
    assert notices == {"The model is not answering, so this is a built-in board."}
    assert (back.board["model"], back.notice) == ("d", "")


@in_a_loop
async def test_a_board_that_took_many_tries_costs_what_any_board_does(service, client_with):
    service.answer = by("model", first=status(403))
    async with client_with() as client:
        notices = [(await board_of(client, numbered(n))).notice for n in range(11)]
    assert notices == [""] * 10 + [HOUR_IS_SPENT]


@in_a_loop
async def test_a_failed_picture_costs_a_player_nothing(service, client_with, monkeypatch):
    monkeypatch.setattr("matchflip_app.llm.client.PICTURES", budget.PICTURES._replace(player=6))
    wanted = replace(SPEC, pairs=6, pictures=True)
    service.answer = by("kind", picture=status(403))
    async with client_with(image_model="painter") as client:
        await events_of(client, wanted)
        service.answer = well
        assert len(await events_of(client, wanted)) == 1 + 6


@in_a_loop
async def test_a_refused_connection_costs_the_day_nothing(client_with, tmp_path):
    nowhere = f"http://127.0.0.1:{free_port()}/v1"
    async with open_client(nowhere, tmp_path / "store.sqlite3", daily_calls=3) as client:
        notices = {(await board_of(client, numbered(n))).notice for n in range(3)}
    async with client_with(daily_calls=3) as client:
        assert (await board_of(client)).notice == ""
    assert notices == {"The model service could not be reached, so this is a built-in board."}


@in_a_loop
async def test_cancelling_is_free_until_it_would_drain_the_day(service, client_with):
    service.answer = held(threading.Event())
    async with client_with() as client:
        for number in range(1, budget.CANCELS.player + 1):
            making = asyncio.create_task(events_of(client, numbered(number)))
            await until(lambda number=number: len(service.calls) == 3 * number)
            making.cancel()
            await until(lambda: not service.asked(is_open=True))
        service.answer = well
        refused = await board_of(client)
        neighbour = await board_of(client, SPEC, replace(VISITOR, player="grace"))
    assert refused.notice.startswith("You have called off too many boards this hour")
    assert neighbour.notice == ""
