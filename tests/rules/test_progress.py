import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.rules import progress
from matchflip_app.rules.messages import message
from matchflip_app.rules.progress_format import empty
from matchflip_app.rules.streak import DAY_MS
from tests.support.progress import FIRST_FORMAT, Device, moment, win
from tests.support.views import english


def figures(rows):
    return [
        (english(r["name"]), english(r["difficulty"]), r["score"], r["moves"], r["seconds"])
        for r in rows
    ]


def day(number):
    return moment()[0] + number * DAY_MS, 0


def test_a_win_counts_once_however_often_it_is_folded():
    entry = win()
    device = Device(entry, entry)
    device.fold({**entry, "at": day(1)[0]})
    assert (device.summary["wins"], device.summary["longest"], device.changed) == (1, 1, False)


def test_a_sitting_of_practice_keeps_the_streak_and_is_no_win():
    sitting = {"version": 1, "kind": "day", "at": day(1)[0], "offset": 0}
    device = Device(win(day(0)), sitting, sitting, win(day(2)))
    assert (device.summary["wins"], device.summary["longest"]) == (2, 3)


def test_a_deck_keeps_a_best_for_each_number_of_pairs():
    device = Device(win(day(1), "deck:a", "Verbs", "6"), win(day(0), "deck:a", "Verbs", "12"))
    rows = [row[:2] for row in figures(device.report["bests"])]
    assert rows == [("Verbs", "6 pairs"), ("Verbs", "12 pairs")]


def test_a_journal_longer_than_the_memory_of_rounds_still_counts_each_win_once():
    journal = [win() for _ in range(progress.MOST_COUNTED + 50)]
    device = Device(*journal)
    assert device.fold(*journal)["wins"] == len(journal)


def test_a_tab_whose_write_was_overwritten_gets_its_win_back_from_the_journal():
    mine, theirs = win(), win()
    overwriting = Device(theirs)
    assert overwriting.fold(mine, theirs)["wins"] == 2


def test_each_theme_and_difficulty_keeps_its_best_score_moves_and_time():
    device = Device(
        win(day(0), score=900, moves=14, seconds=30),
        win(day(1), score=950, moves=15, seconds=20),
        win(day(2), score=800, moves=12, seconds=90),
        win(day(3), "theme:sea", "Coral Court", "Easy", score=700),
        win(day(4), "theme:sea", "Coral Court", "Hard", score=1300),
        win(day(5), "theme:sea", "Tide Pool", "Easy", score=600),
    )
    assert figures(device.report["bests"]) == [
        ("Classic", "", 950, 12, 20),
        ("Tide Pool", "Easy", 700, 14, 40),
        ("Coral Court", "Hard", 1300, 14, 40),
    ]


def test_the_top_ten_go_by_score_then_fewer_moves_then_the_earlier_round():
    device = Device(
        *(win(day(n), score=500 + n) for n in range(12)),
        win(day(20), score=999, moves=13),
        win(day(21), score=999, moves=12),
        win(day(22), score=999, moves=13),
    )
    top = device.report["top"]
    assert [row["score"] for row in top] == [999, 999, 999, 511, 510, 509, 508, 507, 506, 505]
    assert [english(row["date"]) for row in top[:3]] == [
        "22 Jun 2026",
        "21 Jun 2026",
        "23 Jun 2026",
    ]


def test_the_chart_shows_the_lapses_of_the_last_thirty_rounds():
    chart = Device(*(win(day(n), lapses=n, moves=50) for n in range(41))).report["chart"]
    assert [bar["lapses"] for bar in chart] == list(range(11, 41))
    assert (chart[9]["height"], english(chart[9]["label"])) == (
        60,
        "Classic, 21 Jun 2026: 20 lapses",
    )


def test_a_relaxed_round_is_a_win_but_no_best():
    device = Device(win(relaxed=True))
    assert (device.summary["wins"], device.report["bests"], device.report["top"]) == (1, [], [])


def test_simons_best_only_rises():
    device = Device({"version": 1, "kind": "simon", "score": 7})
    assert device.fold({"version": 1, "kind": "simon", "score": 3})["simon"] == 7


def test_files_passed_back_and_forth_count_every_win_once():
    phone, laptop = Device(win(day(-2)), win(day(0))), Device(win(day(-1)))
    assert laptop.load(phone.progress)["wins"] == 2
    phone.fold(win())
    laptop.fold(win())
    phone.load(laptop.progress)
    laptop.load(phone.progress)
    assert phone.summary == laptop.summary
    assert (phone.summary["wins"], phone.summary["streak"]) == (5, 3)


def test_an_old_backup_takes_nothing_away():
    device = Device(win())
    backup = device.progress
    device.fold(win(score=1000))
    assert device.load(backup)["changed"] is False


wins = st.builds(
    win,
    when=st.integers(-9, 0).map(day),
    board=st.sampled_from(["classic", "theme:é", "theme:🐙"]),
    name=st.text(max_size=60),
    difficulty=st.sampled_from(["", "Easy"]),
    score=st.integers(100, 105),
    moves=st.integers(8, 10),
    relaxed=st.booleans(),
)


@settings(max_examples=30)
@given(st.lists(wins, max_size=14), st.lists(wins, max_size=14))
def test_merging_equals_having_won_everything_here_on_either_python(micropython, here, there):
    device = Device(
        *here, fold=lambda *arguments: micropython.agrees("progress.fold_journal", *arguments)
    )
    file = Device(*there).progress
    micropython.agrees("progress.preview_file", device.progress, file)
    device.load(file)
    together = Device(*here, *there)
    assert (device.summary, device.report) == (together.summary, together.report)
    assert device.load(file)["changed"] is False


def test_stored_progress_stays_under_100_kb_after_10000_wins(micropython):
    device = Device(win(day(-1)))
    for _ in range(progress.MOST_DEVICES - 1):
        device.load(Device(win()).progress)
    # The worst case: no two days in a row, no theme twice, and the longest of names.
    for batch in range(0, 10_000, 100):
        numbers = range(batch, batch + 100)
        device.fold(*(win(day(2 * n), f"theme:{n}", "🐙" * 80, "Expert") for n in numbers))
    stored = json.dumps(device.progress, ensure_ascii=False, separators=(",", ":"))
    assert device.summary["wins"] == 10_000 + progress.MOST_DEVICES
    assert max(len(stored.encode("utf-8")), len(stored.encode("utf-16"))) < 100_000
    assert device.report["bests"][0]["name"]["id"] == "classic.label"
    assert device.load(device.progress)["changed"] is False
    micropython.agrees("progress.fold_journal", device.progress, {"entry": win()}, *moment())
    refused = progress.preview_file(device.progress, Device(win()).progress)
    assert english(refused["problem"]) == "It would bring together more than 100 devices."


def test_a_file_in_the_first_format_still_loads():
    device = Device()
    device.load(json.loads(FIRST_FORMAT.read_text(encoding="utf-8")))
    assert [device.summary[key] for key in ("wins", "streak", "longest", "simon")] == [7, 2, 4, 9]
    assert figures(device.report["bests"]) == [
        ("Classic", "", 1032, 12, 24),
        ("Café 🐙 海", "Hard", 1190, 24, 71),
        ("Space", "Easy", 822, 9, 22),
    ]
    assert [bar["lapses"] for bar in device.report["chart"]] == [6, 4, 3, 0, 5, 2, 0]


def test_wins_stored_in_english_and_new_ones_share_one_best_and_one_label(micropython):
    older = [
        win(day(0), "classic", "Classic", score=950),
        win(day(1), "daily", "Daily", score=950),
        win(day(2), "theme:daily", "Daily", "Medium", score=950),
    ]
    newer = [
        win(day(3), "classic", "classic", moves=9),
        win(day(4), "daily", "daily", moves=9),
        win(day(5), "theme:daily", "Daily", "medium", moves=9),
    ]
    device = Device(*older, fold=lambda *given: micropython.agrees("progress.fold_journal", *given))
    labels = [(row["name"], row["difficulty"]) for row in device.report["bests"]]
    assert labels == [
        (message("classic.label"), ""),
        (message("board.name", name="Daily"), message("difficulty.medium")),
        (message("daily.label"), ""),
    ]
    device.fold(*newer)
    bests = device.report["bests"]
    assert [(row["name"], row["difficulty"]) for row in bests] == labels
    assert {(row["score"], row["moves"]) for row in bests} == {(950, 9)}


def test_a_win_at_a_board_of_the_first_format_raises_that_boards_best():
    device = Device()
    device.load(json.loads(FIRST_FORMAT.read_text(encoding="utf-8")))
    device.fold(win(day(1), "theme:space", "Space", "easy", score=830))
    assert figures(device.report["bests"])[1] == ("Space", "Easy", 830, 9, 22)
    assert len(device.report["bests"]) == 3


def damaged(**changes):
    return {**Device(win()).progress, **changes}


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ([], "It is not Match Flip progress."),
        ("text", "It is not Match Flip progress."),
        ({"name": "a package"}, "It is not Match Flip progress."),
        (damaged(version=2), "It comes from a newer version of Match Flip."),
        (damaged(top=None), "It is damaged: “top” is missing."),
        (damaged(top=[7]), "It is damaged: “top[0]” should be an object."),
        (damaged(days=[[5, 4]]), "It is damaged: “days[0]” should be a first and a last day."),
        (
            damaged(devices=[{"id": "a", "wins": True}]),
            "It is damaged: “devices[0].wins” should be a whole number from 0 to 1000000000.",
        ),
    ],
)
def test_what_is_not_progress_is_refused_with_its_cause(micropython, content, problem):
    refused = micropython.agrees("progress.preview_file", empty(), content)
    assert (list(refused), english(refused["problem"])) == (["problem"], problem)
    folded = micropython.agrees("progress.fold_journal", content, {"entry": win()}, *moment())
    assert (english(folded["problem"]), folded["summary"]["wins"]) == (problem, 1)


def test_a_file_with_more_than_any_browser_keeps_is_refused_before_it_is_merged():
    refused = progress.preview_file(empty(), damaged(days=[[n, n] for n in range(501)]))
    assert english(refused["problem"]) == "It is damaged: “days” has more than 500 items."


def test_an_unreadable_entry_is_named_and_the_others_count():
    journal = {"a": "{", "b": win(), "c": {**win(), "version": 2}, "d": win(score="high")}
    folded = progress.fold_journal(None, journal, *moment())
    assert (folded["unreadable"], folded["summary"]["wins"]) == (["a", "c", "d"], 1)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("junk", [None, True, -1, 10**9, 10**30, 1.5, "", "x" * 99, [], [[]], {}])
def test_junk_in_any_field_is_refused_or_leaves_progress_that_can_be_read_again(junk):
    file = Device(win()).progress
    for holder, key in list(places(file)):
        original, holder[key] = holder[key], copy.deepcopy(junk)
        if not progress.preview_file(empty(), file)["problem"]:
            device = Device(win())
            device.load(file)
            device.fold(win())
            assert device.fold()["wins"] >= 2
        holder[key] = original
