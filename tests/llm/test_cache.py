import asyncio
import threading
from dataclasses import replace

import pytest

from matchflip_app.llm.boards import board_key
from matchflip_app.llm.events import Arrived
from matchflip_app.llm.inputs import Visitor
from matchflip_app.store.database import Database
from matchflip_app.store.shelf import Shelf
from tests.support.model_client import (
    SPEC,
    VISITOR,
    board_of,
    emoji_of,
    events_of,
    in_a_loop,
    open_client,
    until,
)
from tests.support.openrouter import by, held, saying, stalling, status, well


@in_a_loop
async def test_a_theme_costs_no_second_call_however_it_is_typed(service, client_with):
    async with client_with(parallel=False) as client:
        first = await board_of(client, replace(SPEC, theme="Café Straße"))
    async with client_with() as restarted:
        again = await board_of(restarted, replace(SPEC, theme=" CAFE\u0301   ＳTRASSE "))
    assert len(service.calls) == 1
    assert again.board == {**first.board, "theme": "CAFE\u0301 ＳTRASSE"}


@pytest.mark.parametrize(
    "change", [{"theme": "owls"}, {"pairs": 6}, {"pictures": True}, {"language": "es"}]
)
@in_a_loop
async def test_another_theme_difficulty_language_or_picture_choice_is_another_board(
    service, client_with, change
):
    async with client_with(parallel=False, image_model="painter") as client:
        await board_of(client)
        await board_of(client, replace(SPEC, **change))
    assert len(service.asked(kind="whole")) == 2


@in_a_loop
async def test_a_remix_is_new_and_takes_the_old_board_s_place(service, client_with):
    async with client_with(parallel=False) as client:
        first = await board_of(client)
        remix = await board_of(client, replace(SPEC, remix=True))
        assert (await board_of(client)).board == remix.board
    assert not set(emoji_of(first.board["pairs"])) & set(emoji_of(remix.board["pairs"]))
    assert len(service.calls) == 2


@in_a_loop
async def test_a_remix_is_new_even_when_the_generator_has_to_make_it(service, client_with):
    service.answer = status(502)
    expert = replace(SPEC, theme="dinosaurs", pairs=18)
    async with client_with() as client:
        first = emoji_of((await board_of(client, expert)).board["pairs"])
        remix = await board_of(client, replace(expert, remix=True, last=tuple(first)))
    assert len(set(emoji_of(remix.board["pairs"])) - set(first)) >= 6


@pytest.mark.parametrize(
    "answer",
    [
        status(502),
        by("kind", pairs=saying('{"emoji": "🐙"}')),
        by("kind", look=status(403)),
        by("kind", look=saying('{"name": "Coral Co')),
    ],
    ids=["built in", "topped up", "no look", "a cut look"],
)
@in_a_loop
async def test_a_degraded_board_is_not_cached(service, client_with, answer):
    service.answer = answer
    async with client_with(models=["only"]) as client:
        await board_of(client)
        service.answer = well
        made = await board_of(client)
    assert (made.board["name"], made.notice) == ("Coral Court", "")


@in_a_loop
async def test_a_class_on_two_processes_shares_one_set_of_calls(service, client_with):
    go = threading.Event()
    service.answer = held(go)
    async with client_with() as one, client_with() as other:
        players = [Visitor(f"pupil {number}", "192.0.2.1") for number in range(35)]
        asking = asyncio.gather(
            *(board_of((one, other)[at % 2], SPEC, pupil) for at, pupil in enumerate(players))
        )
        await until(lambda: len(service.calls) >= 3)
        go.set()
        boards = await asking
    assert len(service.calls) == 3
    assert all(made.board["pairs"] == boards[0].board["pairs"] for made in boards)


@in_a_loop
async def test_a_latecomer_sees_the_pairs_so_far(service, client_with):
    service.answer = stalling(after=2)
    async with client_with(parallel=False) as client, client.make(SPEC, VISITOR) as early:
        so_far = [await anext(early), await anext(early)]
        async with client.make(SPEC, VISITOR) as late:
            assert [await anext(late), await anext(late)] == so_far
    assert all(isinstance(event, Arrived) for event in so_far)


@pytest.mark.parametrize("same_process", [True, False])
@in_a_loop
async def test_one_player_s_cancel_does_not_cost_another_the_board(
    service, client_with, same_process
):
    go = threading.Event()
    service.answer = held(go)
    async with client_with(parallel=False) as one, client_with(parallel=False) as other:
        leaving = asyncio.create_task(events_of(one))
        await until(lambda: service.calls)
        staying = asyncio.create_task(board_of(one if same_process else other))
        await asyncio.sleep(0)
        leaving.cancel()
        await until(lambda: same_process or len(service.calls) == 2)
        go.set()
        assert (await staying).notice == ""
    assert len(service.calls) == (1 if same_process else 2)


@in_a_loop
async def test_a_dead_process_s_lease_and_a_spoilt_entry_hold_nobody_up(client_with, tmp_path):
    database = Database(tmp_path / "store.sqlite3")
    async with client_with() as client:
        await Shelf(database).put(f"lease:{board_key(SPEC)}", b"dead", 0.3)
        assert (await board_of(client)).notice == ""
        await Shelf(database).put(board_key(SPEC), b'{"board": {"name": "<b>"}}', 60)
        assert (await board_of(client)).board["name"] == "Coral Court"
    database.close()


@in_a_loop
async def test_boards_still_come_while_the_database_is_down(service, tmp_path):
    (tmp_path / "file").touch()
    async with open_client(service.url, tmp_path / "file" / "store", daily_calls=3) as client:
        assert (await board_of(client)).notice == ""
        assert "today’s model budget" in (await board_of(client)).notice
