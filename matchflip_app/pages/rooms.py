"""`/rooms`: a room on the server, or with `?on=device`, a game round this device."""

from typing import Any

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.game import act, game_host, game_view, host_status, is_connected
from ..bridge.pairs import pairs_actions, pairs_host
from ..bridge.together import CodeInAddress, page_fields, query
from ..components.controls import button
from ..components.notices import host_notice, notice, notices
from ..components.together.device_form import device_form
from ..components.together.entrance import entrance, no_server, room_forms
from ..components.together.fields import making
from ..components.together.room import RoomActions, lobby, room_table
from ..components.together.table import board_name, table_screen
from ..rules.games import one_device
from ..rules.together.room_view import blank_view
from ..states.player import PlayerState
from ..states.room_door import door
from ..states.rooms import ROUTE, RoomPageView, RoomState
from ..states.table_boards import DeviceBoardState
from .page import Page


def rooms_page() -> rx.Component:
    static = entrance(no_server("This copy of Match Flip runs in your browser alone."))
    return rx.cond(query()["on"] == "device", _on_device(), _in_room() if has_server() else static)


def _in_room() -> rx.Component:
    view = game_view(RoomPageView)
    phase = view.door.phase
    actions = RoomActions(
        turn=pairs_actions().turn,
        deal=act("deal"),
        toggle_clock=act("clock", on=~view.timed),
        sit=act("sit"),
        come_back=act("back"),
        leave=act("leave"),
    )
    forms = room_forms(
        view.door,
        PlayerState.nickname,
        join=act("join", form=page_fields()),
        create=act("create", form=page_fields()),
        cancel=act("close"),
    )
    offline = no_server("It cannot be reached just now. This page keeps trying.")
    is_unreachable = host_status() == "unreachable"
    outside = entrance(
        rx.cond(is_unreachable, offline, host_notice()),
        # Hidden and not removed, so that what was typed outlasts a dropped connection.
        rx.el.div(forms, hidden=is_unreachable),
        invited=phase == "invited",
    )
    has_code = (phase == "inside") | (phase == "invited")
    return pairs_host(
        rx.cond(
            phase == "inside",
            rx.cond(view.round > 0, room_table(view, actions), lobby(view, actions)),
            outside,
        ),
        rx.cond(
            host_status() == "live",
            CodeInAddress.create(code=rx.cond(has_code, view.door.code, "")),
        ),
        rx.fragment(on_unmount=RoomState.act({"type": "close"}).temporal),  # pyright: ignore
        rules=None,
        state=RoomState,
        blank={**blank_view(), "door": door()},
        dealing=("create", "join"),
    )


def _on_device() -> rx.Component:
    view = game_view(one_device.DeviceView)
    can_ask = is_connected() & DeviceBoardState.has_model if has_server() else False
    table = table_screen(
        view,
        notices(rx.cond(view.look.remark, notice(view.look.remark, class_name="passing"))),
        subtitle=[board_name(view.look)],
        controls=[],
        turn=pairs_actions().turn,
        rematch=act("deal"),
        may_rematch=rx.Var.create(True),
        leave=act("leave"),
    )
    form = device_form(
        view,
        start=act("start", form=page_fields(), ask=can_ask),
        waiting=_ordering(view) if has_server() else rx.fragment(),
    )
    return game_host(
        rx.cond(view.round > 0, table, form),
        rules="together.one_device",
        state=None,
        blank=one_device.step(None, None, 0, "")["view"],
        dealing=("start",),
    )


def _ordering(view: Any) -> rx.Component:
    """Asks the server for the view's `order` while it is on the page, and starts the game."""
    order, made = view.order, DeviceBoardState.board
    start = act("start", form=order, made=made, remark=DeviceBoardState.remark)
    asking = rx.fragment(
        rx.cond(made, rx.fragment(on_mount=start)),
        on_mount=DeviceBoardState.order(order).temporal,  # pyright: ignore
        on_unmount=DeviceBoardState.order(None).temporal,  # pyright: ignore
    )
    return making(
        DeviceBoardState.arrived,
        rx.cond(
            is_connected(),
            asking,
            button("Use a built-in board", on_click=act("start", form=order)),
        ),
        button("Cancel", on_click=act("leave")),
    )


PAGE = Page(
    route=ROUTE,
    label="Together",
    title="Together · Match Flip",
    description="Play pairs with friends: in a room, round one device, or against the computer.",
    render=rooms_page,
)
