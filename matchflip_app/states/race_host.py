"""A host's tab: the form for a race, and then the race as its host sees and steers it."""

import secrets
from typing import ClassVar

from ..bridge import sockets
from ..bridge.state_access import unproxied
from ..bridge.views import blank_of
from ..rules.game import Plain, Step
from ..rules.messages import Text, message
from ..rules.races.course import Course
from ..rules.races.host_view import Desk, HostPageView, HostView, host_view
from ..rules.races.race import read_code
from ..rules.together.board_choice import CLASSIC_BOARD, board_problem, built_in_board, wants_theme
from ..services.addresses import address_for_others, is_private_to_this_machine
from ..services.races import delete_race, race_keeper, race_watch
from ..store.database import DatabaseDownError
from ..store.races.keeper import NoRaceError
from ..store.races.watch import Lookout
from . import board_orders, race_setup
from .admission import FieldError
from .game import now_ms
from .player import PlayerState
from .race_tab import RaceTabState, in_outage, showing
from .racer_door import ROUTE as JOIN_ROUTE
from .saved_rounds import SavedRounds
from .table_boards import BoardWaitState
from .view_vars import view_vars

__all__ = ["ROUTE", "RaceHostState"]

ROUTE = "/race"
STEERING = ("start", "end", "again", "switch", "remove", "put back", "delete")
SOCKET_CHECK_SECONDS = 5


class RaceHostState(view_vars(HostPageView), BoardWaitState, RaceTabState, SavedRounds):
    game: ClassVar[str] = "race host"

    _wants_report: bool = False
    # The form for the race whose board a model is making, and then that board.
    _order: Plain | None = None
    _made: Plain | None = None

    def _awaited(self) -> object:
        return self._code, self._order

    async def _keep_up(self, socket: str) -> None:
        """Wait for the model's board, if one was ordered, and then follow the race."""
        order = self._order
        if order and (made := await self._wait_for_board(order)):
            async with self:
                if self._order == order:
                    self._made = dict(made.board, remark=made.notice)
                    await unproxied(self)._answer({"type": "sync"})
        code, seen = self._code, 0
        if not code:
            return
        with race_watch().following(code) as lookout:
            while sockets.is_open(socket) and self._code == code:
                await lookout.wait_for_change(seen, SOCKET_CHECK_SECONDS)
                if lookout.changes != seen:
                    seen = lookout.changes
                    await self._catch_up(socket, lookout)

    async def _advance(self, action: Plain, lookout: Lookout | None = None) -> Step:
        try:
            await self._take(action)
            return await self._look()
        except NoRaceError:
            self._leave("race", message("race.not_yours"))
        except FieldError as refusal:
            self._leave(refusal.field, refusal.message)
        except DatabaseDownError:
            if self._code:
                return in_outage()
            self._leave("race", message("race.outage"))
        return await self._look()

    async def _take(self, action: Plain) -> None:
        kind, order, made = action["type"], self.get_value("_order"), self.get_value("_made")
        asked = self.router.url.query_parameters
        if not self._player and kind in (*STEERING, "report"):
            # This State has expired under its page.
            await self._visit(asked.get("code"))
        if order and made:
            await self._host_board(order, made)
        elif kind == "open" and not order:
            await self._visit(asked.get("code") or ("deck" not in asked and self._code))
        elif kind == "visit":
            await self._visit(action.get("code"))
        elif kind == "create" and not self._code and isinstance(action.get("form"), dict):
            await self._create(action["form"])
        elif kind == "close":
            self._leave()
        elif kind == "report":
            self._wants_report = action.get("on") is True
        elif kind == "delete" and self._code:
            await delete_race(self._code, self._player)
            self._leave()
        elif kind in STEERING and self._code:
            await self._steer(action)

    async def _visit(self, typed: object) -> None:
        if not typed:
            self._leave()
        elif (code := read_code(typed)) is None:
            raise NoRaceError
        else:
            self._player = (await self.get_state(PlayerState))._id()
            if code != self._code:
                self._leave()
                self._code = code

    async def _create(self, form: Plain) -> None:
        if self._order:
            return
        if problem := board_problem(form):
            raise FieldError("theme", problem)
        await race_setup.count_new_race(await board_orders.visitor_of(self))
        if form.get("upload"):
            await self._host(form, await race_setup.deck_course(form))
        elif not wants_theme(form):
            await self._host_board(form, CLASSIC_BOARD)
        elif board_orders.has_model():
            self.desk, self._order = _desk("making"), form
        else:
            await self._host_board(form, built_in_board(form, secrets.token_hex()))

    async def _host_board(self, form: Plain, board: Plain) -> None:
        await self._host(form, race_setup.board_course(form, board))
        self.desk["remark"] = board.get("remark", "")

    async def _host(self, form: Plain, course: Course) -> None:
        player = (await self.get_state(PlayerState))._id()
        await self._visit((await race_setup.open_race(form, course, player))["code"])

    async def _steer(self, action: Plain) -> None:
        await race_keeper().steer(self._code, self._player, action)
        number = action.get("number") if action["type"] == "remove" else 0
        self.desk["removed"] = number if type(number) is int else 0
        if action["type"] == "again":
            self._wants_report = False

    async def _look(self) -> Step:
        if not self._code:
            return showing({**blank_of(HostView), "outage": False})
        sheet, now = await race_keeper().sheet(self._code), now_ms()
        race = sheet.race
        if race["host"] != self._player:
            raise NoRaceError
        course = await race_keeper().course(race["id"])
        if self.desk["phase"] != "hosting":
            self.desk = self._invitation()
        view = host_view(race, course, sheet.racers, sheet.standings, now, self._wants_report)
        return showing({**view, "outage": False}, race["starts"] if view["countdown"] else None)

    def _invitation(self) -> Desk:
        here = self.router.url.origin + self.router.url.path.rstrip("/").removesuffix(ROUTE)
        address = address_for_others(here) + JOIN_ROUTE
        return {
            **_desk("hosting"),
            "address": address.partition("//")[2],
            "link": f"{address}?code={self._code}",
            "unreachable": is_private_to_this_machine(address),
            "remark": self.get_value("desk")["remark"],
        }

    def _leave(self, field: str = "", problem: Text = "") -> None:
        self.desk = {**_desk("setup"), "field": field, "problem": problem}
        self._code, self._order, self._made, self._wants_report = "", None, None, False


def _desk(phase: str) -> Desk:
    return {**blank_of(Desk), "phase": phase}  # pyright: ignore[reportReturnType]
