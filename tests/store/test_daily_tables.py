import asyncio
import itertools

import pytest

from matchflip_app.rules.games import daily
from matchflip_app.store import daily_tables
from matchflip_app.store.daily_tables import step_on_shelf, tab_copy
from matchflip_app.store.database import DatabaseDownError
from matchflip_app.store.shelf import Shelf
from tests.support.finishes import NOW
from tests.support.services import run

seeds = itertools.count()


@pytest.fixture(autouse=True)
def _patience_for_a_busy_machine(monkeypatch):
    monkeypatch.setattr(daily_tables, "PATIENCE_SECONDS", 60)


class Tab:
    def __init__(self, database, player="ann"):
        self.shelf, self.copy = Shelf(database), tab_copy(player, None)
        self.send("open")

    async def step(self, kind, **details):
        def step(saved):
            return daily.step(saved, {"type": kind, "round": 1, **details}, NOW, str(next(seeds)))

        outcome, self.copy = await step_on_shelf(self.shelf, self.copy, step)
        return outcome["view"]

    def send(self, kind, **details):
        return run(self.step(kind, **details))

    @property
    def round(self):
        return self.copy["table"]["round"]


def test_a_players_tabs_share_one_round_and_taps_at_one_instant_both_count(connect, place):
    one, other = Tab(connect(place)), Tab(connect(place))

    async def together():
        await asyncio.gather(one.step("turn", place=3), other.step("turn", place=9))

    run(together())
    one.send("open")
    assert (sorted(one.round["up"]), one.round["moves"]) == ([3, 9], 1)
    assert Tab(connect(place), "bo").round["id"] != one.round["id"] == other.round["id"]


def test_a_tab_does_not_carry_its_round_over_to_another_player(database):
    assert tab_copy("bo", Tab(database).copy)["table"] is None


def test_a_round_goes_on_through_an_outage_and_a_tab_opened_in_it_cannot_replace_it(
    postgresql, connect
):
    database = connect(postgresql.new_database())
    tab = Tab(database)
    tab.send("turn", place=0)
    with postgresql.stopped():
        assert tab.send("turn", place=1)["moves"] == 1
        assert tab.copy["unsaved"]
        second_try = Tab(database)
        second_try.send("turn", place=5)
    second_try.send("open")
    assert second_try.round["id"] == tab.round["id"]
    tab.send("open")
    assert not tab.copy["unsaved"]
    assert Tab(database).round["up"] == [0, 1]


def test_of_two_tabs_that_played_apart_only_the_first_one_back_counts(postgresql, connect):
    database = connect(postgresql.new_database())
    one, other = Tab(database), Tab(database)
    with postgresql.stopped():
        one.send("turn", place=1)
        other.send("turn", place=2)
    one.send("open")
    other.send("open")
    assert one.round["up"] == other.round["up"] == [1]


def test_a_write_whose_answer_was_lost_costs_no_tap(database):
    tab = Tab(database)
    swap = tab.shelf.swap

    async def swap_unanswered(*arguments):
        await swap(*arguments)
        raise DatabaseDownError

    tab.shelf.swap = swap_unanswered
    tab.send("turn", place=0)
    tab.send("turn", place=1)
    tab.shelf.swap = swap
    assert tab.send("open")["moves"] == 1
    assert not tab.copy["unsaved"]
