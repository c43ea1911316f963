import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.games import one_device
from matchflip_app.rules.together.deck_boards import deal_from
from matchflip_app.rules.together.room import READING_MS, TURN_MS
from tests.support.room import playing, secret
from tests.support.solo import Solo
from tests.support.views import english

DECK = {"id": "mine", "name": "Words", "languages": ["es", ""]}
LONG = "A question that nobody could read at a glance"


def shelf_of(texts, **more):
    sides = [[{"text": text} for text in pair] for pair in texts]
    records = [{"id": str(n), "sides": two, "turn": n / 1000} for n, two in enumerate(sides)]
    return {"records": records, **more}


def board_of(texts, difficulty="tiny"):
    return deal_from(DECK, {"difficulty": difficulty}, shelf_of(texts), "seed")["board"]


def on_device(board, **seats):
    game = Solo(step=one_device.step)
    form = {"seat1": "person", "seat2": "person", "theme": "x" * 99, **seats}
    game.act("start", form=form, board=board, ask=True)
    return game


@settings(max_examples=60)
@given(st.lists(st.tuples(*[st.sampled_from("abcdefgAB")] * 2), max_size=12), st.booleans())
def test_a_deck_gives_a_fair_board_or_a_reason_or_asks_for_more_of_it(texts, more):
    dealt = deal_from(DECK, {"difficulty": "little"}, shelf_of(texts, more=more), "seed")
    if board := dealt["board"]:
        looks = [{face["text"].lower() for face in pair["faces"]} for pair in board["pairs"]]
        assert 2 <= len(looks) <= 4
        assert len(set().union(*looks)) == sum(map(len, looks))
    else:
        assert bool(dealt["problem"]) != more
        assert bool(dealt["kept"]) == bool(texts)


def test_a_rematch_on_one_device_lays_the_next_board_but_only_once_the_game_is_over():
    first, second = board_of(["ab", "cd"]), board_of(["ef", "gh", "ij", "kl"], "little")
    game = on_device(first)
    assert (game.view["look"]["name"], game.view["deck"]["id"]) == ("Words", "mine")
    game.act("deal", board=second)
    assert len(game.view["marks"]) == 4
    deck = game.saved["table"]["round"]["deck"]
    for place in sorted(range(4), key=deck.__getitem__):
        game.now += 900
        game.act("turn", place=place)
    game.now += 900
    game.act("deal", board=second)
    assert (game.view["round"], game.view["marks"]) == (2, "d" * 8)


@pytest.mark.parametrize("junk", [True, [], {"deck": 1}, {"deck": 1, "pairs": []}])
def test_what_is_no_board_leaves_the_form_to_choose_one(junk):
    assert len(on_device(junk, theme="").view["marks"]) == 16


@pytest.mark.parametrize(("text", "is_held"), [(LONG, True), ("Short", False)])
def test_on_one_device_a_miss_of_long_texts_stays_up_until_the_next_tap(text, is_held):
    game = on_device(board_of([(text, "a"), "bc"]))
    first, other = map(game.saved["table"]["round"]["deck"].index, (0, 1))
    game.tap(first, other)
    game.wait(60_000)
    assert game.view["marks"].count("u") == (2 if is_held else 0)
    game.act("turn", place=first)
    assert [seat["turn"] for seat in game.view["seats"]] == [False, True]


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_in_a_room_it_stays_up_to_be_read_and_costs_the_next_player_no_time(is_cut_short):
    party = playing("Ada", "Bo", board=board_of([(LONG, "a"), "bc"]))
    deck = party.room.table.round.deck
    for pair in (0, 1):
        party.act("Ada", "turn", place=deck.index(pair))
    party.wait(READING_MS - 1)
    party.act("Ada", "turn", place=deck.index(0))
    assert party.view("Ada")["marks"].count("u") == 2
    assert english(party.view("Bo")["status"]) == "Your turn"
    party.act("Bo", "turn", place=deck.index(0)) if is_cut_short else party.wait(1)
    view = party.view("Bo")
    assert (party.turn, view["marks"], view["time_left"]) == ("Bo", "dddd", TURN_MS)
    assert party.room.wake == party.now + TURN_MS


def test_a_room_takes_another_board_only_with_a_deal_that_counts():
    party, other = playing("Ada", "Bo", board=board_of(["ab", "cd"])), board_of(["ef", "gh"])

    def deal():
        party.room.act(secret("Bo"), {"type": "deal", "round": 1}, party.now, Chance("s"), other)
        return party.room.board == other

    assert not deal()
    party.match(2)
    assert deal()


def test_both_pythons_deal_the_same_board(micropython):
    texts = [(f"wört {n}", f"answer {n % 7}") for n in range(30)]
    arguments = [DECK, {"difficulty": "hard"}, shelf_of(texts), "seed"]
    assert micropython.agrees("together.deck_boards.deal_from", *arguments)["board"]
