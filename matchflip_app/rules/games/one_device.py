"""Two to four seats round one device, any of which can be the computer. There is no clock."""

from __future__ import annotations

from typing import Any, TypedDict

from ..board_view import board_view
from ..boards.checks import check_board
from ..boards.text import tidy
from ..chance import Chance
from ..decks.dealing import is_slow_to_read
from ..faces import pairs_of
from ..game import Plain, Step, is_index, read_action
from ..messages import Text, message
from ..solo import is_meant_for
from ..together import computer
from ..together.board_choice import CLASSIC_BOARD, board_problem, built_in_board, wants_theme
from ..together.deck_boards import NO_DECK, TableDeck, deck_board_in
from ..together.names import Named, named
from ..together.table import FEWEST_SEATS, MOST_SEATS, Table
from ..together.table_view import TableView, effects_at, view_from_seat

__all__ = ["PERSON", "DeviceView", "Game", "SeatChoice", "step"]

VERSION = 1
# Long enough for people to follow the computer's cards.
THINK_MS = 700
LONGEST_NAME = 20

PERSON = "person"


class SeatChoice(TypedDict):
    """A row of the form. `kind` is PERSON, a level of the computer's, or "" for nobody."""

    kind: str
    name: str


USUAL_CHOICES: list[SeatChoice] = [
    {"kind": kind, "name": ""} for kind in (PERSON, "medium", "", "")
]


class DeviceView(TableView):
    """Before a game: the last one's `choices`, and what is wrong with the form, or the form as an
    `order` for a model's board.
    """

    deck: TableDeck
    choices: list[SeatChoice]
    seat_problem: Text
    theme_problem: Text
    order: Plain | None


class Game:
    """Each seat is {"name", "level", "row", "memory"}: a person's has no level, and the row is the
    form's.
    """

    def __init__(self, board: Plain, seats: list[Plain], table: Table) -> None:
        self.board = board
        self.seats = seats
        self.table = table
        self.thinks_until: int | None = None
        self.relaxed = False

    @classmethod
    def deal(cls, board: Plain, seats: list[Plain], chance: Chance, last: Table | None) -> Game:
        table = Table.deal(len(board["pairs"]), len(seats), chance, last)
        return cls(board, [dict(s, memory=[""] * len(table.round.deck)) for s in seats], table)

    @classmethod
    def restore(cls, saved: Any) -> Game | None:
        """The game that `save` returned, or None for anything else."""
        if not isinstance(saved, dict) or saved.get("version") != VERSION:
            return None
        table = Table.restore(saved.get("table"))
        if table is None:
            return None
        game = cls(saved["board"], [dict(seat) for seat in saved["seats"]], table)
        game.thinks_until, game.relaxed = saved.get("thinks_until"), saved.get("relaxed", False)
        return game

    def save(self) -> Plain:
        return {
            "version": VERSION,
            "board": self.board,
            "seats": self.seats,
            "table": self.table.save(),
            "thinks_until": self.thinks_until,
            "relaxed": self.relaxed,
        }

    @property
    def person_to_play(self) -> int | None:
        seat = self.table.next_to_tap
        return None if self.seats[seat]["level"] else seat

    @property
    def holds_misses(self) -> bool:
        return self.relaxed or is_slow_to_read(pairs_of(self.board["pairs"]))

    @property
    def players(self) -> list[Named]:
        players: list[Named] = []
        for seat in self.seats:
            players.append(named(seat["name"], players))
        return players

    @property
    def choices(self) -> list[SeatChoice]:
        """The form that would seat these players again."""
        choices: list[SeatChoice] = [{"kind": "", "name": ""} for _ in range(MOST_SEATS)]
        for index, seat in enumerate(self.seats):
            name = seat["name"] if isinstance(seat["name"], str) and not seat["level"] else ""
            choices[seat.get("row", index)] = {"kind": seat["level"] or PERSON, "name": name}
        return choices

    def tap(self, seat: int | None, place: Any, now: int, chance: Chance) -> None:
        """A tap for no seat only puts a held miss down, so that the computer can play on."""
        if not is_index(place, len(self.table.round.deck)):
            return
        if seat is None:
            self.table.release(now)
        moves = self.table.round.moves
        self.table.tap(seat, place, now, self.holds_misses)
        pairs = pairs_of(self.board["pairs"])
        for player in [other for other in self.seats if other["level"]]:
            if self.table.round.moves > moves:
                player["memory"] = computer.fade(player["memory"], player["level"], chance)
            player["memory"] = computer.remember(player["memory"], self.table.round, pairs)

    def settle(self, now: int, chance: Chance) -> None:
        """Finish the move that is due, and let the computer turn a card once it has thought."""
        table = self.table
        table.settle(now)
        if not self.holds_misses:
            table.release(now)
        # A deadline too far off means that the device's clock was set back.
        if self.thinks_until is not None and not 0 < self.thinks_until - now <= 2 * THINK_MS:
            self.thinks_until = None
            marks = board_view(table.round, pairs_of(self.board["pairs"]))["marks"]
            place = computer.next_card(self.seats[table.turn]["memory"], marks, chance)
            self.tap(table.turn, place, now, chance)
        is_free = not (table.round.busy or table.over)
        if self.thinks_until is None and self.person_to_play is None and is_free:
            self.thinks_until = now + THINK_MS


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    """Its view is a `DeviceView`."""
    action, chance, game = read_action(action), Chance(seed), Game.restore(saved)
    if game is None:
        return _before_a_game(saved if isinstance(saved, dict) else {}, action, now, chance)
    if action["type"] == "leave":
        return _setting_up(game.choices)
    # The computer moves with no action, and so goes by the setting that came with the last one.
    game.relaxed = action.get("relaxed", game.relaxed) is True
    game.settle(now, chance)
    is_current = is_meant_for(game.table.round, action)
    if action["type"] == "turn" and is_current:
        game.tap(game.person_to_play, action.get("place"), now, chance)
    elif action["type"] == "deal" and is_current and game.table.over:
        game = Game.deal(deck_board_in(action) or game.board, game.seats, chance, game.table)
    return _played(game, action, now, chance)


def _before_a_game(saved: Plain, action: Plain, now: int, chance: Chance) -> Step:
    """A start has the page's fields as its `form`. With `ask`, a model is there to make a theme's
    board, and the page starts again with what it `made`, and any `remark` on that. A `board`
    from a deck takes the place of any theme.
    """
    choices = saved.get("choices", USUAL_CHOICES)
    form: Any = action["form"] if isinstance(action.get("form"), dict) else {}
    if action["type"] == "seat":
        return _setting_up(_reseated(form, action.get("row"), action.get("sitter")))
    if action["type"] != "start":
        return _setting_up(choices, order=None if action["type"] == "leave" else saved.get("order"))
    seats, from_deck = _read_seats(form), deck_board_in(action)
    if from_deck:
        form = dict(form, theme="")
    if _seat_problem(seats) or board_problem(form):
        return _setting_up(choices, _seat_problem(seats), board_problem(form))
    if wants_theme(form) and action.get("ask") is True:
        return _setting_up(choices, order=form)
    board: Any = from_deck or CLASSIC_BOARD
    if wants_theme(form):
        made, remark = check_board(action.get("made")), action.get("remark")
        board = made or built_in_board(form, chance.identifier())
        if made:
            board["remark"] = remark if isinstance(remark, (str, dict)) else ""
    return _played(Game.deal(board, seats, chance, None), action, now, chance)


def _reseated(form: Plain, changed: Any, kind: Any) -> list[SeatChoice]:
    """The form's seats with one row changed, and those that are taken moved up."""
    taken: list[SeatChoice] = []
    for row in range(MOST_SEATS):
        sitter = kind if row == changed else form.get(f"seat{row + 1}")
        name = form.get(f"name{row + 1}")
        if sitter in [PERSON] + list(computer.FORGETS):
            typed = name[: 10 * LONGEST_NAME] if isinstance(name, str) else ""
            taken.append({"kind": sitter, "name": typed})
    return taken + [{"kind": "", "name": ""} for _ in range(MOST_SEATS - len(taken))]


def _read_seats(form: Plain) -> list[Plain]:
    kinds = [form.get(f"seat{number}") for number in range(1, MOST_SEATS + 1)]
    levels = [kind if isinstance(kind, str) and kind in computer.FORGETS else "" for kind in kinds]
    one_computer = levels.count("") == MOST_SEATS - 1
    seats = []
    for row, (kind, level) in enumerate(zip(kinds, levels)):
        number = row + 1
        typed = form.get(f"name{number}")
        if level and one_computer:
            name = message("seat.computer")
        elif level:
            name = message("seat.computer_number", number=number)
        else:
            name = tidy(typed[: 10 * LONGEST_NAME]) if isinstance(typed, str) else ""
        if level or kind == PERSON:
            name = name or message("seat.player", number=number)
            seats.append({"name": name, "level": level, "row": row})
    return seats


def _seat_problem(seats: list[Plain]) -> Text:
    if any(isinstance(seat["name"], str) and len(seat["name"]) > LONGEST_NAME for seat in seats):
        return message("device.long_name", count=LONGEST_NAME)
    return message("device.too_few") if len(seats) < FEWEST_SEATS else ""


def _played(game: Game, action: Plain, now: int, chance: Chance) -> Step:
    game.relaxed = action.get("relaxed", game.relaxed) is True
    game.settle(now, chance)
    table, players = game.table, game.players
    view = view_from_seat(table, game.board, players, game.person_to_play)
    for seat, seat_view in zip(game.seats, view["seats"]):
        level = seat["level"]
        seat_view["note"] = level and message(f"seat.level.{level}")
    if table.round.held and game.person_to_play is None:
        view.update(turnable=1, status=message("device.go_on"))
    view.update(choices=game.choices, seat_problem="", theme_problem="", order=None)
    view["deck"] = game.board.get("deck", NO_DECK)
    return {
        "saved": game.save(),
        "view": view,
        "effects": effects_at(table, game.board, players),
        "wake": table.round.deadline or game.thinks_until,
    }


def _setting_up(
    choices: list[SeatChoice],
    seat_problem: Text = "",
    theme_problem: Text = "",
    order: Plain | None = None,
) -> Step:
    view = view_from_seat(None, CLASSIC_BOARD, [], None)
    view.update(deck=NO_DECK, choices=choices, order=order)
    view.update(seat_problem=seat_problem, theme_problem=theme_problem)
    return {
        "saved": {"version": VERSION, "choices": choices, "order": order},
        "view": view,
        "effects": [],
        "wake": None,
    }
