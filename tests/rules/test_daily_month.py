import calendar
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchflip_app.rules.boards.links import board_from_code
from matchflip_app.rules.daily_calendar import FIRST_ORDINAL, board_of
from matchflip_app.rules.daily_month import DAYS_BACK, chosen_day, month_view
from matchflip_app.rules.rankings import DAY_MS

TODAY = date(2027, 3, 10).toordinal() - FIRST_ORDINAL
NOW = TODAY * DAY_MS


@given(st.integers(0, DAYS_BACK))
def test_a_month_is_the_calendar_s_and_leads_only_to_days_that_can_be_chosen(ago):
    month, chosen = (
        month_view(TODAY - ago, TODAY, NOW),
        date.fromordinal(FIRST_ORDINAL + TODAY - ago),
    )
    assert (month["lead"], len(month["days"])) == calendar.monthrange(chosen.year, chosen.month)
    assert month["days"][chosen.day - 1] == {"day": TODAY - ago, "date": chosen.day, "open": True}
    for day in month["days"]:
        assert day["open"] == (chosen_day(str(day["day"]), TODAY) == day["day"])
    for day in filter(None, (month["earlier"], month["later"])):
        assert chosen_day(str(day), TODAY) == day


@pytest.mark.parametrize("asked", [str(TODAY + 1), str(TODAY - DAYS_BACK - 1), "", "1e4", None, []])
def test_no_board_to_come_is_given_away(asked):
    assert chosen_day(asked, TODAY) == TODAY


def test_a_ranking_is_final_once_its_date_is_over_everywhere():
    assert [month_view(TODAY - ago, TODAY, NOW)["final"] for ago in (0, 1, 2)] == [0, 0, 1]


def test_each_past_board_s_link_opens_that_board():
    for day in range(TODAY - 180, TODAY):
        opened, board = board_from_code(month_view(day, TODAY, NOW)["code"]), board_of(day)
        assert [opened[key] for key in ("name", "pairs")] == [board["name"], board["pairs"]]
