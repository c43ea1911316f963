from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.together.room_view import view_for
from matchflip_app.states.room_screen import Screen
from tests.support.room import NAMES, apply, inputs, playing, secret
from tests.support.sockets import with_news


def new_screen():
    return Screen({"step": 0, "heard": 0, "wake": None, "effects": []})


@settings(max_examples=40)
@given(st.lists(st.tuples(inputs, st.booleans()), min_size=20, max_size=70))
def test_the_news_adds_up_to_a_persons_view_whichever_changes_their_tab_missed(script):
    party, screen, page = playing(*NAMES[:3]), new_screen(), {}
    for step, is_missed in script:
        if not party.room.table:
            return
        apply(party, *step)
        party.wait(0)
        if (viewer := party.room.find(secret("Bo"))) and not is_missed:
            sight = party.copy(), party.now
            page = with_news(page, screen.show_room(sight, sight[0].find(viewer.player)))
            view = view_for(party.room, viewer, party.now)
            assert {name: page[name] for name in view} | {"time_left": view["time_left"]} == view


def test_time_passing_is_no_news_and_each_effect_is_told_once():
    party, screen = playing("Ada", "Bo"), new_screen()

    def news():
        room = party.copy()
        return screen.show_room((room, party.now), room.find(secret("Bo")))

    assert news()["answer"]["effects"] == []
    party.wait(5_000)
    assert news() == {}
    party.act("Ada", "turn", place=0)
    told = news()
    assert told.keys() == {"marks", "faces", "time_left", "answer"}
    assert [effect["kind"] for effect in told["answer"]["effects"]] == ["turn"]
    assert news() == {}


def test_a_reading_that_comes_late_does_not_take_the_page_back():
    party, screen = playing("Ada", "Bo"), new_screen()
    older, newer = (party.copy(), party.now), (party.copy(), party.now)
    newer[0].revision += 1
    screen.show_room(newer, newer[0].seats[0])
    assert not screen.is_behind(older)
    assert screen.newest(older) is newer
