"""Each date keeps the board that the release 44532e3 gave it, whose values these are."""

import json
from datetime import date
from hashlib import sha256

import pytest

from matchflip_app.rules.daily_calendar import FIRST_ORDINAL, board_of

# Of the boards of 366 days from each New Year's Day. The packs come round every 180.
DIGESTS = {
    2025: "95e85619efd71371",
    2026: "e71d21afcd670de9",
    2027: "1e55239f46d279e9",
    2028: "df9b1feb9f7c60db",
    2029: "b22c7303322c4590",
    2030: "1f3b75183dfeddc8",
    2050: "bb41100e656ca288",
    2100: "3124aab4e9a60249",
}


def day_of(*when):
    return date(*when).toordinal() - FIRST_ORDINAL


@pytest.mark.parametrize("year", DIGESTS)
def test_every_date_keeps_its_pairs_look_and_hints(year):
    boards = [board_of(day_of(year, 1, 1) + day) for day in range(366)]
    assert sha256(json.dumps(boards, sort_keys=True).encode()).hexdigest()[:16] == DIGESTS[year]


def test_boxing_day_2026_is_the_stone_age_on_both_pythons(micropython):
    board = micropython.agrees("daily_boards.board_of", day_of(2026, 12, 26))
    assert (board["name"], board["back"]) == ("Stone-Age Cave", "👣")
    assert "".join(pair["emoji"] for pair in board["pairs"]) == "🔥🦴🐘🍖🏹⛰️🦌🪓"
