"""A tab's play in a room. The room itself is with the keeper, and belongs to no State."""

import secrets
import time
from contextlib import aclosing
from typing import Any, ClassVar

import reflex as rx

from ..bridge import sockets
from ..bridge.push import push_vars
from ..rules.chance import Chance
from ..rules.game import Plain, is_index, read_action
from ..rules.together.door import door_at
from ..rules.together.room_view import RoomView
from ..services.rooms import keeper
from ..store.rooms.audience import Sight
from ..store.rooms.keeper import NoRoomError
from . import admission, room_decks
from .pairs import BoardState
from .room_door import DoorState
from .room_screen import Screen
from .saved_rounds import SavedRounds
from .table_boards import BoardWaitState
from .view_vars import view_vars

__all__ = ["RoomState"]

# A State expires after an hour unused, and a watcher's is used only this often.
KEEP_ALIVE_SECONDS = 600


class RoomState(view_vars(RoomView), DoorState, BoardWaitState, BoardState, SavedRounds):
    """The view's vars are as of this tab's last action. Its `Screen` knows what came since."""

    game: ClassVar[str] = "rooms"

    @rx.event
    async def act(self, action: Any = None) -> Any:
        """Take one action from the browser, at the door or in the room."""
        action, tab = read_action(action), self._tab
        if action["type"] == "open":
            await self._adopt(action.get("former"))
        await self._answer_door(action)
        await self._answer(action)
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
                        await self._answer({"type": "wake"})
            if self.door["phase"] == "inside":
                await self._keep_up(self.door["code"], self._player, self._tab)
        except Exception:
            # With Redis down, not even a notice can be published. A closed socket is one.
            await sockets.hang_up(socket)
            raise

    def _screen(self) -> Screen:
        notes = sockets.connection_notes(self)
        return notes.get("room") or notes.setdefault("room", Screen(self.get_value("answer")))

    async def _answer(self, action: Plain) -> None:
        sight = await self._change_room(action)
        screen = self._screen()
        if action["type"] == "open":
            screen.shown = {}
        if is_index(action.get("serial"), 2**53):
            screen.hear(action["serial"])
        if screen.tab != self._tab:
            screen.sight = None
        sight = sight and screen.newest(sight)
        if sight and (viewer := sight[0].find(self._player)):
            news = screen.show_room(sight, viewer, must_answer=True)
        else:
            news = screen.show_nothing()
            if sight:
                self._show_out(is_removed=self._player in sight[0].removed)
        screen.tab = self._tab
        # Reflex may have sent the page this State's own values again, so those catch up too.
        behind = {n: v for n, v in screen.shown.items() if n != "faces" and self.get_value(n) != v}
        self._showing = screen.shown["faces"]
        for name, value in (behind | news).items():
            setattr(self, name, value)

    async def _change_room(self, action: Plain) -> Sight | None:
        if self.door["phase"] != "inside":
            return None
        player, code, seed = self._player, self.door["code"], secrets.token_hex(16)
        try:
            board = await _next_board(code, player) if action["type"] == "deal" else None
            return await keeper().change(
                code, lambda room, now: room.act(player, action, now, Chance(seed), board)
            )
        except NoRoomError as missing:
            reason = admission.UNREADABLE if missing.unreadable else admission.EXPIRED
            self._stand_at(door_at(field="code", problem=reason))
            return None

    def _show_out(self, is_removed: bool) -> None:
        removed = door_at(field="code", problem=admission.REMOVED)
        self._stand_at(removed if is_removed else door_at(code=self.door["code"]))

    async def _keep_up(self, code: str, player: str, tab: str) -> None:
        socket, screen, used_at = self._socket, self._screen(), time.monotonic()
        sights = keeper().follow(code, player, tab, lambda: sockets.is_open(socket))
        async with aclosing(sights):
            async for sight in sights:
                if screen.tab != tab:
                    return
                viewer = sight and sight[0].find(player)
                if sight and not screen.is_behind(sight):
                    continue
                if not (sight and viewer) or time.monotonic() > used_at + KEEP_ALIVE_SECONDS:
                    used_at = time.monotonic()
                    await self._look_again()
                    if self._tab != tab:
                        return
                elif news := screen.show_room(sight, viewer):
                    await push_vars(RoomState, news)

    async def _look_again(self) -> None:
        async with self:
            if not self._tab:
                # This State expired, as the room has.
                self._stand_at(door_at(field="code", problem=admission.EXPIRED))
            await self._answer({"type": "wake"})


async def _next_board(code: str, player: str) -> Plain | None:
    """For a rematch that this player may start, where the room plays a deck."""
    room, _ = await keeper().change(code)
    person = room.find(player)
    if "deck" in room.board and room.table and person and room.may_deal(person):
        return await room_decks.rematch_board(room.board)
    return None
