import json

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.rules.together.room_view import effects_for
from tests.support.room import NAMES, apply, inputs, playing, secret
from tests.support.views import symbols


@settings(max_examples=120)
@given(st.lists(inputs, min_size=20, max_size=70))
def test_no_order_of_comings_goings_and_taps_sticks_miscounts_or_leaks(script):
    party = playing(*NAMES[:3])
    for step in script:
        number, names = party.room.table.round.number, party.room.names
        apply(party, *step)
        room, table = party.room, party.room.table
        if table is None:
            assert any(person.around for person in room.seats)
            assert room.find(room.host).around
            return
        assert room.names == names or table.round.number == number + 1 or step[0] == "remove"
        assert sum(table.scores) == table.round.matches
        assert table.over or table.paused or table.round.busy or not table.skipped[table.turn]
        assert table.over or table.paused or not room.timed or room.wake <= party.now + 20_000
        if any(person.around for person in room.seats):
            assert room.find(room.host).around

        people = [person for person in room.people if room.find(person.player)]
        views = [party.view(person.name) for person in people]
        assert len({(view["marks"], tuple(symbols(view))) for view in views}) <= 1
        assert sum(view["turnable"] > 0 for view in views) <= 1
        shown = {table.round.deck[place] for place in table.round.up + table.round.matched}
        published = json.dumps(views, ensure_ascii=False)
        for face in (PAIRS[pair]["faces"][0] for pair in set(range(8)) - shown):
            assert face["emoji"] not in published
            assert face["name"]["id"] not in published
        assert secret("") not in published + str([effects_for(room, p, 0) for p in people])
        for view in views:
            assert [bool(symbol) for symbol in symbols(view)] == [m != "d" for m in view["marks"]]

    back = [name for name in party.room.names if name and party.enter(name)]
    assume(back)
    party.wait(850)
    for place in party.room.table.round.up[:1]:
        party.move(place, party.room.table.round.twin(place))
    party.match(len(party.down()) // 2)
    assert party.room.table.winners
