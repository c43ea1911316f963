from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.races.challenge import Comparison, compared, reshuffled, won_round
from matchflip_app.rules.races.race import DAY_MS, new_race
from matchflip_app.rules.races.racer import admitted, no_progress, standings
from tests.support.solo import Solo
from tests.support.views import english
from tests.test_views import fits

RESULTS = st.lists(st.tuples(st.integers(8, 10), st.integers(20, 22)), min_size=2, max_size=5)


def challenge(*results, **extra):
    """A race and its standings. A result is moves and seconds, or None for one still playing."""
    race, racers = new_race("challenge", "play", "", 0, Chance("seed")), []
    race["extra"] = extra
    for name, result in zip("ABCDE", results, strict=False):
        moves, seconds = result or (0, 0)
        done = {"finished": bool(result), "found": 8, "moves": moves, "time": seconds * 1000}
        racers.append(admitted(race, racers, name, name, 0) | {"progress": no_progress() | done})
    return race, standings(racers, "play")


def seen_by(number, *results, now=0, **extra):
    return compared(*challenge(*results, **extra), number, now)


def names(comparison):
    return "".join(one["name"] for one in comparison["sides"])


def test_fewer_moves_win_and_then_the_shorter_time():
    def verdict(*results):
        return english(seen_by(1, *results)["verdict"]).replace("\u2068", "").replace("\u2069", "")

    assert verdict((12, 20), (10, 90)) == "B wins by 2 moves"
    assert verdict((10, 20), (10, 21)) == "A wins on time"
    assert verdict((10, 20), (10, 20)) == "A draw!"
    assert verdict((10, 20), None) == ""


def test_a_friend_is_set_against_the_challenger_and_the_challenger_against_the_best():
    results = (10, 20), (14, 20), (9, 20), None
    assert [names(seen_by(number, *results)) for number in (1, 2, 3)] == ["AC", "AB", "AC"]
    assert seen_by(4, *results) is None


@settings(max_examples=30)
@given(RESULTS)
def test_all_see_the_same_results_in_both_pythons(micropython, results):
    race, rows = challenge(*results, first_had_help=True)
    seen = [
        micropython.agrees("races.challenge.compared", race, rows, row["number"], 0) for row in rows
    ]
    assert all(fits(each, Comparison) for each in seen)
    tables = [[one | {"is_you": None} for one in each["everyone"]] for each in seen]
    assert all(table == tables[0] for table in tables)
    assert [one["name"] for one in tables[0] if one["had_help"]] == ["A"]


def test_a_call_for_a_rematch_is_news_only_to_the_others():
    asked, asking = (seen_by(number, (9, 9), (9, 9), rematch_by=2) for number in (1, 2))
    assert (asked["rematch_by"], asked["news"]) == ("B", 3)
    assert (asking["rematch_by"], asking["news"]) == ("", 2)


def test_a_challenge_closes_after_14_days():
    assert seen_by(1, (9, 9), now=14 * DAY_MS - 1)["is_open"]
    assert not seen_by(1, (9, 9), now=14 * DAY_MS)["is_open"]


def test_a_challenge_has_its_rounds_layout_and_result_and_a_rematch_another_layout():
    game = Solo()
    game.act("peek")
    game.wait(1000)
    game.move(*game.strangers())
    game.win()
    won = won_round("classic", game.saved, game.saved["id"])
    assert won["course"]["layout"]["deck"] == game.saved["deck"]
    assert (won["progress"]["moves"], won["progress"]["misses"]) == (9, 1)
    assert won["progress"]["time"] // 1000 == game.view["result"]["seconds"]
    assert won["extra"]["first_had_help"]
    again = reshuffled(won["course"], Chance("another"))
    assert again["boards"] == won["course"]["boards"]
    assert sorted(again["layout"]["deck"]) == sorted(game.saved["deck"])
    assert again["layout"]["deck"] != game.saved["deck"]
