import asyncio

import pytest
from sqlalchemy import func, select

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.rules.messages import MessageError
from matchflip_app.rules.races.course import new_course
from matchflip_app.rules.races.race import new_race
from matchflip_app.rules.races.racer import no_progress
from matchflip_app.rules.together.board_choice import CLASSIC_BOARD, look_of
from matchflip_app.store import tables
from matchflip_app.store.races.keeper import NoRaceError, RaceKeeper
from matchflip_app.store.races.watch import Watch
from tests.support.services import run

NOW = 1_800_000_000
COURSE = new_course("play", look_of(CLASSIC_BOARD), PAIRS)


def a_race(seed="one"):
    return new_race("open", "play", "host", NOW * 1000, Chance(seed))


@pytest.fixture
def keeper(database):
    return RaceKeeper(database, lambda: NOW)


@pytest.fixture
def code(keeper):
    code = run(keeper.open(a_race(), COURSE))["code"]
    run(keeper.join(code, "ada", "Ada"))
    return code


def test_of_two_tabs_that_step_from_one_copy_only_one_is_stored(keeper, code):
    async def both():
        entry = await keeper.entry(code, "ada")
        return await asyncio.gather(
            *(keeper.advance(entry, {"tab": n}, no_progress()) for n in (1, 2))
        )

    (stored,) = filter(None, run(both()))
    assert run(keeper.entry(code, "ada")) == stored


def test_racers_who_tap_together_each_get_their_own_answer(keeper, code):
    async def tap(number):
        await keeper.join(code, f"player {number}", "Bo")
        entry = await keeper.entry(code, f"player {number}")
        await everyone.wait()
        entry["revision"] += number % 3
        return await keeper.advance(entry, {"by": number}, no_progress()) is not None

    async def together():
        return await asyncio.gather(*map(tap, range(12)))

    everyone = asyncio.Barrier(12)
    assert run(together()) == [True, False, False] * 4
    assert run(keeper.entry(code, "player 9"))["run"] == {"by": 9}


@pytest.mark.parametrize("kind", ["end", "again", "remove"])
def test_no_tap_outruns_the_host(keeper, code, kind):
    entry = run(keeper.entry(code, "ada"))
    with pytest.raises(NoRaceError):
        run(keeper.steer(code, "ada", {"type": kind, "round": 1, "number": 1}))
    run(keeper.steer(code, "host", {"type": kind, "round": 1, "number": 1}))
    assert run(keeper.advance(entry, {"late": True}, no_progress())) is None


def test_only_its_host_deletes_a_race(keeper, code):
    entry = run(keeper.entry(code, "ada"))
    with pytest.raises(NoRaceError):
        run(keeper.delete(code, "ada"))
    assert run(keeper.delete(code, "host")) == [COURSE]
    assert run(keeper.advance(entry, {"late": True}, no_progress())) is None


def test_racers_who_join_together_through_two_processes_fill_the_race_exactly(
    keeper, code, connect, place, monkeypatch
):
    monkeypatch.setattr("matchflip_app.rules.races.racer.MOST_RACERS", 12)
    keepers = keeper, RaceKeeper(connect(place), lambda: NOW)

    async def crowd():
        joins = (keepers[at % 2].join(code, f"player {at // 2}", "Ada") for at in range(30))
        return await asyncio.gather(*joins, return_exceptions=True)

    assert {type(answer) for answer in run(crowd())} == {type(None), MessageError}
    racers = run(keeper.sheet(code)).racers
    assert [(one["number"], one["called"]["namesake"]) for one in racers] == [
        (number, number) for number in range(1, 13)
    ]


def test_a_taken_code_is_not_given_twice(keeper, code):
    assert run(keeper.open(a_race("two") | {"code": code}, COURSE))["code"] != code
    assert len(run(keeper.sheet(code)).racers) == 1


def test_a_tap_is_no_news_a_match_is_and_only_the_host_calls(keeper, code):
    def pulse():
        return run(keeper.pulses([code]))[code]

    before = pulse()
    entry = run(keeper.advance(run(keeper.entry(code, "ada")), {}, no_progress() | {"misses": 1}))
    assert pulse() == before
    run(keeper.advance(entry, {}, no_progress() | {"found": 1}))
    assert (pulse().call, pulse().news) == (before.call, before.news + 1)
    run(keeper.steer(code, "host", {"type": "end", "round": 1}))
    assert pulse().call != before.call


def test_two_hundred_followers_hear_a_call_for_one_question_a_tick(keeper, code, monkeypatch):
    asked, pulses, watch = [], keeper.pulses, Watch(keeper)
    monkeypatch.setattr(keeper, "pulses", lambda codes: asked.append(1) or pulses(codes))

    async def follow():
        with watch.following(code) as lookout:
            await lookout.wait_for_call(1 if lookout.calls else 0, 60)
            await lookout.wait_for_call(1, 60)
            return await lookout.sheet()

    async def lesson():
        with watch.following(code) as lookout:
            await lookout.wait_for_call(0, 60)
            followers = asyncio.gather(*(follow() for _ in range(200)))
            await keeper.steer(code, "host", {"type": "end", "round": 1})
            return await followers

    sheets = run(lesson())
    assert {id(sheet) for sheet in sheets} == {id(sheets[0])}
    assert sheets[0].race["ends"] == NOW * 1000
    assert len(asked) < 100


def test_after_thirty_days_a_race_is_gone_with_all_its_names(keeper, code, database):
    def rows(connection):
        counts = (
            select(func.count()).select_from(table) for table in (tables.races, tables.racers)
        )
        return [connection.scalar(count) for count in counts]

    run(RaceKeeper(database, lambda: NOW + 30 * 86_400 - 1).clear_expired())
    assert run(database.read(rows)) == [1, 1]
    later = RaceKeeper(database, lambda: NOW + 30 * 86_400)
    with pytest.raises(NoRaceError):
        run(later.sheet(code))
    run(later.clear_expired())
    assert run(database.read(rows)) == [0, 0]
