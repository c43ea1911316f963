"""A wait for a model's board, which the player may cut short."""

from matchflip_app.llm.events import Arrived, Made
from matchflip_app.rules.boards.checks import check_board
from matchflip_app.states import board_orders, errands
from tests.support.model_client import SPEC, VISITOR, in_a_loop, open_client, until
from tests.support.openrouter import PAIRS, OpenRouter, stalling


async def heard_by_a_tab(hurries_after):
    heard = []

    async def hear(event):
        heard.append(event)
        if hurries_after(heard):
            errands.hurry("tab")

    with errands.running("tab", "ticket", lambda: True) as errand:
        await board_orders.carry_out(SPEC, VISITOR, errand, hear)
    return heard


@in_a_loop
async def test_a_player_who_stops_waiting_keeps_the_pairs_that_came(tmp_path, monkeypatch):
    with OpenRouter() as service:
        service.answer = stalling(after=3)
        async with open_client(service.url, tmp_path / "store", parallel=False) as client:
            monkeypatch.setattr(board_orders, "model_client", lambda: client)
            *arrived, made = await heard_by_a_tab(lambda heard: len(heard) >= 3)
            await until(lambda: not service.asked(is_open=True))
    assert arrived == [Arrived(pair) for pair in PAIRS[0][:3]]
    assert check_board(made.board)
    assert (made.board["pairs"][:3], made.board["model"]) == (PAIRS[0][:3], "first")


@in_a_loop
async def test_hurrying_a_board_that_has_come_brings_no_second_one(tmp_path, monkeypatch):
    with OpenRouter() as service:
        async with open_client(service.url, tmp_path / "store") as client:
            monkeypatch.setattr(board_orders, "model_client", lambda: client)
            heard = await heard_by_a_tab(lambda heard: isinstance(heard[-1], Made))
    assert [e.board["name"] for e in heard if isinstance(e, Made)] == ["Coral Court"]


@in_a_loop
async def test_an_order_that_outlived_its_model_gets_a_built_in_board(monkeypatch):
    monkeypatch.setattr(board_orders, "model_client", lambda: None)
    [made] = await heard_by_a_tab(lambda heard: False)
    assert (len(made.board["pairs"]), made.board["model"]) == (SPEC.pairs, "")
