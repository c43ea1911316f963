import pytest

from matchflip_app.rules.standing import describe, ordinal
from tests.support.finishes import finish


def test_ranks_are_written_as_they_are_said():
    numbers = [1, 2, 3, 4, 11, 12, 13, 21, 112, 1002]
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd"


@pytest.mark.parametrize(
    ("best", "posted", "told"),
    [
        (900, False, "This would be 2nd of 1,200 this week."),
        (900, True, "Posted. This is 2nd of 1,200 this week."),
        (950, True, "Posted. Your best, 950, is 2nd of 1,200 this week."),
    ],
)
def test_a_player_is_told_whether_a_rank_is_this_rounds_or_their_bests(best, posted, told):
    place = {"rank": 2, "players": 1200, "best": best, "posted": posted}
    assert describe(finish(900), place) == told
