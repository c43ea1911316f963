import pytest

from matchflip_app.rules.standing import UNRANKED_REASONS, standing_of, why_unranked
from tests.support.finishes import finish
from tests.support.views import english


def test_ranks_are_written_as_they_are_said():
    numbers = [1, 2, 3, 4, 11, 12, 13, 21, 112, 1002]
    places = [{"rank": rank, "players": 2000, "best": 900, "posted": False} for rank in numbers]
    ranks = [english(standing_of(finish(900), place)).split()[3] for place in places]
    assert " ".join(ranks) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd"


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
    assert english(standing_of(finish(900), place)) == told


def test_the_dailys_rank_goes_by_its_score_and_by_no_week():
    place = {"rank": 1, "players": 3, "best": 900, "posted": False}
    told = standing_of(finish(900, rankings=["daily/20833"]), place)
    assert english(told) == "Your daily score, 900, would be 1st of 3."


def test_each_reason_for_being_unranked_has_a_sentence_of_its_own():
    sentences = {english(why_unranked(reason)) for reason in UNRANKED_REASONS}
    assert len(sentences) == len(UNRANKED_REASONS)
    assert "Unranked, because you paused." in sentences
