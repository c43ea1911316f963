"""A tab's part in a room. The room itself is with the keeper, and belongs to no State."""

import secrets
from contextlib import aclosing
from typing import Any, ClassVar

import reflex as rx

from ..bridge import sockets
from ..rules.boards.built_in import make_board
from ..rules.chance import Chance
from ..rules.game import Effect, Plain, Step, read_action
from ..rules.together.board_choice import (
    CLASSIC,
    Look,
    choice_problem,
    chosen_difficulty,
    wants_theme,
)
from ..rules.together.room_code import read_code
from ..rules.together.room_view import RoomView, blank_view, room_effects, room_view
from ..rules.together.table_view import SeatView
from ..services.rooms import keeper
from ..services.settings import settings
from ..store.nicknames import BadNicknameError
from ..store.rooms.keeper import NoRoomError
from . import board_orders, room_door
from .game import now_ms
from .pairs import BoardState
from .player import PlayerState
from .room_door import Door, RefusalError, door
from .saved_rounds import SavedRounds

ROUTE = "/rooms"


class RoomPageView(RoomView):
    door: Door


class RoomState(BoardState, SavedRounds):
    """The page's address names the room and the browser's secret the seat, so a tab that loses
    this State, or its whole process, loses nothing.
    """

    game: ClassVar[str] = "rooms"

    door: rx.Field[Door] = rx.field(default_factory=room_door.door)
    look: rx.Field[Look] = rx.field(default_factory=lambda: blank_view()["look"])
    seats: rx.Field[list[SeatView]] = rx.field(default_factory=list)
    watchers: rx.Field[list[str]] = rx.field(default_factory=list)
    status: rx.Field[str] = rx.field("")
    over: rx.Field[bool] = rx.field(False)
    role: rx.Field[str] = rx.field("watcher")
    hosting: rx.Field[bool] = rx.field(False)
    may_deal: rx.Field[bool] = rx.field(False)
    timed: rx.Field[bool] = rx.field(True)
    go: rx.Field[int] = rx.field(0)
    time_left: rx.Field[int] = rx.field(0)

    _player: str = ""
    # The form for the board that a model is making.
    _order: dict[str, Any] | None = None
    # Names this tab's lease, and the socket that it is on. With a new name comes a new `follow`.
    _tab: str = ""
    _socket: str = ""
    _told: int = 0

    @rx.event
    async def act(self, action: Any = None) -> Any:
        """Take one action from the browser, at the door or in the room."""
        action, tab = read_action(action), self._tab
        form: Any = action["form"] if isinstance(action.get("form"), dict) else {}
        try:
            if action["type"] == "open":
                self._forget_page()
                await self._adopt(action.get("former"))
                await self._resume()
            elif action["type"] == "join":
                await self._choose_name(form)
                await self._enter(room_door.checked_code(form.get("code")))
            elif action["type"] == "create":
                await self._choose_name(form)
                await self._create(form)
            elif action["type"] == "close":
                self._stand_at(door())
        except RefusalError as refusal:
            phase = "invited" if self.door["phase"] == "invited" else "outside"
            self._stand_at(
                door(phase, self.door["code"], field=refusal.field, problem=str(refusal))
            )
        self._publish(await self._advance(action), action.get("serial"))
        return RoomState.follow if self._tab != tab else None

    @rx.event(background=True, supersedes=True)
    async def follow(self) -> None:
        """Wait for the model's board, if one was ordered, and then keep up with the room."""
        socket = self._socket
        try:
            if self._order:
                await self._await_board(self._order)
            if self.door["phase"] == "inside":
                await self._keep_up(self.door["code"], self._player, self._tab)
        except Exception:
            # With Redis down, not even a notice can be published. A closed socket is one.
            await sockets.hang_up(socket)
            raise

    async def _advance(self, action: Plain) -> Step:
        if self.door["phase"] == "inside":
            player, code, seed = self._player, self.door["code"], secrets.token_hex(16)
            try:
                room, now = await keeper().change(
                    code, lambda room, now: room.act(player, action, now, Chance(seed))
                )
            except NoRoomError:
                self._stand_at(door(field="code", problem=room_door.EXPIRED))
            else:
                if viewer := room.find(player):
                    effects = room_effects(room, viewer, self._told)
                    self._told = room.told
                    return _showing(
                        room_view(room, viewer, now), effects, now_ms() + room.wake - now
                    )
                self._stand_at(door(code=code))
        return _showing(blank_view(), [], None)

    def _stand_at(self, place: Door, order: Plain | None = None) -> None:
        self.door, self._order = place, order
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
            self._stand_at(door())
        else:
            self.door = door(code=read_code(typed) or "")
            await self._enter(room_door.checked_code(typed))

    async def _choose_name(self, form: Plain) -> None:
        try:
            (await self.get_state(PlayerState))._choose_name(form.get("nickname"))
        except BadNicknameError as error:
            raise RefusalError("nickname", error.message) from None

    async def _create(self, form: Plain) -> None:
        if problem := choice_problem(form):
            raise RefusalError("theme", problem)
        await room_door.count_new_room(await board_orders.visitor_of(self))
        difficulty = chosen_difficulty(form)
        if not wants_theme(form):
            await self._open_room(CLASSIC)
        elif board_orders.has_model():
            self._stand_at(door("making"), {"theme": form["theme"], "difficulty": difficulty})
        else:
            await self._open_room(dict(make_board(form["theme"], difficulty, secrets.token_hex())))

    async def _open_room(self, board: Plain) -> None:
        player = await self.get_state(PlayerState)
        await self._enter(await keeper().open(board, player._id(), player._name()))

    async def _enter(self, code: str) -> None:
        visitor = await board_orders.visitor_of(self)
        name, tab = (await self.get_state(PlayerState))._name(), secrets.token_hex(8)
        room = await room_door.admit(code, visitor, name, tab)
        if not name:
            self._stand_at(door("invited", code))
            return
        site = settings().public_url
        address = site + ROUTE if site else self.router.url.origin + self.router.url.path
        self._stand_at(door("inside", code, link=f"{address}?code={code}"))
        self._player, self._tab, self._told = visitor.player, tab, room.told

    async def _await_board(self, order: Plain) -> None:
        tab = self._tab

        async def count(arrived: int) -> None:
            async with self:
                if self._tab == tab:
                    self.door = door("making", arrived=arrived)

        made = await board_orders.wait_for_board(self, order["theme"], order["difficulty"], count)
        async with self:
            if made and self._tab == tab:
                await self._open_room(dict(made.board, remark=made.notice))
                self._publish(await self._advance({"type": "wake"}))

    async def _keep_up(self, code: str, player: str, tab: str) -> None:
        socket = self._socket
        news = keeper().follow(code, player, tab, lambda: sockets.is_open(socket))
        async with aclosing(news):
            async for _ in news:
                async with self:
                    if not self._tab:
                        # This State expired, as the room has.
                        self._stand_at(door(field="code", problem=room_door.EXPIRED))
                    step = await self._advance({"type": "wake"})
                    if step["effects"] or not self._shows(step["view"]):
                        self._publish(step)
                    if self._tab != tab:
                        return

    def _shows(self, view: Plain) -> bool:
        # The marks change whenever the faces do.
        return all(getattr(self, n) == view[n] for n in view.keys() - {"time_left", "faces"})


def _showing(view: RoomView, effects: list[Effect], wake: int | None) -> Step:
    return {"saved": {}, "view": view, "effects": effects, "wake": wake}
