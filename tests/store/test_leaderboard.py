import asyncio
import random

import pytest
from sqlalchemy import func, select

from matchflip_app.rules.rankings import DAY_MS, weekly_ranking
from matchflip_app.store import tables
from matchflip_app.store.leaderboard import Leaderboard
from tests.support.finishes import NOW, finish
from tests.support.services import run


@pytest.fixture
def board(database):
    return Leaderboard(database)


def post(board, player, *figures, **more):
    return run(board.post(finish(*figures, **more), player, player.title()))


def listed(board, ranking="classic/all", player=""):
    entries = run(board.standings(ranking, player))["entries"]
    return [(entry["nickname"], entry["score"]) for entry in entries]


def test_a_player_is_listed_once_with_their_best_of_the_week_and_of_all_time(board):
    post(board, "ann", 1000, finished=NOW - 7 * DAY_MS)
    for score in (800, 900, 850):
        post(board, "ann", score)
    post(board, "bo", 950)
    post(board, "bo", 2000, game="expert")
    assert listed(board) == [("Ann", 1000), ("Bo", 950)]
    assert listed(board, weekly_ranking("classic", NOW)) == [("Bo", 950), ("Ann", 900)]


def test_ties_go_to_fewer_moves_and_then_to_the_earlier_round(board):
    post(board, "later", 900, 12, NOW + 1)
    post(board, "more", 900, 13, NOW - DAY_MS)
    post(board, "earlier", 900, 12, NOW)
    assert [name for name, _ in listed(board)] == ["Earlier", "Later", "More"]


def test_every_rank_is_that_of_a_plain_sort_through_posts_and_removals(board, database):
    chance, bests = random.Random(6), {}

    async def play():
        for _ in range(260):
            player = f"p{chance.randrange(110)}"
            if chance.random() < 0.1:
                await board.remove_player(player)
                bests.pop(player, None)
                continue
            # Times from a millisecond to a year apart, so that every level of tally is needed.
            when = NOW + chance.randrange(1 << chance.choice([1, 20, 25, 31, 36]))
            score, moves = chance.choice([100, 900, 901, 2100]), chance.choice([8, 9, 200])
            await board.post(finish(score, moves, when), player, player)
            order = (-score, moves, when, player)
            bests[player] = min(order, bests.get(player, order))

    async def check():
        in_order = sorted(bests, key=bests.get)
        assert len(in_order) > 60
        for rank, player in enumerate(in_order, start=1):
            standings = await board.standings("classic/all", player)
            names = [entry["nickname"] for entry in standings["entries"]]
            assert names == in_order[:50] + [player] * (rank > 50)
            assert [entry["rank"] for entry in standings["entries"] if entry["own"]] == [rank]
            assert standings["players"] == len(in_order)
            worthless = finish(0, rankings=["classic/all"])
            assert (await board.place(worthless, player))["rank"] == rank
        for player in in_order:
            await board.remove_player(player)

    run(play())
    run(check())
    for table in (tables.tallies, tables.entries, tables.players):
        count = select(func.count()).select_from(table)
        assert run(database.read(lambda connection, count=count: connection.scalar(count))) == 0


def test_a_round_counts_once_whoever_posts_it_and_however_many_at_once(connect, place):
    boards, won = [Leaderboard(connect(place)) for _ in range(2)], finish(900)

    async def all_at_once():
        same = [boards[n % 2].post(won, f"copy{n}", "Copy") for n in range(8)]
        others = [boards[n % 2].post(finish(800 + n), "other", "Other") for n in range(8)]
        return await asyncio.gather(*same, *others)

    assert run(all_at_once()).count(True) == 1 + 8
    assert listed(boards[0]) == [("Copy", 900), ("Other", 807)]
    assert run(boards[0].standings("classic/all", ""))["players"] == 2


def test_a_deleted_entry_cannot_be_posted_again(board):
    won = finish(900)
    run(board.post(won, "ann", "Ann"))
    assert run(board.remove_player("ann")) == 2
    assert not run(board.post(won, "ann", "Ann"))
    assert listed(board) == []
    assert run(board.place(won, "ann")) is None


def test_an_unranked_round_is_refused(board):
    with pytest.raises(ValueError, match="unranked"):
        post(board, "ann", 1100, unranked="peek")


def test_a_player_hears_where_a_round_would_put_them_and_where_it_did(board):
    post(board, "bo", 950)
    post(board, "cy", 850)
    won = finish(900)
    assert run(board.place(won, "ann")) == {"rank": 2, "players": 3, "best": 900, "posted": False}
    run(board.post(won, "ann", "Ann"))
    assert run(board.place(won, "ann")) == {"rank": 2, "players": 3, "best": 900, "posted": True}
    assert run(board.place(finish(100), "ann"))["best"] == 900


@pytest.mark.parametrize("nickname", ["<b>x</b>", "'; --", "李", "مريم", "🦊"])
def test_a_new_nickname_shows_as_typed_on_old_entries(board, nickname):
    post(board, "ann", 900)
    run(board.rename("ann", nickname))
    assert listed(board) == [(nickname, 900)]


def test_removing_a_nickname_takes_all_who_use_it_and_nobody_else(board):
    for player, nickname in enumerate(["Rude", "r u d e", "Rudolf", "%"]):
        run(board.post(finish(900 - player), str(player), nickname))
    assert run(board.remove_nickname("RUDE")) == 4
    assert run(board.remove_nickname("%")) == 2
    assert listed(board) == [("Rudolf", 898)]
