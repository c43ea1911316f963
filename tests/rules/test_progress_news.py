"""Milestones, the coach's trend and offer, and the results that the calendar shows."""

import json
from datetime import date
from pathlib import Path

import pytest

from matchflip_app.rules.daily_calendar import FIRST_ORDINAL
from matchflip_app.rules.progress_format import MOST_DAILIES
from matchflip_app.rules.progress_news import news_of
from matchflip_app.rules.rankings import DAY_MS
from tests.support.progress import Device, moment, win
from tests.support.views import english

START = moment()[0]
FIRST_DAY = date(2026, 6, 1).toordinal() - FIRST_ORDINAL


def told(*wins, step=1000):
    """The news after each of these wins, which are `step` ms apart."""
    device, found = Device(), []
    for number, figures in enumerate(wins):
        device.fold(win((START + number * step, 0), **figures))
        found.append({field: english(text) for field, text in news_of(device.progress).items()})
    return found


def milestones(news):
    return {number: one["milestone"] for number, one in enumerate(news, 1) if one["milestone"]}


def test_the_first_win_and_round_numbers_of_wins_are_milestones():
    assert list(milestones(told(*[{}] * 26))) == [1, 10, 25]


def test_a_streak_s_milestone_is_told_once_on_its_day():
    assert milestones(told(*[{}] * 8, step=DAY_MS // 2)).keys() == {1, 4}
    assert "7" in milestones(told(*[{}] * 7, step=DAY_MS))[7]


def test_a_new_best_must_beat_a_round_of_its_own_board_and_not_be_relaxed():
    other = {"board": "owls", "name": "owls", "difficulty": "easy", "score": 990}
    scores = [{"score": 900}, {"score": 900}, other, {"score": 950, "relaxed": True}]
    assert milestones(told(*scores, {"score": 960}, {"score": 955})).keys() == {1, 5}


@pytest.mark.parametrize(
    ("before", "now", "percent"),
    [(4, 2, "50%"), (4, 3, "25%"), (8, 7, ""), (2, 4, ""), (0, 0, "")],
)
def test_a_trend_is_told_only_of_a_clear_fall_in_lapses(before, now, percent):
    news = told(*[{"lapses": before}] * 5, *[{"lapses": now}] * 5)
    assert [one["trend"] for one in news[:9]] == [""] * 9
    assert (percent in news[9]["trend"], bool(news[9]["trend"])) == (True, bool(percent))


def test_smaller_boards_are_no_sign_of_getting_better():
    easy = {"board": "owls", "name": "owls", "difficulty": "easy", "lapses": 0}
    assert told(*[{"lapses": 6}] * 5, *[easy] * 5)[-1]["trend"] == ""


@pytest.mark.parametrize(("size", "offered"), [("", "hard"), ("tiny", "little"), ("expert", "")])
def test_two_perfect_rounds_in_a_row_bring_the_next_size(size, offered):
    rounds = [{"difficulty": size, "lapses": lapses} for lapses in (0, 1, 0, 0)]
    assert [one["size_up"] for one in told(*rounds)] == ["", "", "", offered]


def test_a_daily_is_kept_by_its_board_s_day_and_practice_is_not():
    after_midnight = win(moment("2026-06-02 00:01"), "daily", "daily") | {"day": FIRST_DAY}
    device = Device(after_midnight, win(moment("2026-06-03 10:00"), "daily", "practice"))
    kept = {"day": FIRST_DAY, "score": 900, "moves": 14, "seconds": 40}
    assert (device.report["dailies"], device.summary["daily"]) == (
        {str(FIRST_DAY): kept},
        FIRST_DAY,
    )
    other = Device(win(moment("2026-06-05 10:00"), "daily", "daily"))
    other.load(device.progress)
    assert list(other.report["dailies"]) == [str(FIRST_DAY), str(FIRST_DAY + 4)]


def test_a_year_of_dailies_is_kept():
    days = range(MOST_DAILIES + 5)
    device = Device(*(win((START + day * DAY_MS, 0), "daily", "daily") for day in days))
    assert [one["day"] - FIRST_DAY for one in device.progress["dailies"]] == list(days[5:])


def test_the_first_release_s_daily_rounds_fill_the_calendar():
    old = json.loads((Path(__file__).parents[1] / "fixtures/progress-1.json").read_text("utf-8"))
    assert "dailies" not in old
    old["recent"][-1] |= {"name": "Daily", "difficulty": "", "at": START, "offset": 0}
    device = Device()
    device.load(old)
    assert device.report["dailies"][str(FIRST_DAY)]["score"] == old["recent"][-1]["score"]
