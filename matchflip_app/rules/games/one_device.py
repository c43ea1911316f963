"""Two to four seats round one device, any of which can be the computer. There is no clock."""

from __future__ import annotations

from typing import Any

from ..board_view import board_view
from ..boards.built_in import make_board
from ..boards.checks import check_board
from ..boards.text import tidy
from ..chance import Chance
from ..faces import pairs_of
from ..game import Plain, Step, read_action
from ..solo import is_meant_for
from ..together import computer
from ..together.board_choice import CLASSIC, choice_problem, chosen_difficulty, wants_theme
from ..together.table import FEWEST_SEATS, MOST_SEATS, Table
from ..together.table_view import TableView, table_effects, table_view

VERSION = 1
# Long enough for people to follow the computer's cards.
THINK_MS = 700
LONGEST_NAME = 20

PERSON = "person"
TOO_FEW = "Choose at least two players."
LONG_NAME = f"A name has at most {LONGEST_NAME} characters."


class DeviceView(TableView):
    """Before a game, what is wrong with the form, or the form as an `order` for a model's board."""

    seat_problem: str
    theme_problem: str
    order: Plain | None


class Game:
    """Each seat is {"name", "level", "memory"}, and a person's has no level."""

    def __init__(self, board: Plain, seats: list[Plain], table: Table) -> None:
        self.board = board
        self.seats = seats
        self.table = table
        self.thinks_until: int | None = None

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
        game.thinks_until = saved["thinks_until"]
        return game

    def save(self) -> Plain:
        return {
            "version": VERSION,
            "board": self.board,
            "seats": self.seats,
            "table": self.table.save(),
            "thinks_until": self.thinks_until,
        }

    @property
    def person_to_play(self) -> int | None:
        return None if self.seats[self.table.turn]["level"] else self.table.turn

    def tap(self, seat: int | None, place: Any, now: int, chance: Chance) -> None:
        moves = self.table.round.moves
        self.table.tap(seat, place, now)
        pairs = pairs_of(self.board["pairs"])
        for player in [other for other in self.seats if other["level"]]:
            if self.table.round.moves > moves:
                player["memory"] = computer.fade(player["memory"], player["level"], chance)
            player["memory"] = computer.remember(player["memory"], self.table.round, pairs)

    def settle(self, now: int, chance: Chance) -> None:
        """Finish the move that is due, and let the computer turn a card once it has thought."""
        table = self.table
        table.settle(now)
        # A deadline too far off means that the device's clock was set back.
        if self.thinks_until is not None and not 0 < self.thinks_until - now <= 2 * THINK_MS:
            self.thinks_until = None
            marks = board_view(table.round, pairs_of(self.board["pairs"]))["marks"]
            place = computer.next_card(self.seats[table.turn]["memory"], marks, chance)
            self.tap(table.turn, place, now, chance)
        if self.thinks_until is None and self.person_to_play is None and table.round.turnable:
            self.thinks_until = now + THINK_MS


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    action, chance, game = read_action(action), Chance(seed), Game.restore(saved)
    if game is None and action["type"] == "start":
        return _start(action, now, chance)
    if action["type"] == "leave":
        return _setting_up()
    if game is None:
        return _setting_up(order=saved.get("order") if isinstance(saved, dict) else None)
    game.settle(now, chance)
    is_current = is_meant_for(game.table.round, action)
    if action["type"] == "turn" and is_current:
        game.tap(game.person_to_play, action.get("place"), now, chance)
    elif action["type"] == "deal" and is_current and game.table.over:
        game = Game.deal(game.board, game.seats, chance, game.table)
        game.settle(now, chance)
    return _outcome(game)


def _start(action: Plain, now: int, chance: Chance) -> Step:
    """`form` has the page's fields. With `ask`, a model is there to make a theme's board, and the
    page starts again with what it `made`, and any `remark` on that.
    """
    form: Any = action["form"] if isinstance(action.get("form"), dict) else {}
    seats = _read_seats(form)
    seat_problem = TOO_FEW if len(seats) < FEWEST_SEATS else ""
    if any(len(seat["name"]) > LONGEST_NAME for seat in seats):
        seat_problem = LONG_NAME
    if seat_problem or choice_problem(form):
        return _setting_up(seat_problem, choice_problem(form))
    if wants_theme(form) and action.get("ask") is True:
        return _setting_up(order=form)
    board: Any = CLASSIC
    if wants_theme(form):
        made = check_board(action.get("made"))
        board = made or make_board(form["theme"], chosen_difficulty(form), chance.identifier())
        board["remark"] = action["remark"] if made and isinstance(action.get("remark"), str) else ""
    game = Game.deal(board, seats, chance, None)
    game.settle(now, chance)
    return _outcome(game)


def _read_seats(form: Plain) -> list[Plain]:
    kinds = [form.get(f"seat{number}") for number in range(1, MOST_SEATS + 1)]
    levels = [kind if isinstance(kind, str) and kind in computer.FORGETS else "" for kind in kinds]
    one_computer = levels.count("") == MOST_SEATS - 1
    seats = []
    for number, (kind, level) in enumerate(zip(kinds, levels), 1):
        typed = form.get(f"name{number}")
        name = tidy(typed[: 10 * LONGEST_NAME]) if isinstance(typed, str) else ""
        if level:
            usual = "Computer" if one_computer else f"Computer {number}"
            seats.append({"name": name or usual, "level": level})
        elif kind == PERSON:
            seats.append({"name": name or f"Player {number}", "level": ""})
    return seats


def _outcome(game: Game) -> Step:
    table, names = game.table, [seat["name"] for seat in game.seats]
    view = table_view(table, game.board, names, game.person_to_play)
    for seat, seat_view in zip(game.seats, view["seats"]):
        seat_view["note"] = seat["level"]
    view.update(seat_problem="", theme_problem="", order=None)
    return {
        "saved": game.save(),
        "view": view,
        "effects": table_effects(table, game.board["pairs"], names),
        "wake": table.round.deadline or game.thinks_until,
    }


def _setting_up(
    seat_problem: str = "", theme_problem: str = "", order: Plain | None = None
) -> Step:
    view = table_view(None, CLASSIC, [], None)
    view.update(seat_problem=seat_problem, theme_problem=theme_problem, order=order)
    return {
        "saved": {"version": VERSION, "order": order},
        "view": view,
        "effects": [],
        "wake": None,
    }
