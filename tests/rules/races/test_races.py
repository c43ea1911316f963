import json
import random

import pytest

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.decks.deck import playable
from matchflip_app.rules.games.classic import PAIRS
from matchflip_app.rules.messages import MessageError
from matchflip_app.rules.races import racing
from matchflip_app.rules.races.course import new_course
from matchflip_app.rules.races.host_view import HostView, host_view
from matchflip_app.rules.races.race import COUNTDOWN_MS, DAY_MS, new_race, read_code, steered
from matchflip_app.rules.races.racer import admitted, standings, with_given_names
from matchflip_app.rules.races.report import missed_pairs, results_table, to_practise
from matchflip_app.rules.together.board_choice import CLASSIC_BOARD, look_of
from tests.support.views import english
from tests.test_views import fits

NOW = 1_800_000_000_000
JUNK = [None, True, -1, 99, 1.5, "0", [0], {"place": 0}]


def deck(count):
    sides = ([{"text": f"word {at}"}, {"text": f"answer {at}"}] for at in range(count))
    return [playable({"id": f"id{at}", "sides": both}, ["", ""]) for at, both in enumerate(sides)]


class Meeting:
    """A race with a hand-moved clock."""

    def __init__(self, kind="live", way="match", pairs=None, step=racing.step):
        self.now, self.step, self.runners = NOW, step, []
        self.race = new_race(kind, way, "host", NOW, Chance("race"), 7)
        self.course = new_course(way, look_of(CLASSIC_BOARD), pairs or PAIRS, "up" if pairs else "")

    @property
    def racers(self):
        return [runner.racer for runner in self.runners]

    def join(self, name="Ada"):
        racer = admitted(self.race, self.racers, f"player {len(self.runners)}", name, self.now)
        self.runners.append(Runner(self, racer))
        return self.runners[-1]

    def steer(self, kind, **details):
        action = {"type": kind, "round": self.race["heat"], **details}
        self.race = steered(self.race, action, self.now)

    def start(self):
        self.steer("start")
        for wait in (COUNTDOWN_MS, 0):
            for runner in self.runners:
                runner.act("sync")
            self.now += wait

    def standings(self):
        return standings(self.racers, self.race["way"])

    def view(self, **options):
        return host_view(self.race, self.course, self.racers, self.standings(), self.now, **options)


class Runner:
    def __init__(self, meeting, racer):
        self.meeting, self.racer, self.run = meeting, racer, None
        self.view = {}
        self.act("open")

    def act(self, kind, **details):
        at, action = self.meeting, {"type": kind, "round": self.view.get("round"), **details}
        seed = f"{self.racer['number']} {at.now}"
        step = at.step(at.race, at.course, self.racer, self.run, action, at.now, seed)
        saved = json.loads(json.dumps(step["saved"]))
        self.run, self.racer = saved["run"], self.racer | {"progress": saved["progress"]}
        self.view, self.wake, self.effects = step["view"], step["wake"], step["effects"]
        return self.view

    def settle(self):
        while self.wake:
            self.meeting.now = max(self.meeting.now, self.wake)
            self.act("wake")

    def twins(self):
        round_ = self.run["round"]
        left = sorted(
            {pair for at, pair in enumerate(round_["deck"]) if at not in round_["matched"]}
        )
        return [[at for at, one in enumerate(round_["deck"]) if one == pair] for pair in left]

    def move(self, first, second, takes=0, **details):
        self.act("turn", place=first, **details)
        self.meeting.now += takes
        self.act("turn", place=second, **details)
        self.settle()

    def miss(self, asked=0, given=1):
        twins = self.twins()
        self.move(twins[asked][0], twins[given][1])

    def finish(self, takes=0, **details):
        while self.view["stage"] == "playing":
            self.move(*self.twins()[0], takes, **details)


def test_nobody_has_a_board_until_the_countdown_ends_and_then_each_has_their_own():
    meeting = Meeting()
    ada, bo = meeting.join(), meeting.join("Bo")
    assert ada.act("begin")["stage"] == "waiting"
    meeting.steer("start")
    assert ada.act("sync")["countdown"] == bo.act("sync")["countdown"] == COUNTDOWN_MS
    meeting.now += COUNTDOWN_MS - 1
    assert "faces" not in ada.act("turn", place=0, round=101)
    meeting.now += 1
    assert ada.act("wake")["faces"] != bo.act("wake")["faces"]
    assert ada.view["timer"] == {"elapsed": 0, "running": True}


def test_a_latecomer_has_a_countdown_and_a_clock_of_their_own():
    meeting = Meeting()
    meeting.start()
    meeting.now += 60_000
    late = meeting.join()
    assert late.view["stage"] == "countdown"
    late.settle()
    late.finish(takes=500)
    assert meeting.standings()[0]["tenths"] == 40


def test_an_open_race_waits_for_its_racer_and_closes_after_its_days():
    meeting = Meeting("open")
    ada = meeting.join()
    meeting.now += 6 * DAY_MS
    assert ada.act("open")["stage"] == "ready"
    assert english(ada.view["closes"]) == "Closes in 24 hours"
    ada.act("begin")
    ada.settle()
    ada.move(*ada.twins()[0])
    meeting.now += DAY_MS
    ada.move(*ada.twins()[0])
    assert (ada.view["stage"], ada.view["found"]) == ("over", 1)
    with pytest.raises(MessageError, match=r"join\.over"):
        meeting.join()


@pytest.mark.parametrize("way", ["play", "match"])
def test_sixty_pairs_come_as_boards_in_a_row_with_the_pauses_off_the_clock(way):
    meeting = Meeting(way=way, pairs=deck(60))
    ada = meeting.join()
    meeting.start()
    ada.finish(takes=1000)
    row = meeting.standings()[0]
    assert ada.view["board"] == len(meeting.course["boards"]) > 7
    assert (row["place"], row["found"], row["moves"], row["misses"]) == (1, 60, 60, 0)
    assert row["tenths"] == (600 if way == "match" else 60 * 1380 // 100)


def test_match_is_ranked_by_time_with_its_penalties_and_equal_times_share_a_place():
    meeting = Meeting("open")
    for name, takes, misses in [("Ada", 100, 2), ("Bo", 300, 0), ("Cy", 175, 1), ("Di", 900, 0)]:
        runner = meeting.join(name)
        runner.act("begin")
        runner.settle()
        for _ in range(misses):
            for place in (runner.twins()[0][0], runner.twins()[1][1]):
                runner.act("turn", place=place)
        runner.finish(takes, relaxed=name == "Di")
    assert [(row["name"], row["place"], row["tenths"]) for row in meeting.standings()] == [
        ("Bo", 1, 24), ("Cy", 1, 24), ("Ada", 3, 28), ("Di", 4, 72),
    ]  # fmt: skip
    assert [row["relaxed"] for row in meeting.standings()] == [False, False, False, True]


def test_play_is_ranked_by_moves_and_then_time_with_the_unfinished_last():
    meeting = Meeting(way="play")
    quick, slow, slower, stuck, idle = map(
        meeting.join, ["Quick", "Slow", "Slower", "Stuck", "Idle"]
    )
    meeting.start()
    quick.miss()
    stuck.move(*stuck.twins()[0])
    for runner in (quick, slow, slower):
        runner.finish()
    assert idle.view["stage"] == "playing"
    assert [(row["name"], row["place"]) for row in meeting.standings()] == [
        ("Slow", 1), ("Slower", 2), ("Quick", 3), ("Stuck", 0), ("Idle", 0),
    ]  # fmt: skip


@pytest.mark.parametrize("way", ["play", "match"])
def test_there_is_no_peek_hint_pause_or_second_go(way):
    meeting = Meeting(way=way)
    ada = meeting.join()
    meeting.start()
    ada.miss()
    run = ada.run
    for kind in ("peek", "hint", "pause", "restart", "begin", "unrank", "open"):
        ada.act(kind)
    for junk in JUNK:
        ada.act("turn", place=junk)
        ada.act("turn", place=0, round=junk)
    assert ada.run == run


def test_a_miss_with_much_to_read_stays_up_until_the_next_tap():
    pairs = deck(2)
    pairs[0]["faces"][0]["text"] = "A sentence that nobody reads in under a second"
    meeting = Meeting(way="play", pairs=pairs)
    ada = meeting.join()
    meeting.start()
    ada.miss()
    assert (ada.view["held"], ada.view["marks"].count("u"), ada.view["misses"]) == (True, 2, 1)


def test_an_outage_is_off_the_clock():
    meeting = Meeting()
    ada = meeting.join()
    meeting.start()
    meeting.now += 31_000
    assert (
        ada.act("open", outages=[[meeting.now - 30_000, meeting.now]])["timer"]["elapsed"] == 1000
    )


def test_the_report_counts_racers_and_not_tries_and_names_what_was_chosen_instead():
    meeting = Meeting(pairs=deck(12))
    ada, bo, cy, gone = (meeting.join() for _ in range(4))
    meeting.start()
    for runner in meeting.runners:
        while runner.view["board"] == 1:
            runner.move(*runner.twins()[0])
    for runner, given in [(ada, 1), (ada, 1), (bo, 1), (cy, 2), (gone, 3)]:
        runner.miss(0, given)
    cy.miss(4, 5)
    gone.racer["removed"] = True
    told = [
        (
            pair["faces"][0]["text"],
            pair["racers"],
            [(card["face"]["text"], card["racers"]) for card in pair["mistaken_for"]],
        )
        for pair in missed_pairs(meeting.course, meeting.racers)
    ]
    assert told == [
        ("word 6", 3, [("answer 7", 2), ("answer 8", 1)]),
        ("word 10", 1, [("answer 11", 1)]),
    ]
    own = missed_pairs(meeting.course, [ada.racer])
    assert [pair["id"] for pair in to_practise(meeting.course, own)] == ["id6", "id7"]
    assert results_table(meeting.course, meeting.standings())[1] == ["", "Ada", 6, 12, 0, 8, 2, ""]


@pytest.mark.parametrize("side", [0, 1])
def test_two_fronts_or_two_backs_count_as_wrong_but_are_no_question_and_answer(side):
    photos = [
        {"id": str(at), "faces": [{"name": "", "picture": f"{at}{end}"} for end in "ab"]}
        for at in range(3)
    ]
    for pairs, has_answer in [(photos, False), (PAIRS[:3], True)]:
        meeting = Meeting(pairs=pairs)
        ada = meeting.join()
        meeting.start()
        _, asked, other = ada.twins()
        for _ in range(2):
            ada.move(asked[side], other[side])
        [missed] = missed_pairs(meeting.course, meeting.racers)
        assert (missed["id"], missed["racers"]) == (pairs[1]["id"], 1)
        given = [{"face": pairs[2]["faces"][0], "racers": 1}]
        assert missed["mistaken_for"] == (given if has_answer else [])
        assert len(to_practise(meeting.course, [missed])) == 2


def test_face_down_only_a_pair_that_had_been_seen_counts_as_missed():
    meeting = Meeting(way="play")
    ada = meeting.join()
    meeting.start()
    ada.miss(0, 1)
    assert ada.racer["progress"]["mistakes"] == []
    ada.miss(1, 2)
    assert ada.racer["progress"]["mistakes"] == [[1]]


def test_the_host_sees_no_card_while_anybody_races_unless_they_ask_for_the_report():
    meeting = Meeting(pairs=deck(4))
    ada, bo = meeting.join(), meeting.join("Bo")
    meeting.start()
    ada.miss()
    ada.finish()
    assert "word" not in json.dumps(meeting.view())
    assert "word 0" in json.dumps(meeting.view(wants_report=True))
    bo.finish()
    assert (meeting.view()["stage"], meeting.view()["report"]["days_kept"]) == ("done", 30)
    assert fits(meeting.view(), HostView)
    meeting.steer("switch", name="standings_hidden", on=True)
    assert meeting.view()["report"] is None


def test_equal_names_are_told_apart_and_given_names_never_repeat():
    meeting = Meeting()
    for name in ["Sam", "sam", *(f"Typed {at}" for at in range(48))]:
        meeting.join(name)
    assert english(meeting.standings()[1]["name"]) == "\u2068sam\u2069 (2)"
    meeting.steer("switch", name="names_given", on=True)
    renamed = with_given_names(meeting.race, meeting.racers)
    for runner, racer in zip(meeting.runners, renamed, strict=True):
        runner.racer = racer
    while len(meeting.runners) < 200:
        meeting.join("Typed")
    names = {english(row["name"]) for row in meeting.standings()}
    assert len(names) == 200
    assert not any("Typed" in name or "Sam" in name for name in names)
    with pytest.raises(MessageError, match=r"join\.full"):
        meeting.join()


def test_a_hosts_late_or_malformed_action_does_nothing():
    meeting = Meeting()
    meeting.start()
    meeting.steer("again")
    race = meeting.race
    for kind in ("start", "end", "again"):
        for heat in (1, *JUNK):
            meeting.steer(kind, round=heat)
    for name in ("host", "ends", *JUNK):
        meeting.steer("switch", name=name, on=True)
    assert meeting.race == race


@pytest.mark.parametrize(
    ("typed", "code"),
    [("cdf hjk", "CDFHJK"), (" 3479WX\n", "3479WX"), ("CDFHJ", None), ("CDFHJO", None), (7, None)],
)
def test_a_code_is_read_whatever_its_case_or_spaces(typed, code):
    assert read_code(typed) == code


@pytest.mark.parametrize("way", ["play", "match"])
def test_random_taps_keep_the_figures_true_and_both_pythons_agree(way, micropython):
    chance = random.Random(way)
    meeting = Meeting(
        way=way, pairs=deck(9), step=lambda *args: micropython.agrees("races.racing.step", *args)
    )
    ada = meeting.join()
    meeting.start()
    while ada.view["stage"] == "playing":
        meeting.now += chance.randrange(600)
        if chance.random() < 0.15 and ada.twins() and not ada.wake:
            ada.move(*ada.twins()[0])
        view = ada.act("turn", place=chance.randrange(10), relaxed=chance.random() < 0.1)
        assert view["moves"] - view["misses"] - view["found"] in (0, 1)
        shown = {str(at) for at, mark in enumerate(view.get("marks", "")) if mark != "d"}
        assert view.get("faces", {}).keys() == shown
    assert ada.view["found"] == 9
    rows = micropython.agrees("races.racer.standings", meeting.racers, way)
    whole = (meeting.race, meeting.course, meeting.racers, rows, meeting.now)
    assert micropython.agrees("races.host_view.host_view", *whole)["report"]
