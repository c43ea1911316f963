"""Who has a seat and who is host, as people come, go and are removed."""

import json
from copy import deepcopy

import pytest

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.together.names import called
from matchflip_app.rules.together.person import GRACE_MS
from matchflip_app.rules.together.room import TURN_MS, UNFINISHED_MS, Room
from matchflip_app.rules.together.room_view import effects_for, view_for
from tests.support.release import FOLDER
from tests.support.room import Party, plain, playing, secret

MINUTE = 60_000


def names(party, viewer, where="seats"):
    return [plain(called(person)) for person in party.view(viewer)[where]]


def news(party, viewer):
    return [plain(e["say"]) for e in effects_for(party.room, party.room.find(secret(viewer)), 0)]


def depart(party, name, how):
    if how == "leaves":
        party.act(name, "leave")
    elif how == "closes the tab":
        party.drop(name)
    else:
        party.tabs.remove((name, "tab"))


@pytest.mark.parametrize("how", ["closes the tab", "loses their server"])
@pytest.mark.parametrize("name", ["Ada", "Bo"])
def test_a_seat_whose_tab_has_gone_from_the_lobby_is_a_friends_within_a_minute(name, how):
    party = Party("Ada", "Bo", "Cy", "Di", "Ed")
    depart(party, name, how)
    party.wait(MINUTE)
    assert name not in party.room.names
    assert party.view("Ed")["role"] == "player"
    assert party.view(party.host)["may_deal"]


def test_the_creator_keeps_the_room_while_sending_its_link():
    party = Party("Ada", "Bo", "Cy")
    party.drop("Ada")
    party.wait(4 * GRACE_MS)
    party.act("Bo", "deal")
    assert (party.host, party.room.table) == ("Ada", None)


@pytest.mark.parametrize("friends", [[], ["Bo"], ["Bo", "Cy", "Di", "Ed"]])
def test_a_creator_who_was_away_for_long_gets_the_room_and_a_seat_back(friends):
    party = Party("Ada")
    party.drop("Ada")
    for name in friends:
        party.enter(name)
    party.wait(5 * MINUTE)
    party.enter("Ada")
    assert (party.host, party.room.names) == ("Ada", ["Ada", *friends[:3]])
    assert names(party, "Ada", "watchers") == friends[3:]


def test_a_creator_whose_friends_began_without_them_is_host_again():
    party = Party("Ada", "Bo", "Cy")
    party.drop("Ada")
    party.wait(MINUTE)
    party.act("Bo", "deal")
    party.enter("Ada")
    party.wait(1000)
    assert (party.host, party.room.names, party.room.playing) == ("Ada", ["Bo", "Cy"], True)


def test_a_creator_who_pressed_leave_has_handed_the_room_on():
    party = Party("Ada", "Bo")
    party.act("Ada", "leave")
    party.enter("Ada")
    assert party.host == "Bo"


@pytest.mark.parametrize("how", ["leaves", "closes the tab"])
def test_newcomers_can_start_in_a_finished_room_that_everyone_left(how):
    party = playing("Ada", "Bo", "Cy", "Di")
    party.match(8)
    for name in party.room.names:
        depart(party, name, how)
    party.enter("Ed")
    party.enter("Flo")
    party.wait(GRACE_MS)
    party.act("Ed", "deal")
    assert (party.room.names, party.room.playing, party.host) == (["Ed", "Flo"], True, "Ed")


def test_the_last_player_of_a_finished_game_can_play_a_newcomer():
    party = playing("Ada", "Bo", "Cy", "Di")
    party.match(8)
    for name in ("Bo", "Cy", "Di"):
        party.drop(name)
    party.enter("Ed")
    party.wait(GRACE_MS)
    party.act("Ada", "deal")
    assert (party.room.names[:2], party.room.playing) == (["Ada", "Ed"], True)


def test_an_unfinished_game_waits_for_its_players_before_others_get_the_room():
    party = playing("Ada", "Bo")
    party.enter("Cy")
    party.act("Cy", "sit")
    party.drop("Ada")
    party.drop("Bo")
    party.wait(UNFINISHED_MS - 1)
    assert party.room.playing
    party.wait(1)
    assert (party.room.table, party.room.names, party.host) == (None, ["Cy"], "Cy")


def test_two_sams_are_told_apart_wherever_a_name_shows():
    party = Party("Sam")
    party.enter("Other", nickname="Sam")
    assert news(party, "Sam") == ["Sam has joined.", "Sam (2) has joined."]
    party.act("Sam", "deal")
    party.enter("Third", nickname="SAM")
    party.enter("Joker", nickname="Sam (2)")
    assert names(party, "Sam") == ["Sam", "Sam (2)"]
    assert names(party, "Sam", "watchers") == ["SAM (3)", "Sam (2) (2)"]
    party.miss()
    assert plain(party.view("Sam")["status"]) == "Sam (2)’s turn"
    party.wait(TURN_MS)
    assert "Sam (2) ran out of time." in news(party, "Sam")


def test_a_namesake_keeps_their_number_when_the_first_goes():
    party = Party("Ada", "Sam")
    party.enter("Other", nickname="Sam")
    party.act("Sam", "leave")
    party.enter("Other", tab="reloaded", nickname="Sam")
    assert names(party, "Ada") == ["Ada", "Sam (2)"]


@pytest.mark.parametrize("name", ["Bo", "Ed"])
def test_the_host_removes_a_player_or_a_watcher_who_cannot_come_back(name):
    party = Party("Ada", "Bo", "Cy", "Di", "Ed")
    assert [seat["removable"] for seat in party.view("Ada")["seats"]] == [False, True, True, True]
    assert not any(seat["removable"] for seat in party.view("Cy")["seats"])
    party.remove("Ada", name)
    assert not party.enter(name)
    assert name not in [person.name for person in party.room.people]
    assert len(party.room.seats) == 4


def test_a_player_removed_on_their_turn_loses_it_their_name_and_then_their_seat():
    party = playing("Ada", "Bo", "Cy")
    party.miss()
    party.remove("Ada", "Bo")
    assert (party.turn, names(party, "Cy")) == ("Cy", ["Ada", "Player 2", "Cy"])
    assert plain(party.view("Cy")["seats"][1]["note"]) == "removed"
    party.match(8)
    party.act("Cy", "deal")
    assert party.room.names == ["Ada", "Cy"]


def test_a_stored_room_holds_no_english():
    party = playing("Ada", "Bo")
    party.match()
    party.wait(TURN_MS)
    stored = json.dumps(party.room.save(), separators=(",", ":"))
    assert " " not in stored
    assert "Classic" not in stored


def without_each_key(value):
    """(key, a copy without it), for each key at every depth."""
    for key in value if isinstance(value, dict) else range(len(value)):
        if isinstance(value, dict):
            yield key, {other: value[other] for other in value if other != key}
        if isinstance(value[key], dict | list):
            for lost, part in without_each_key(value[key]):
                copy = deepcopy(value)
                copy[key] = part
                yield lost, copy


def stored_rooms():
    party = playing("Ada", "Bo")
    party.enter("Cy")
    party.match()
    released = [json.loads(file.read_text()) for file in sorted(FOLDER.glob("rooms/*.json"))]
    return [json.loads(json.dumps(party.room.save())), *released]


@pytest.mark.parametrize("stored", stored_rooms(), ids=["new", "released", "released"])
def test_a_room_with_any_key_missing_plays_on_unless_that_key_can_have_no_default(stored):
    now, refused = stored["attended_at"], set()
    for key, damaged in without_each_key(stored):
        room = Room.restore(deepcopy(damaged))
        if room is None:
            refused.add(key)
            continue
        room.settle(now)
        assert room.enter("newcomer", "Di", "tab", now)
        for person in room.people:
            for place in range(4):
                action = {"type": "turn", "round": 1, "place": place}
                room.act(person.player, action, now, Chance("seed"))
            assert view_for(room, person, now)["seats"]
            effects_for(room, person, 0)
        assert room.wake > now
    of_a_board = {"board", "pairs", "faces", "name", "emoji", "label"}
    assert refused <= {"version", "play", "player", "seats", "round", "scores"} | of_a_board
