"""A tab's play in a room. The room itself is with the keeper, and belongs to no State."""

import secrets
from contextlib import aclosing
from typing import Any, ClassVar

import reflex as rx

from ..bridge import sockets
from ..bridge.views import blank_of
from ..rules.chance import Chance
from ..rules.game import Effect, Plain, Step, read_action
from ..rules.together.door import door_at
from ..rules.together.room_view import RoomView, effects_for, view_for
from ..services.rooms import keeper
from ..store.rooms.keeper import NoRoomError
from . import admission
from .game import now_ms
from .pairs import BoardState
from .room_door import DoorState
from .saved_rounds import SavedRounds
from .table_boards import BoardWaitState
from .view_vars import view_vars

__all__ = ["RoomState"]


class RoomState(view_vars(RoomView), DoorState, BoardWaitState, BoardState, SavedRounds):
    game: ClassVar[str] = "rooms"

    @rx.event
    async def act(self, action: Any = None) -> Any:
        """Take one action from the browser, at the door or in the room."""
        action, tab = read_action(action), self._tab
        if action["type"] == "open":
            self._forget_page()
            await self._adopt(action.get("former"))
        await self._answer_door(action)
        self._publish(await self._advance(action), action.get("serial"))
        return RoomState.follow if self._tab != tab else None

    @rx.event(background=True, supersedes=True)
    async def follow(self) -> None:
        """Wait for the model's board, if one was ordered, and then keep up with the room."""
        socket, tab, order = self._socket, self._tab, self._order
        try:
            if order and (made := await self._wait_for_board(order)):
                async with self:
                    if self._tab == tab:
                        await self._open_ordered_room(order, made)
                        self._publish(await self._advance({"type": "wake"}))
            if self.door["phase"] == "inside":
                await self._keep_up(self.door["code"], self._player, self._tab)
        except Exception:
            # With Redis down, not even a notice can be published. A closed socket is one.
            await sockets.hang_up(socket)
            raise

    async def _advance(self, action: Plain) -> Step:
        if self.door["phase"] != "inside":
            return _showing(blank_of(RoomView), [], None)
        player, code, seed = self._player, self.door["code"], secrets.token_hex(16)
        try:
            room, now = await keeper().change(
                code, lambda room, now: room.act(player, action, now, Chance(seed))
            )
        except NoRoomError as missing:
            reason = admission.UNREADABLE if missing.unreadable else admission.EXPIRED
            door = door_at(field="code", problem=reason)
        else:
            if viewer := room.find(player):
                effects, self._told = effects_for(room, viewer, self._told), room.told
                return _showing(view_for(room, viewer, now), effects, now_ms() + room.wake - now)
            removed = door_at(field="code", problem=admission.REMOVED)
            door = removed if player in room.removed else door_at(code=code)
        self._stand_at(door)
        return _showing(blank_of(RoomView), [], None)

    async def _keep_up(self, code: str, player: str, tab: str) -> None:
        socket = self._socket
        news = keeper().follow(code, player, tab, lambda: sockets.is_open(socket))
        async with aclosing(news):
            async for _ in news:
                async with self:
                    if not self._tab:
                        # This State expired, as the room has.
                        self._stand_at(door_at(field="code", problem=admission.EXPIRED))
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
