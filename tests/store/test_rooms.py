"""Rooms in a folder and in real Redis, where each keeper stands for a server process."""

import asyncio
from contextlib import aclosing

import pytest

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.together.board_choice import CLASSIC_BOARD
from matchflip_app.rules.together.room import IDLE_MS
from matchflip_app.store.rooms.in_folder import FolderStorage
from matchflip_app.store.rooms.in_redis import RedisStorage
from matchflip_app.store.rooms.keeper import Keeper, NoRoomError
from matchflip_app.store.rooms.storage import CLEARED_MS, StorageDownError, wall_clock
from tests.support.services import run


@pytest.fixture(params=["folder", "redis"])
def keeper(request, tmp_path):
    if request.param == "folder":
        only = Keeper(FolderStorage(tmp_path))
        return lambda: only
    url = request.getfixturevalue("redis_server").url
    return lambda: Keeper(RedisStorage(url))


def enter(player):
    return lambda room, now: room.enter(player, player, "tab", now)


def act(player, kind, **details):
    action = {"type": kind, "round": 1, **details}
    return lambda room, now: room.act(player, action, now, Chance("seed"))


async def dealt(keeper):
    code = await keeper.open(CLASSIC_BOARD, "Ada", "Ada")
    for change in (enter("Ada"), enter("Bo"), act("Ada", "deal")):
        await keeper.change(code, change)
    return code


async def why_not(keeper, code):
    with pytest.raises(NoRoomError) as refusal:
        await keeper.change(code)
    if refusal.value.unreadable:
        return "unreadable"
    return "expired" if refusal.value.expired else "wrong"


def test_of_fifty_people_who_come_at_once_none_is_lost_and_none_gets_past_forty(keeper):
    async def scenario():
        keepers = [keeper() for _ in range(3)]
        code = await keepers[0].open(CLASSIC_BOARD, "Ada", "Ada")
        comings = [keepers[n % 3].change(code, enter(str(n))) for n in range(50)]
        results = await asyncio.gather(*comings)
        admitted = {str(n) for n, (room, _) in enumerate(results) if room.find(str(n))}
        room, _ = await keepers[1].change(code)
        assert {person.player for person in room.people} == admitted | {"Ada"}
        assert (len(room.seats), len(room.people)) == (4, 40)

    run(scenario())


def test_of_sixteen_taps_at_the_same_instant_two_make_one_move(keeper):
    async def scenario():
        keepers = [keeper(), keeper()]
        code = await dealt(keepers[0])
        taps = [keepers[n % 2].change(code, act("Ada", "turn", place=n)) for n in range(16)]
        rounds = [room.table.round for room, _ in await asyncio.gather(*taps)]
        assert len({tuple(r.up) for r in rounds if r.moves == 1 and len(r.up) == 2}) == 1

    run(scenario())


def test_a_follower_finishes_a_move_that_another_process_began(keeper):
    async def scenario():
        here, elsewhere = keeper(), keeper()
        code = await dealt(elsewhere)
        async with aclosing(here.follow(code, "Bo", "tab", lambda: True)) as news:
            await anext(news)
            room, _ = await elsewhere.change(code, act("Ada", "turn", place=0))
            await anext(news)
            await elsewhere.change(code, act("Ada", "turn", place=room.table.round.twin(0)))
            async for _ in news:
                if (await here.change(code))[0].table.scores == [1, 0]:
                    break
        room, _ = await here.change(code)
        assert room.find("Bo").presence == "dropped"

    run(asyncio.wait_for(scenario(), 30))


def test_the_tabs_that_follow_a_room_share_one_reading_of_each_change_and_all_stay_present(keeper):
    async def scenario():
        rooms = keeper()
        code = await dealt(rooms)
        players = ["Ada", "Bo", "Cy", "Di"]
        for player in players[2:]:
            await rooms.change(code, enter(player))
        feeds = [rooms.follow(code, player, "new", lambda: True) for player in players]
        for feed in feeds:
            await anext(feed)
        await rooms.change(code, act("Ada", "turn", place=0))
        seen = {room for room, _ in await asyncio.gather(*map(anext, feeds))}
        assert [room.table.round.up for room in seen] == [[0]]

        async def lease_ends():
            room, _ = await rooms.change(code)
            return [person.leases.get("new") for person in room.people]

        await feeds.pop().aclose()
        first = ends = await lease_ends()
        while ends == first:
            await asyncio.sleep(0.05)
            ends = await lease_ends()
        assert ends == [ends[0]] * 3 + [None]
        for feed in feeds:
            await feed.aclose()

    run(asyncio.wait_for(scenario(), 30))


def test_a_change_rings_in_every_process_but_a_renewed_lease_does_not(redis_server):
    async def scenario():
        storage, elsewhere = RedisStorage(redis_server.url), Keeper(RedisStorage(redis_server.url))
        quiet, busy = await dealt(elsewhere), await dealt(elsewhere)
        with storage.bell(quiet) as quiet_bell, storage.bell(busy) as busy_bell:
            await quiet_bell.wait()
            quiet_bell.clear()
            busy_bell.clear()
            await elsewhere.change(quiet, lambda room, now: room.attend("Bo", "tab", now + 1))
            await elsewhere.change(busy, act("Ada", "turn", place=0))
            await busy_bell.wait()
            assert not quiet_bell.is_set()

    run(asyncio.wait_for(scenario(), 30))


def test_an_expired_code_is_told_from_a_wrong_one(keeper):
    async def scenario():
        rooms = keeper()
        code = await dealt(rooms)
        await rooms.change(code, lambda room, now: setattr(room, "expires", now - 1))
        assert [await why_not(rooms, code), await why_not(rooms, "CCCCC")] == ["expired", "wrong"]

    run(scenario())


def test_a_room_in_a_folder_outlives_a_restart_and_is_cleared_after_an_idle_hour(tmp_path):
    def restarted(later):
        return Keeper(FolderStorage(tmp_path, lambda: wall_clock() + later))

    async def scenario():
        code = await dealt(restarted(0))
        room, _ = await restarted(IDLE_MS - 60_000).change(code)
        assert (room.names, room.playing) == (["Ada", "Bo"], True)
        assert await why_not(restarted(IDLE_MS), code) == "expired"
        assert [file.read_text() for file in tmp_path.iterdir()] == [""]
        assert await why_not(restarted(IDLE_MS + CLEARED_MS), code) == "wrong"
        assert not list(tmp_path.iterdir())

    run(scenario())


@pytest.mark.parametrize("text", ['{"version": 1, "pl', '{"version": 2}', '{"version": 1}'])
def test_a_damaged_or_newer_room_is_refused_as_unreadable(tmp_path, text):
    async def scenario():
        storage = FolderStorage(tmp_path)
        await storage.swap("CCCCC", None, text, wall_clock() + IDLE_MS, ring=False)
        assert await why_not(Keeper(storage), "CCCCC") == "unreadable"

    run(scenario())


def test_a_follower_learns_that_redis_has_stopped_and_the_room_is_there_when_it_is_back(
    redis_server,
):
    async def scenario():
        rooms = Keeper(RedisStorage(redis_server.url))
        code = await dealt(rooms)
        news = rooms.follow(code, "Bo", "tab", lambda: True)
        await anext(news)
        with redis_server.stopped(), pytest.raises(StorageDownError):
            await anext(news)
        room, _ = await rooms.change(code, act("Ada", "turn", place=5))
        assert room.table.round.up == [5]

    run(asyncio.wait_for(scenario(), 60))
