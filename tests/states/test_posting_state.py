"""What a browser that may send anything can get onto the leaderboard."""

import secrets

import pytest

from matchflip_app.states.daily import DailyState
from matchflip_app.states.leaderboard import LeaderboardState
from matchflip_app.states.player import PlayerState
from matchflip_app.states.posting import PostingState
from matchflip_app.store.players import new_secret, player_id
from tests.support.bare_server import BareServer
from tests.support.finishes import finish
from tests.support.leaderboard import win_by_socket, with_leaderboard
from tests.support.rounds import played_until, tab_with
from tests.support.sockets import Tab, published
from tests.support.solo import Solo
from tests.support.views import english

POSTING, LEADERBOARD = PostingState.get_full_name(), LeaderboardState.get_full_name()
ROOT = "reflex___state____state"


@pytest.fixture(scope="module")
def host():
    with BareServer() as server:
        yield server


def near_the_end():
    return played_until(Solo(secrets.token_hex())).saved


def set_vars(tab, state, **values):
    """What a browser does with its storage, and could try with any var."""
    named = {f"{state}.{name}_rx_state_": value for name, value in values.items()}
    tab.send(f"{ROOT}.hydrate_and_load", vars=named)
    tab.act("open")


def next_var(tab, state, name, is_wanted=lambda value: True):
    seen = len(tab.frames)

    def values():
        deltas = [published(frame, state) for frame in tab.frames[seen:]]
        return [delta[name] for delta in deltas if name in delta and is_wanted(delta[name])]

    tab.wait_for(values)
    return values()[0]


def post(tab, game, round_id, **form):
    tab.send(f"{POSTING}.post", game=game, round_id=round_id, form={"nickname": "Eve", **form})
    return next_var(tab, POSTING, "posting", lambda told: told["stage"] in ("posted", "closed"))


def listed(host, ranking="classic/all"):
    entries = with_leaderboard(host, lambda board: board.standings(ranking, ""))["entries"]
    return [(entry["nickname"], entry["score"]) for entry in entries]


def test_the_states_offer_a_browser_no_event_that_takes_a_score():
    offered = {
        state: set(state.event_handlers) - {"setvar"}
        for state in (PlayerState, PostingState, LeaderboardState, DailyState)
    }
    assert offered == {
        PlayerState: set(),
        PostingState: {"look", "post"},
        LeaderboardState: {"show", "rename", "delete_entries"},
        DailyState: {"act", "settle"},
    }


def test_no_event_posts_a_round_that_was_not_won(host):
    before = listed(host)
    forged = {"id": "f" * 16, "score": 9999, "moves": 8, "seconds": 1, "unranked": ""}
    with Tab(host.url) as tab:
        tab.act("open")
        tab.act("turn", place=0, result=forged, score=9999)
        set_vars(tab, tab.state, result=forged, moves=8, matches=8, marks="m" * 16)
        for game in ["classic", "daily", "simon", "expert", "", None, ["classic"], forged]:
            assert post(tab, game, forged["id"], **forged)["stage"] == "closed"
    assert listed(host) == before
    assert "Traceback" not in host.log


def test_a_won_round_is_posted_once_with_the_servers_score(host):
    token = tab_with(host, classic=near_the_end())
    with Tab(host.url, token=token) as tab, Tab(host.url) as duplicate, Tab(host.url) as stranger:
        won = win_by_socket(tab)
        duplicate.act("open", former={"token": tab.token, "moved": False})
        assert post(stranger, "classic", won["id"])["stage"] == "closed"
        assert post(tab, "expert", won["id"])["stage"] == "closed"
        tab.send(f"{POSTING}.post", game="classic", round_id=won["id"], form={"nickname": "Eve"})
        assert post(tab, "classic", won["id"], score=9999)["stage"] == "posted"
        assert "posted already" in english(
            post(duplicate, "classic", won["id"], nickname="Copy")["message"]
        )
    assert listed(host) == [("Eve", won["score"])]


def test_a_round_that_a_duplicated_tab_could_scout_is_not_posted(host):
    token = tab_with(host, classic=near_the_end())
    with Tab(host.url, token=token) as tab, Tab(host.url) as scout:
        tab.act("open")
        scout.act("open", former={"token": tab.token, "moved": False})
        assert "second tab" in english(post(tab, "classic", win_by_socket(tab)["id"])["message"])


def test_a_daily_round_counts_only_for_the_player_who_played_it(host):
    secret = new_secret()
    with Tab(host.url, DailyState.get_full_name()) as tab:
        set_vars(tab, PlayerState.get_full_name(), secret=secret)
        won = win_by_socket(tab)
        set_vars(tab, PlayerState.get_full_name(), secret=new_secret())
        assert post(tab, "daily", won["id"])["stage"] == "closed"
        set_vars(tab, PlayerState.get_full_name(), secret=secret)
        assert post(tab, "daily", won["id"])["stage"] == "posted"
    with Tab(host.url) as other:
        other.send(f"{LEADERBOARD}.show", game="daily")
        assert next_var(other, LEADERBOARD, "entries", bool)[0]["nickname"] == "Eve"
        assert not any(hidden in "".join(other.frames) for hidden in (secret, player_id(secret)))


def test_a_second_delete_does_not_say_that_there_were_no_entries(host):
    def delete(serial):
        tab.send(f"{LEADERBOARD}.delete_entries", serial=serial)
        told = next_var(tab, LEADERBOARD, "reply")
        assert f'"heard_rx_state_":{serial}' in "".join(tab.frames).replace(" ", "")
        return english(told)

    with Tab(host.url, token=tab_with(host, classic=near_the_end())) as tab:
        assert delete(1) == "You have no entries."
        post(tab, "classic", win_by_socket(tab)["id"])
        assert [delete(2), delete(3)] == ["Your entries are deleted."] * 2


def test_a_rude_nickname_is_neither_posted_nor_kept(host):
    with Tab(host.url, token=tab_with(host, classic=near_the_end())) as tab:
        won = win_by_socket(tab)
        tab.send(f"{POSTING}.post", game="classic", round_id=won["id"], form={"nickname": "Sh1t"})
        told = next_var(tab, POSTING, "posting", lambda told: told["problem"])
        assert (told["stage"], told["problem"]["id"]) == ("open", "nickname.rude")
        assert "Sh1t" not in "".join(tab.frames)


def test_a_site_with_no_leaderboard_takes_no_score_and_shows_none_that_it_has():
    with BareServer(MATCHFLIP_LEADERBOARD="false") as off:
        with_leaderboard(off, lambda board: board.post(finish(900), "earlier", "Ada"))
        with Tab(off.url, token=tab_with(off, classic=near_the_end())) as tab:
            assert post(tab, "classic", win_by_socket(tab)["id"])["stage"] == "closed"
            tab.send(f"{LEADERBOARD}.show", game="classic", period="all")
            assert next_var(tab, LEADERBOARD, "problem", bool)["id"] == "leaderboard.off"
            tab.send(f"{LEADERBOARD}.rename", form={"nickname": "Eve"})
            assert next_var(tab, LEADERBOARD, "reply", bool)["id"] == "leaderboard.off"
        assert not any("Ada" in frame for frame in tab.frames)
        assert listed(off) == [("Ada", 900)]
