from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.daily_calendar import board_of, pack_of
from matchflip_app.rules.games import daily
from matchflip_app.rules.rankings import DAY_MS
from tests.support.solo import Solo
from tests.support.views import english, symbols

HOUR = 3_600_000


def utc(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


class Player(Solo):
    """Opens the daily board at a time in UTC, from a time zone."""

    def __init__(self, at="2027-01-15 08:00", hours=0, seed="seed", step=daily.step):
        super().__init__(seed, step)
        self.now, self.hours, self.saved = utc(at), hours, None
        self.open()

    def open(self):
        self.send({"type": "open", "local": self.now + self.hours * HOUR})

    def twins(self, pair):
        return [place for place, other in enumerate(self.saved["round"]["deck"]) if other == pair]

    @property
    def finish(self):
        return daily.first_finish(self.saved)


def test_everyone_has_the_same_eight_pairs_in_a_shuffle_of_their_own():
    one, other = Player(seed="one"), Player("2027-01-15 22:00", seed="other")
    assert one.saved["board"] == other.saved["board"]
    assert len(one.saved["board"]["pairs"]) == 8
    assert one.saved["round"]["deck"] != other.saved["round"]["deck"]


def test_no_theme_returns_within_ninety_days():
    packs = [pack_of(day) for day in range(20_800, 21_200)]
    assert all(len(set(packs[at : at + 91])) == 91 for at in range(len(packs) - 91))
    assert len({board_of(day)["name"] for day in range(20_800, 20_891)}) == 91


@pytest.mark.parametrize("hours", [-12, -11, 0, 14])
@pytest.mark.parametrize("at", ["00:00", "09:59:59", "10:00", "10:59:59", "11:00", "23:59:59"])
def test_the_date_and_the_wait_for_the_next_board_are_the_players_own(at, hours):
    player = Player(f"2027-12-31 {at}", hours)
    local = datetime.fromtimestamp(player.now / 1000, timezone(timedelta(hours=hours)))
    midnight = (local + timedelta(days=1)).replace(hour=0, minute=0, second=0)
    assert player.view["date"] == local.date().isoformat()
    assert player.view["next_board"] == (midnight - local).total_seconds() * 1000


def test_players_a_day_alone_by_the_clock_share_a_dates_board_and_ranking():
    east, west = Player("2027-01-14 10:00", 14), Player("2027-01-16 10:59", -11)
    east.win()
    west.win()
    assert east.view["date"] == west.view["date"] == "2027-01-15"
    assert east.saved["board"] == west.saved["board"]
    assert east.finish["rankings"] == west.finish["rankings"]


@pytest.mark.parametrize("local", [0, utc("2027-01-17"), utc("2027-01-13 23:59"), "1", True, None])
def test_a_date_more_than_a_day_out_gets_the_servers(local):
    player = Player(hours=-11)
    player.send({"type": "open", "local": local})
    assert player.view["date"] == "2027-01-15"


@pytest.mark.parametrize(("at", "hours"), [("01-15 09:59:59", 14), ("01-16 10:59:59", -11)])
def test_a_round_begun_before_midnight_belongs_to_the_day_it_began(at, hours):
    player = Player(f"2027-{at}", hours)
    player.move(*player.strangers())
    player.wait(60_000)
    player.open()
    player.win()
    assert (player.view["date"], player.view["next_board"]) == ("2027-01-15", 0)
    assert player.finish["rankings"] == [f"daily/{utc('2027-01-15') // DAY_MS}"]
    player.act("restart")
    assert (player.view["date"], player.view["first"]) == ("2027-01-16", "ready")


def test_an_untouched_board_gives_way_at_midnight_and_the_tap_is_void():
    player = Player("2027-01-15 23:59:59")
    player.now += 1000
    player.tap(0)
    assert (player.view["date"], player.view["marks"]) == ("2027-01-16", "d" * 16)


def test_a_round_left_overnight_gives_way_when_the_page_opens():
    player = Player("2027-01-15 23:00")
    player.tap(0)
    player.now += 8 * HOUR
    player.open()
    assert (player.view["date"], player.view["first"]) == ("2027-01-16", "ready")


def test_going_to_another_date_and_back_gives_no_second_ranked_round():
    player = Player()
    player.tap(0)
    player.now += HOUR
    for player.hours in (24, -24, 0):
        player.open()
    assert (player.view["date"], player.view["first"]) == ("2027-01-15", "given up")


def test_only_practice_has_a_peek_and_it_leaves_the_ranked_result_alone():
    player = Player()
    player.act("peek")
    assert (player.view["ranked"], player.view["marks"]) == (True, "d" * 16)
    player.move(*player.strangers())
    player.win()
    ranked = player.finish
    player.act("restart")
    player.act("peek")
    assert (player.view["ranked"], player.view["marks"]) == (False, "u" * 16)
    player.wait(900)
    player.win()
    assert player.view["result"]["unranked"] == "practice"
    assert player.finish == ranked
    assert (ranked["moves"], ranked["unranked"]) == (9, "")


def test_a_restart_is_free_before_the_first_tap_and_must_be_confirmed_after_it():
    player = Player()
    player.act("restart")
    player.tap(0)
    player.act("give up")
    player.act("restart")
    assert (player.view["asking"], player.view["first"]) == ("restart", "playing")
    player.act("play on")
    assert (player.view["asking"], player.view["marks"][0]) == ("", "u")
    player.act("restart")
    player.act("give up")
    player.win()
    assert (player.view["first"], player.finish, player.view["share"]) == ("given up", None, "")


def test_a_relaxed_round_is_practice_and_leaves_the_ranked_one_unspent():
    player = Player()
    player.tap(0, relaxed=True)
    assert (player.view["ranked"], player.view["first"]) == (False, "ready")
    player.act("restart")
    assert (player.view["ranked"], player.view["asking"]) == (True, "")
    player.win()
    assert player.finish["unranked"] == ""


def test_relaxed_that_is_turned_on_in_the_ranked_round_does_not_spend_it():
    player = Player()
    first, second = player.strangers()
    player.tap(first)
    player.tap(second, relaxed=True)
    player.act("peek", relaxed=True)
    player.wait(850)
    player.win()
    assert player.finish["unranked"] == ""


def test_a_pause_gives_up_the_ranked_round_only_once_it_is_confirmed():
    player = Player()
    player.act("pause")
    player.act("resume")
    player.tap(0)
    player.act("pause")
    assert (player.view["asking"], player.view["paused"]) == ("pause", False)
    player.act("play on")
    assert player.view["first"] == "playing"
    player.act("pause")
    player.act("give up")
    assert (player.view["paused"], player.view["first"]) == (True, "given up")
    player.act("resume")
    assert player.view["marks"][0] == "u"


def test_the_ranked_round_is_not_charged_for_an_outage():
    player = Player()
    player.tap(0)
    player.now += 60_000
    player.act("open", outages=[[player.now - 50_000, player.now]])
    assert player.view["timer"]["elapsed"] == 10_000


def test_the_shared_result_has_a_square_a_move_and_no_card():
    player = Player()
    player.move(*player.twins(7))
    player.move(*player.strangers())
    player.win()
    assert english(player.view["share"]) == (
        "Match Flip daily 2027-01-15\n1103 points · 9 moves · 3s\n🟩⬛🟩🟩🟩🟩🟩🟩\n🟩"
    )


def test_a_long_round_is_shared_in_five_rows():
    player = Player()
    for _ in range(50):
        player.move(*player.strangers())
    player.win()
    assert english(player.view["share"]).split("\n")[2:] == ["⬛" * 8] * 4 + ["⬛" * 8 + "…"]


def test_a_round_played_without_the_database_stands_unless_the_day_was_begun_elsewhere():
    alone, untouched, begun = Player(seed="a"), Player(seed="b"), Player(seed="c")
    alone.win()
    begun.tap(0)
    assert daily.first_finish(daily.rejoin(alone.saved, untouched.saved)) == alone.finish
    assert daily.rejoin(alone.saved, None) == alone.saved
    assert daily.rejoin(alone.saved, begun.saved) == begun.saved


ACTIONS = st.sampled_from(
    ["turn", "turn", "turn", "restart", "give up", "play on", "peek", "open", "pause", "resume"]
)
MOMENTS = st.tuples(
    ACTIONS, st.integers(0, 15), st.sampled_from([0, 900, 5 * HOUR]), st.integers(-30, 30)
)


@settings(max_examples=60)
@given(st.lists(MOMENTS, max_size=40))
def test_whatever_a_player_does_a_date_has_one_ranked_round_and_it_shows_no_hidden_card(moments):
    player, ranked = Player(), {}
    for kind, place, pause, hours in moments:
        player.now += pause
        player.act(kind, place=place, local=player.now + hours * HOUR)
        view, round_ = player.view, player.saved["round"]
        if view["ranked"] and not view["paused"]:
            shown = {place for place, symbol in enumerate(symbols(view)) if symbol}
            assert shown == {*round_["up"], *round_["matched"]}
        if view["ranked"] and round_["started"]:
            assert ranked.setdefault(view["date"], round_["id"]) == round_["id"]


def test_micropython_plays_the_same_daily_round(micropython):
    player = Player(hours=14, step=lambda *args: micropython.agrees("games.daily.step", *args))
    player.move(*player.strangers())
    player.win()
    player.act("restart")
    assert player.view["first"] == "won"
