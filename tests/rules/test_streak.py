import pytest

from tests.support.progress import Device, moment, win

ZONES = ["UTC", "Pacific/Pago_Pago", "Pacific/Kiritimati", "Asia/Kathmandu"]


@pytest.fixture
def player(micropython):
    device = Device(fold=lambda *arguments: micropython.agrees("progress.fold_journal", *arguments))

    class Player:
        def wins(self, local, zone, **result):
            when = moment(local, zone)
            return device.fold(win(when, **result), when=when)["streak"]

        def sees(self, local, zone):
            return self.summary(local, zone)["streak"]

        def summary(self, local, zone):
            return device.fold(when=moment(local, zone))

    return Player()


def test_the_zones_under_test_are_the_worlds_extremes():
    assert [moment(zone=zone)[1] for zone in ZONES[1:3]] == [-11 * 60, 14 * 60]


@pytest.mark.parametrize("zone", ZONES)
def test_wins_at_2359_and_0001_are_on_two_days(player, zone):
    assert player.wins("2026-12-31 23:59", zone) == 1
    assert player.wins("2027-01-01 00:01", zone) == 2


@pytest.mark.parametrize("zone", ZONES)
def test_wins_at_0001_and_2359_are_on_one_day(player, zone):
    assert player.wins("2026-06-01 00:01", zone) == 1
    assert player.wins("2026-06-01 23:59", zone) == 1


@pytest.mark.parametrize("zone", ZONES)
def test_a_missed_day_shows_0_until_the_next_win_makes_it_1(player, zone):
    player.wins("2028-02-27 12:00", zone)
    player.wins("2028-02-28 00:01", zone)
    assert player.summary("2028-02-28 00:02", zone)["until"] == moment("2028-03-01 00:00", zone)[0]
    assert player.sees("2028-02-29 23:59", zone) == 2
    assert player.sees("2028-03-01 00:01", zone) == 0
    assert player.wins("2028-03-01 00:01", zone) == 1
    assert player.summary("2028-03-01 00:02", zone)["longest"] == 2


CLOCK_CHANGES = [
    ("America/New_York", "2026-03-07", "2026-03-08", "2026-03-09"),
    ("America/New_York", "2026-10-31", "2026-11-01", "2026-11-02"),
    ("Australia/Lord_Howe", "2026-04-04", "2026-04-05", "2026-04-06"),
    ("Australia/Lord_Howe", "2026-10-03", "2026-10-04", "2026-10-05"),
]


@pytest.mark.parametrize(("zone", "before", "change", "after"), CLOCK_CHANGES)
def test_a_streak_runs_through_a_daylight_saving_change(player, zone, before, change, after):
    assert moment(f"{before} 12:00", zone)[1] != moment(f"{after} 12:00", zone)[1]
    assert player.wins(f"{before} 00:01", zone) == 1
    assert player.sees(f"{change} 23:59", zone) == 1
    assert player.wins(f"{change} 23:59", zone) == 2
    assert player.wins(f"{after} 00:01", zone) == 3


@pytest.mark.parametrize(("zone", "before", "change", "after"), CLOCK_CHANGES)
def test_a_short_or_long_day_can_be_missed_like_any_other(player, zone, before, change, after):
    player.wins(f"{before} 23:59", zone)
    assert player.sees(f"{after} 00:01", zone) == 0
    assert player.wins(f"{after} 00:01", zone) == 1


def test_a_date_that_a_flight_skips_is_not_a_missed_day(player):
    player.wins("2026-06-01 21:00", "America/Los_Angeles")
    assert player.sees("2026-06-03 22:00", "Australia/Sydney") == 1
    assert player.wins("2026-06-03 22:00", "Australia/Sydney") == 3


def test_a_flight_back_into_yesterday_keeps_the_streak(player):
    player.wins("2026-06-02 12:00", "Pacific/Kiritimati")
    player.wins("2026-06-03 00:10", "Pacific/Kiritimati")
    assert player.sees("2026-06-01 23:30", "Pacific/Pago_Pago") == 2
    assert player.wins("2026-06-02 09:00", "Pacific/Pago_Pago") == 2
    assert player.wins("2026-06-04 09:00", "Pacific/Pago_Pago") == 3


def test_a_flight_does_not_excuse_a_day_missed_by_both_clocks(player):
    player.wins("2026-06-01 21:00", "America/Los_Angeles")
    assert player.sees("2026-06-04 00:01", "Australia/Sydney") == 0
    assert player.wins("2026-06-04 00:01", "Australia/Sydney") == 1


def test_a_win_under_a_clock_set_years_ahead_does_not_block_the_streak(player):
    player.wins("2031-01-01 12:00", "UTC")
    assert player.wins("2026-06-01 12:00", "UTC") == 1
    assert player.wins("2026-06-02 12:00", "UTC") == 2


def test_a_relaxed_round_counts_for_the_streak(player):
    player.wins("2026-06-01 12:00", "UTC")
    assert player.wins("2026-06-02 12:00", "UTC", relaxed=True) == 2
