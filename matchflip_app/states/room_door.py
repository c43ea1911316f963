"""A tab's way into a room: by its address, by a code, or by making one."""

import secrets

import reflex as rx

from ..llm.events import Made
from ..rules.game import Plain
from ..rules.together.board_choice import (
    CLASSIC_BOARD,
    board_problem,
    built_in_board,
    chosen_difficulty,
    wants_theme,
)
from ..rules.together.door import Door, DoorView, door_at
from ..rules.together.room_code import read_code
from ..services.addresses import address_for_others
from ..services.rooms import keeper
from ..services.settings import settings
from ..store.nicknames import BadNicknameError, checked_nickname
from . import admission, board_orders, room_decks
from .admission import FieldError
from .player import PlayerState
from .view_vars import view_vars

__all__ = ["ROUTE", "DoorState"]

ROUTE = "/rooms"


class DoorState(view_vars(DoorView), rx.State, mixin=True):
    """The page's address names the room and the browser's secret the seat, so a tab that loses
    this State, or its whole process, loses nothing.
    """

    _player: str = ""
    # The form for the room whose board a model is making.
    _order: Plain | None = None
    # Names this tab's lease, and the socket that it is on. Each move at the door renames it.
    _tab: str = ""
    _socket: str = ""

    async def _answer_door(self, action: Plain) -> None:
        form = action["form"] if isinstance(action.get("form"), dict) else {}
        try:
            if action["type"] == "open":
                await self._resume()
            elif action["type"] == "join":
                name = _nickname(form)
                await self._enter(admission.checked_code(form.get("code")), name)
            elif action["type"] == "create" and self.door["phase"] != "inside":
                await self._create(form, action.get("upload"))
            elif action["type"] == "close":
                self._stand_at(door_at())
        except FieldError as refusal:
            phase = "invited" if self.door["phase"] == "invited" else "outside"
            self._stand_at(door_at(phase, self.door["code"], refusal.field, refusal.message))

    def _stand_at(self, door: Door, order: Plain | None = None) -> None:
        self.door, self._order = door, order
        self._tab, self._socket = secrets.token_hex(8), self.router.session.session_id

    async def _resume(self) -> None:
        """Go where the page's address says, after a load, a reconnect or a hidden tab."""
        is_inside = self.door["phase"] == "inside"
        typed = self.router.url.query_parameters.get("code") or (is_inside and self.door["code"])
        is_same_socket = self._socket == self.router.session.session_id
        if self._order or (is_inside and is_same_socket and read_code(typed) == self.door["code"]):
            if not is_same_socket:
                self._stand_at(self.door, self._order)
        elif not typed:
            self._stand_at(door_at())
        else:
            self.door = door_at(code=read_code(typed) or "")
            name = (await self.get_state(PlayerState))._name()
            await self._enter(admission.checked_code(typed), name)

    async def _create(self, form: Plain, upload: object) -> None:
        """`upload` is the code of a deck, which takes the place of any theme."""
        if isinstance(upload, str):
            form = form | {"theme": ""}
        name, theme, difficulty = _nickname(form), form.get("theme", ""), chosen_difficulty(form)
        order = {"nickname": name, "theme": theme, "difficulty": difficulty}
        order["page_language"] = form.get("page_language")
        if order == self._order:
            return
        if problem := board_problem(form):
            raise FieldError("theme", problem)
        field = "deck" if isinstance(upload, str) else "theme"
        await admission.count_new_room(await board_orders.visitor_of(self), field)
        if isinstance(upload, str):
            await self._open_room(await room_decks.first_board(upload, difficulty), name)
        elif not wants_theme(form):
            await self._open_room(CLASSIC_BOARD, name)
        elif board_orders.has_model():
            self._stand_at(door_at("making"), order)
        else:
            await self._open_room(built_in_board(form, secrets.token_hex()), name)

    async def _open_ordered_room(self, order: Plain, made: Made) -> None:
        name = order.get("nickname") or (await self.get_state(PlayerState))._name()
        await self._open_room(dict(made.board, remark=made.notice), name)

    async def _open_room(self, board: Plain, name: str) -> None:
        player = await self.get_state(PlayerState)
        await self._enter(await keeper().open(board, player._id(), name), name)

    async def _enter(self, code: str, name: str) -> None:
        """Only a nickname that has got in is kept."""
        visitor, tab = await board_orders.visitor_of(self), secrets.token_hex(8)
        await admission.admit(code, visitor, name, tab)
        if not name:
            self._stand_at(door_at("invited", code))
            return
        (await self.get_state(PlayerState))._choose_name(name)
        url = self.router.url
        address = address_for_others(url.origin) + (ROUTE if settings().public_url else url.path)
        self._stand_at(door_at("inside", code, link=f"{address}?code={code}"))
        self._player, self._tab = visitor.player, tab


def _nickname(form: Plain) -> str:
    try:
        return checked_nickname(form.get("nickname"))
    except BadNicknameError as error:
        raise FieldError("nickname", error.message) from None
