"""Calls by the names of the release 44532e3, whose results there are the fixture `results`.

They keep clear of what has since been corrected on purpose, such as the code of a link.
"""

import copy
import json

from matchflip_app.rules.themed_round import ThemedRound
from matchflip_app.themes import boards, orders, patience, prompts, studio, trouble

from matchflip_app.rules import classic, daily, hints, pairs_view, progress, simon, standing, themed
from matchflip_app.rules.boards import generator, links, text
from matchflip_app.rules.chance import Chance
from matchflip_app.rules.pairs import Round
from matchflip_app.rules.progress_format import UnreadableError, empty, read_entry, read_progress
from matchflip_app.rules.together import board_choice, computer, one_device, room_view, table_view
from matchflip_app.rules.together.room import Room
from matchflip_app.states import room_door
from matchflip_app.store import daily_tables, nicknames

NOW, IN_SEPTEMBER = 1_800_000_000_000, 1_790_000_000_000
CALLS = {}


def recorded(call):
    CALLS[call.__name__] = lambda: json.loads(json.dumps(call()))
    return call


class Host:
    def __init__(self, step):
        self.step, self.now, self.steps = step, NOW, []
        self.last = {"saved": None, "view": {}}
        self.act("open")

    def act(self, kind, **details):
        action = {"type": kind, "round": self.last["view"].get("round"), **details}
        self.last = self.step(self.last["saved"], action, self.now, f"seed {len(self.steps)}")
        shown = copy.deepcopy({key: self.last[key] for key in ("view", "effects", "wake")})
        (shown["view"].get("look") or {}).pop("code", None)
        self.steps.append(shown)

    def wait(self):
        self.now = self.last["wake"]
        self.act("wake")

    def move(self, places):
        for place in places:
            self.act("turn", place=place)
        self.wait()

    def win(self, deck):
        """A miss and then every pair. Only the first and the last steps are kept."""
        self.move([deck.index(0), deck.index(1)])
        for pair in range(len(deck) // 2):
            self.move(twins(deck, pair))
            if pair == 0:
                kept = len(self.steps)
        del self.steps[kept:-1]


def twins(deck, pair):
    return [place for place, other in enumerate(deck) if other == pair]


def refusal(kind, call, *args):
    try:
        call(*args)
    except kind as error:
        return [str(error), vars(error)]


@recorded
def a_classic_round():
    host = Host(classic.step)
    host.act("peek")
    host.wait()
    host.win(host.last["saved"]["deck"])
    host.act("restart")
    return [classic.PAIRS, host.steps]


@recorded
def a_daily_round():
    host = Host(daily.step)
    deck = host.last["saved"]["round"]["deck"]
    host.act("ask to restart")
    host.move(twins(deck, 2))
    host.act("ask to restart")
    host.act("play on")
    for pair in range(len(deck) // 2):
        if pair != 2:
            host.move(twins(deck, pair))
    del host.steps[7:-1]
    host.act("restart")
    table = daily.Table.restore(host.last["saved"])
    return [host.steps, table.asking, table.first]


@recorded
def a_game_of_simon():
    host = Host(simon.step)
    host.act("start", relaxed=True)
    round_ = simon.Round.restore(host.last["saved"])
    sentence, [pad] = round_.sentence, round_.sequence
    host.now += 60_000
    host.act("wake")
    wrong = next(other for other in simon.PADS if other != pad)
    host.act("press", pads=[wrong], playback=round_.playback)
    round_.next_level(NOW, Chance("next"))
    round_.press([wrong], NOW + 60_000)
    return [host.steps, sentence, round_.effects]


@recorded
def a_theme_round():
    host = Host(themed.step)
    host.act("create", theme=" ")
    host.act("bring", code="1.cut")
    host.act("create", theme="zzqx", difficulty="easy")
    host.act("hint")
    play = ThemedRound.restore(host.last["saved"])
    host.win(host.last["saved"]["deck"])
    return [host.steps, play.difficulty, play.hints.showing(play.round), play.board]


@recorded
def a_cancelled_order():
    game = themed.Game(None, "seed", has_model=True)
    game.act({"type": "create", "theme": "robots"}, NOW)
    game.add_pair({"emoji": "🤖", "label": "Robot"})
    loading = copy.deepcopy(game.outcome(NOW)["view"])
    game.act({"type": "cancel"}, NOW)
    return [loading, game.notice, game.pictures, game.outcome(NOW)["view"]]


@recorded
def hints_and_the_computer():
    round_, given = Round.deal(8, Chance("seed")), hints.Hints(["Look."], False)
    asked = [given.ask(round_, classic.PAIRS, 2), given.ask(round_, classic.PAIRS, 2)]
    round_.turn(3, NOW)
    view = pairs_view.board_view(round_, classic.PAIRS)
    memory = computer.notice([""] * 16, view)
    return [
        asked,
        given.showing(round_),
        [hints.worth_pointing_from(round_, last) for last in (None, 3)],
        view,
        pairs_view.board_effects(round_, classic.PAIRS),
        memory,
        computer.choose(memory, view, Chance("seed")),
    ]


@recorded
def a_game_on_one_device():
    host = Host(one_device.step)
    host.act("start", form={"seat1": "person"})
    host.act("start", form={"seat1": "person", "name1": "Ada", "seat2": "hard"})
    deck = host.last["saved"]["table"]["round"]["deck"]
    host.move([deck.index(0), deck.index(1)])
    for _ in range(3):
        host.wait()
    return [host.steps, host.last["saved"]["board"]]


@recorded
def a_room():
    room, seen = Room(board_choice.CLASSIC, NOW), [room_view.blank_view()]

    def look():
        for viewer in room.people[::2]:
            seen.append(room_view.room_view(room, viewer, NOW))
            seen.append(room_view.room_effects(room, viewer, 0))

    room.enter("a", "Ada", "tab", NOW)
    room.enter("b", "Ben", "tab", NOW)
    look()
    room.act("a", {"type": "deal", "round": 0}, NOW, Chance("seed"))
    room.enter("c", "Cy", "tab", NOW)
    table = room.table
    for place in twins(table.round.deck, 0):
        turn = {"type": "turn", "round": table.round.number, "place": place, "go": table.go}
        room.act(room.seats[table.turn].player, turn, NOW, Chance("seed"))
    room.settle(NOW + 1_500)
    look()
    statuses = [table_view.status(table, room.names)]
    table.round.matched = list(range(16))
    for table.scores in ([5, 3], [4, 4]):
        statuses.append(table_view.status(table, room.names))
    return [seen, statuses, board_choice.look(room.board)]


@recorded
def progress_and_standings():
    result = {"id": "r1", "moves": 9, "seconds": 30, "score": 900, "lapses": 1, "relaxed": False}
    win = {"version": 1, "kind": "win", "at": NOW, "offset": 0, "result": result}
    win |= {"board": "classic", "name": "Classic", "difficulty": ""}
    finish = {"score": 900, "rankings": ["classic:all"]}
    return [
        progress.fold(None, {"key": win}, NOW, 0),
        progress.fold(None, {"key": win | {"at": IN_SEPTEMBER}}, NOW, 0)["report"],
        progress.fold({"format": "other"}, {}, NOW, 0)["problem"],
        progress.check_file(empty(), empty() | {"version": 2}),
        [standing.ordinal(number) for number in (1, 12, 23, 1002)],
        [
            standing.describe(finish, {"rank": 2, "players": 1200, "best": best, "posted": posted})
            for best in (0, 950)
            for posted in (False, True)
        ],
    ]


@recorded
def boards_and_refusals():
    pairs, order = [{"emoji": "🤖", "label": "Robot"}], orders.Order("zzqx", 6)
    made = boards.built_in(order=order, cause=trouble.Cause.LATE)
    timeouts = patience.Patience(poll=5)
    copied = daily_tables.copy_for("ada", None) | {"writer": "tab"}
    return [
        generator.make_board("zzqx", "easy", "seed"),
        generator.complete_board("zzqx", "easy", "seed", pairs, None, "model"),
        [made.notice, made.board["name"].startswith("Surprise: ")],
        prompts.look_prompt(order=order).text,
        daily_tables.step_apart(copied, lambda _: {"saved": {"day": 1}}),
        room_door.door("invited", "BCDF", link="here"),
        [text.theme_problem(theme) for theme in ("", "x" * 81, "cats")],
        refusal(links.LinkError, links.read_code, "1.cut"),
        refusal(UnreadableError, read_progress, empty() | {"top": 3}),
        refusal(UnreadableError, read_entry, 3),
        [patience.Patience(9, 8, 7).look, studio.Setup(None, patience=timeouts).patience.poll],
        refusal(nicknames.NicknameError, nicknames.read_nickname, "x" * 21),
        refusal(room_door.RefusalError, room_door.checked_code, "AEIOU"),
    ]
