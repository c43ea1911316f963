"""What a browser that may send anything can make of a challenge."""

import secrets
from contextlib import ExitStack

import pytest

from matchflip_app.hosting.short_links import WRONG_CODES
from matchflip_app.states.admission import LIMITS
from matchflip_app.states.challenge import ChallengeState
from matchflip_app.states.race_list import RaceListState
from tests.support.bare_server import BareServer
from tests.support.races import Host, Racer, Visitor
from tests.support.rounds import played_until, tab_with
from tests.support.solo import Solo
from tests.support.themed import Themed
from tests.support.uploads import client, preview_of
from tests.support.views import english

CHALLENGE, LIST = ChallengeState.get_full_name(), RaceListState.get_full_name()


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack.enter_context


def won(game=None):
    return played_until(game or Themed("tiny", secrets.token_hex()), pairs_left=0).saved


def ask(tab, event, **payload):
    """The code that the tab is sent on to, or None if it is refused."""
    tab.frames.clear()
    tab.view = {}
    tab.send(f"{CHALLENGE}.{event}", serial=1, **payload)
    tab.wait_for(
        lambda: (
            tab.view.get("problem") or tab.view.get("is_lost") or "?code=" in "".join(tab.frames)
        )
    )
    return "".join(tab.frames).partition("?code=")[2][:6] or None


def challenge(server, opened, saved, game="themed", **form):
    tab = opened(Visitor(server.url, CHALLENGE, token=tab_with(server, **{game: saved})))
    form = {"game": game, "round": saved["id"], "nickname": "Ada", **form}
    return tab, ask(tab, "make", form=form)


def finisher(server, opened, code, name):
    racer = opened(Racer(server.url))
    racer.join(code, name)
    racer.begin()
    racer.finish()
    return racer


def listed(server, opened, secret, codes):
    tab = opened(Visitor(server.url, LIST, secret))
    tab.send(f"{LIST}.look", codes=codes)
    tab.wait_for(lambda: tab.view.get("races"))
    return tab.view["races"]


def test_only_a_round_that_the_server_saw_won_becomes_a_challenge(server, opened):
    unfinished = played_until(Solo(secrets.token_hex())).saved
    assert challenge(server, opened, unfinished, "classic")[1] is None
    assert challenge(server, opened, won(), round="another")[1] is None
    assert challenge(server, opened, won(Solo()), "daily")[1] is None
    tab, code = challenge(server, opened, won(), nickname="x" * 99)
    assert (code, tab.view["needs_name"]) == (None, True)


def test_a_challenger_has_no_second_go_and_is_no_host(server, opened):
    tab, code = challenge(server, opened, won(Solo(secrets.token_hex())), "classic", moves=1)
    again = opened(Racer(server.url, tab.secret))
    again.act("visit", code=code)
    assert again.act("begin")["stage"] == "finished"
    assert [one["moves"] for one in again.view["outcome"]["comparison"]["sides"]] == [8]
    assert opened(Host(server.url, tab.secret)).act("visit", code=code)["desk"]["phase"] == "setup"


def test_both_sides_get_one_rematch_which_nobody_else_can_ask_for(server, opened):
    ada, code = challenge(server, opened, won())
    unfinished = opened(Racer(server.url))
    unfinished.join(code, "Eve")
    for secret in (unfinished.secret, None):
        assert ask(opened(Visitor(server.url, CHALLENGE, secret)), "rematch", code=code) is None
    bo = opened(Visitor(server.url, CHALLENGE, finisher(server, opened, code, "Bo").secret))
    rematch = ask(bo, "rematch", code=code)
    [line] = listed(server, opened, ada.secret, [code, rematch, 7, "NOSUCH"])
    assert (english(line["status"]), line["news"]) == ("\u2068Bo\u2069 wants a rematch!", 3)
    assert ask(ada, "rematch", code=code) == ask(bo, "rematch", code=code) == rematch != code


def test_a_hosts_list_counts_who_has_finished_and_a_preview_names_none_of_them(server, opened):
    host = opened(Host(server.url))
    code = host.create(kind="open", theme="farm", difficulty="tiny")
    finisher(server, opened, code, "Bo")
    [line] = listed(server, opened, host.secret, [code])
    assert (line["is_host"], english(line["status"]), line["news"]) == (True, "1 has finished", 1)
    preview = preview_of(opened(client(server)), f"/r/{code}")
    assert preview["og:title"].startswith("Join the race")
    assert "\u2068Bo\u2069" not in str(preview)


@pytest.mark.slow
def test_previews_of_wrong_codes_count_as_wrong_codes(opened):
    assert LIMITS["codes"][1] == WRONG_CODES
    server = opened(BareServer(MATCHFLIP_PLAYERS_PER_ADDRESS=35))
    web, (_, code) = opened(client(server)), challenge(server, opened, won())
    assert "Ada" in preview_of(web, f"/r/{code}")["og:title"]
    for guess in range(150):
        web.get(f"/r/{guess}")
    assert preview_of(web, f"/r/{code}")["og:title"] == "A race on Match Flip"
    guesser = opened(Racer(server.url))
    assert guesser.join(code)["door"]["problem"]["id"] == "door.too_many_codes"
