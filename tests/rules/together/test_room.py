import pytest

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.together.person import GRACE_MS, LEASE_MS, RENEW_MS
from matchflip_app.rules.together.room import IDLE_MS, TURN_MS
from matchflip_app.rules.together.room_code import new_code, read_code
from matchflip_app.rules.together.room_view import effects_for
from tests.support.room import Party, plain, playing, secret
from tests.support.views import english


def column(party, key, viewer="Ada"):
    return [plain(seat[key]) for seat in party.view(viewer)["seats"]]


def test_a_match_scores_and_keeps_the_turn_and_a_miss_passes_it_on():
    party = playing("Ada", "Bo", "Cy")
    party.match()
    assert (party.turn, column(party, "pairs")) == ("Ada", [1, 0, 0])
    for following in ("Bo", "Cy", "Ada"):
        party.miss()
        assert party.turn == following
    assert column(party, "turn") == [True, False, False]
    assert [party.view(name)["turnable"] for name in ("Ada", "Bo")] == [2, 0]
    assert [plain(party.view(name)["status"]) for name in ("Ada", "Bo")] == [
        "Your turn",
        "Ada’s turn",
    ]


def test_the_most_pairs_wins():
    party = playing("Ada", "Bo")
    party.match(3)
    party.miss()
    party.match(5)
    assert column(party, "winner") == [False, True]
    assert english(party.view("Ada")["status"]) == "\u2068Bo\u2069 wins"
    assert plain(party.view("Bo")["status"]) == "You win"


def test_a_tie_is_shared():
    party = playing("Ada", "Bo", "Cy")
    party.match(4)
    party.miss()
    party.match(4)
    assert column(party, "winner") == [True, True, False]
    assert plain(party.view("Cy")["status"]) == "Ada and Bo share the win"


@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("Bo", {"kind": "turn", "place": 0}),
        ("Bo", {"kind": "turn", "place": 0, "seat": 0, "player": secret("Ada")}),
        ("Watcher", {"kind": "turn", "place": 0}),
        ("Stranger", {"kind": "turn", "place": 0}),
        ("Ada", {"kind": "turn", "place": 0, "round": 0}),
        ("Ada", {"kind": "turn", "place": True}),
        ("Ada", {"kind": "turn", "place": 16}),
        ("Ada", {"kind": "peek"}),
        ("Ada", {"kind": "hint"}),
        ("Ada", {"kind": "restart"}),
        ("Ada", {"kind": "deal"}),
        ("Bo", {"kind": "clock", "on": False}),
        ("Bo", {"kind": "remove", "number": 3}),
        ("Ada", {"kind": "remove", "number": 1}),
        ("Ada", {"kind": "remove", "number": 2.0}),
        ("Ada", {"kind": "remove", "number": [2]}),
    ],
)
def test_an_action_out_of_turn_or_out_of_place_does_nothing(name, action):
    party = playing("Ada", "Bo")
    party.enter("Watcher")
    before = party.room.save()["play"]
    party.act(name, **action)
    assert party.room.save()["play"] == before


def test_a_relaxed_tap_cannot_hold_a_miss_up():
    party = playing("Ada", "Bo")
    twin = party.room.table.round.twin(0)
    for place in (0, 1 if twin != 1 else 2):
        party.act("Ada", "turn", place=place, relaxed=True)
    party.wait(850)
    assert party.turn == "Bo"


def test_only_the_host_starts_and_only_with_company():
    party = Party("Ada")
    party.act("Ada", "deal")
    party.enter("Bo")
    party.act("Bo", "deal")
    assert party.room.table is None
    assert [party.view(name)["may_deal"] for name in ("Ada", "Bo")] == [True, False]


def test_a_fifth_player_and_a_latecomer_watch():
    party = Party("Ada", "Bo", "Cy", "Di", "Ed")
    assert [watcher["name"] for watcher in party.view("Ada")["watchers"]] == ["Ed"]
    party.act("Bo", "leave")
    assert party.room.names == ["Ada", "Cy", "Di", "Ed"]

    party = playing("Ada", "Bo")
    party.match()
    party.enter("Cy")
    assert (party.view("Cy")["role"], party.view("Cy")["matches"]) == ("watcher", 1)


def test_a_room_is_full_at_forty_people_but_still_lets_its_own_back_in():
    party = Party(*map(str, range(40)))
    assert not party.enter("Late")
    assert party.enter("39", tab="another")
    party.act("20", "leave")
    assert party.enter("Late")


def test_the_same_nickname_gives_nobody_a_seat():
    party = playing("Ada", "Bo")
    party.room.enter("impostor", "Ada", "tab", party.now)
    party.room.act("impostor", {"type": "turn", "round": 1, "place": 0}, party.now, Chance(""))
    assert [watcher["name"] for watcher in party.view("Ada")["watchers"]] == ["Ada"]
    assert len(party.down()) == 16


def test_a_turn_lasts_twenty_seconds_and_its_lone_card_goes_back():
    party = playing("Ada", "Bo")
    party.wait(TURN_MS - 1)
    party.act("Ada", "turn", place=0)
    assert (party.turn, party.view("Bo")["time_left"]) == ("Ada", 1)
    party.wait(1)
    assert (party.turn, len(party.down()), party.view("Bo")["time_left"]) == ("Bo", 16, 20_000)


def test_a_match_made_at_the_last_moment_counts_and_winds_the_clock_up():
    party = playing("Ada", "Bo")
    party.wait(TURN_MS - 1)
    party.match()
    assert (party.turn, party.view("Bo")["time_left"]) == ("Ada", TURN_MS)


def test_the_host_can_turn_the_clock_off():
    party = playing("Ada", "Bo")
    party.act("Ada", "clock", on=False)
    party.wait(5 * TURN_MS)
    assert (party.turn, party.view("Bo")["time_left"]) == ("Ada", 0)


def test_two_missed_turns_running_are_skipped_until_the_player_is_back():
    party = playing("Ada", "Bo")
    for _ in range(2):
        assert party.turn == "Ada"
        party.wait(TURN_MS)
        party.miss()
    assert (party.turn, party.view("Ada")["role"]) == ("Bo", "idle")
    party.act("Ada", "back")
    party.miss()
    assert party.turn == "Ada"


def test_a_move_between_two_missed_turns_clears_the_count():
    party = playing("Ada", "Bo")
    party.wait(TURN_MS)
    for _ in range(3):
        party.miss()
    party.wait(TURN_MS)
    party.miss()
    assert party.turn == "Ada"


def test_a_game_that_everybody_sits_out_waits_for_the_first_to_return():
    party = playing("Ada", "Bo")
    party.wait(6 * TURN_MS)
    assert (column(party, "turn"), party.view("Ada")["time_left"]) == ([False, False], 0)
    party.act("Bo", "back")
    assert (party.turn, party.view("Bo")["time_left"]) == ("Bo", TURN_MS)


def test_a_reload_keeps_the_seat_the_turn_its_card_and_the_room():
    party = playing("Ada", "Bo")
    party.act("Ada", "turn", place=3)
    party.drop("Ada")
    assert column(party, "note", "Bo") == ["host · reconnecting", "you"]
    party.wait(GRACE_MS - 1)
    party.enter("Ada", tab="reloaded")
    party.wait(RENEW_MS)
    assert (party.turn, party.host, party.view("Ada")["marks"][3]) == ("Ada", "Ada", "u")
    assert column(party, "absent") == [False, False]


def test_closing_one_of_two_tabs_is_no_absence():
    party = playing("Ada", "Bo")
    party.enter("Ada", tab="second")
    party.drop("Ada")
    assert column(party, "absent") == [False, False]


@pytest.mark.parametrize("how", ["says so", "closes the tab", "loses their server"])
def test_a_host_who_leaves_on_their_turn_hands_both_on_and_can_come_back(how):
    party = playing("Ada", "Bo", "Cy")
    party.act("Ada", "clock", on=False)
    party.match()
    party.act("Ada", "turn", place=party.down()[0])
    if how == "says so":
        party.act("Ada", "leave")
    elif how == "closes the tab":
        party.drop("Ada")
        party.wait(GRACE_MS)
    else:
        party.tabs.remove(("Ada", "tab"))
        party.wait(LEASE_MS + RENEW_MS + GRACE_MS)
    assert (party.turn, party.host, len(party.down())) == ("Bo", "Bo", 14)
    party.miss()
    party.miss()
    assert party.turn == "Bo"

    party.enter("Ada")
    party.miss()
    party.miss()
    assert (party.turn, party.host, column(party, "pairs")) == ("Ada", "Bo", [1, 0, 0])


def test_a_pair_turned_just_before_leaving_still_counts():
    party = playing("Ada", "Bo")
    for place in (0, party.room.table.round.twin(0)):
        party.act("Ada", "turn", place=place)
    party.act("Ada", "leave")
    party.wait(380)
    assert (party.turn, column(party, "pairs", "Bo")) == ("Bo", [1, 0])


@pytest.mark.parametrize("outage", [6_000, 9_000, 200_000])
@pytest.mark.parametrize("killed", [True, False])
def test_a_server_that_was_down_costs_nobody_their_turn_or_the_room(outage, killed):
    party = playing("Ada", "Bo")
    if not killed:
        party.drop("Ada")
    party.tabs.clear()
    party.now += outage
    party.enter("Bo")
    assert party.view("Bo")["time_left"] == TURN_MS
    party.wait(GRACE_MS - 1)
    assert (party.turn, party.host) == ("Ada", "Ada")


def test_a_rematch_keeps_the_seats_and_moves_the_first_turn_on():
    party = playing("Ada", "Bo", "Cy")
    party.enter("Di")
    for first in ("Bo", "Cy", "Ada"):
        deck = party.room.table.round.deck
        party.match(8)
        party.act("Di", "deal")
        assert party.view("Di")["over"]
        party.act("Cy", "deal")
        assert (party.turn, party.room.names) == (first, ["Ada", "Bo", "Cy"])
        assert column(party, "pairs") == [0, 0, 0]
        assert party.room.table.round.deck != deck


def test_a_watcher_who_asks_gets_a_seat_that_was_given_up_but_not_one_that_dropped():
    party = playing("Ada", "Bo", "Cy", "Di")
    for name in ("Ed", "Flo"):
        party.enter(name)
        party.act(name, "sit")
    party.drop("Bo")
    party.act("Cy", "leave")
    party.wait(GRACE_MS)
    party.match(8)
    assert party.room.names == ["Ada", "Bo", "Cy", "Di"]
    party.act("Ada", "deal")
    assert party.room.names == ["Ada", "Bo", "Ed", "Di"]


def test_only_what_people_do_keeps_a_room_from_expiring():
    party = Party("Ada", "Bo")
    party.wait(60_000)
    assert party.room.expires == party.now - 60_000 + IDLE_MS
    party.act("Ada", "deal")
    assert party.room.expires == party.now + 3_600_000


def test_each_person_hears_what_they_have_not_heard_yet():
    party = playing("Ada", "Bo")
    told = party.room.told
    party.miss()

    def heard(name, since):
        return [effect["kind"] for effect in effects_for(party.room, find(name), since)]

    def find(name):
        return party.room.find(secret(name))

    assert heard("Ada", told) == ["turn", "turn", "pass"]
    assert heard("Bo", told) == ["turn", "turn", "your_turn"]
    assert heard("Bo", party.room.told) == []


def test_a_code_has_no_look_alikes_and_is_read_whatever_its_case_or_spaces():
    codes = [new_code(Chance(str(seed))) for seed in range(500)]
    assert not set("".join(codes)) & set("0OQ1IL2Z5S6G8BUV")
    for code in codes:
        assert read_code(f" {code[:2].lower()}\u00a0{code[2:]}\n") == code


@pytest.mark.parametrize("typed", ["", "CDFH", "CDFHJK", "CDFH0", "../..", None, 34793, ["C"] * 5])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None
