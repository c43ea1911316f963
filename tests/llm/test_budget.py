import asyncio
from dataclasses import replace

import pytest

from matchflip_app.llm import budget
from matchflip_app.llm.orders import Visitor
from tests.support.openrouter import status
from tests.support.studio import ORDER, board_of, in_a_loop

DAY_IS_SPENT = "This site has used today’s model budget, so this is a built-in board."
HOUR_IS_SPENT = "You have used this hour’s share of the model, so this is a built-in board."


def order(number):
    return replace(ORDER, theme=f"theme {number}")


@in_a_loop
async def test_the_day_s_budget_holds_across_processes_and_restarts(service, studio_with):
    setup = {"parallel": False, "daily_calls": 5}
    async with studio_with(**setup) as one, studio_with(**setup) as other:
        boards = await asyncio.gather(*(board_of((one, other)[n % 2], order(n)) for n in range(8)))
    async with studio_with(**setup) as restarted:
        boards.append(await board_of(restarted, order(8)))
        served = next(made for made in boards if not made.notice)
        cached = await board_of(restarted, replace(ORDER, theme=served.board["theme"]))
    assert sorted(made.notice for made in boards) == [""] * 5 + [DAY_IS_SPENT] * 4
    assert (cached.notice, len(service.calls)) == ("", 5)


@pytest.mark.parametrize("daily_calls", [0, 3])
@in_a_loop
async def test_failed_calls_count_too(service, studio_with, daily_calls):
    service.answer = status(502)
    async with studio_with(daily_calls=daily_calls) as studio:
        assert (await board_of(studio)).notice == DAY_IS_SPENT
    assert len(service.calls) == daily_calls


@in_a_loop
async def test_a_player_past_their_share_leaves_the_model_to_their_neighbours(studio_with):
    async with studio_with(parallel=False) as studio:
        notices = [
            (await board_of(studio, order(n))).notice for n in range(budget.WORDS.player + 1)
        ]
        neighbour = await board_of(studio, order(99), Visitor("grace", "192.0.2.1"))
    assert notices == [""] * budget.WORDS.player + [HOUR_IS_SPENT]
    assert neighbour.notice == ""


@in_a_loop
async def test_35_players_behind_one_address_each_get_a_board_of_their_own(studio_with):
    async with studio_with() as studio:
        boards = await asyncio.gather(
            *(board_of(studio, order(n), Visitor(f"pupil {n}", "192.0.2.1")) for n in range(35))
        )
    assert {made.notice for made in boards} == {""}


@in_a_loop
async def test_new_names_do_not_get_an_address_past_its_limit(studio_with, monkeypatch):
    monkeypatch.setattr("matchflip_app.llm.studio.WORDS", budget.WORDS._replace(address=2))
    async with studio_with(parallel=False) as studio:
        boards = [await board_of(studio, order(n), Visitor(str(n), "192.0.2.1")) for n in range(3)]
        elsewhere = await board_of(studio, order(3), Visitor("3", "192.0.2.2"))
    assert [made.notice for made in [*boards, elsewhere]] == ["", "", HOUR_IS_SPENT, ""]
