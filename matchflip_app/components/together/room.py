"""Inside a room: the lobby with its invitation, and what a room adds to a table."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from ...bridge.qr_code import QrCode
from ...bridge.share import ShareButton
from ...bridge.together import TurnClock, enter_screen
from ...rules.together.room import TURN_MS
from ...rules.together.table import MOST_SEATS
from ..controls import action_button, button
from ..layout import heading, panel, scrolling_layout
from ..notices import host_notice
from .table import board_name, seats, table_screen


@dataclass(frozen=True)
class RoomActions:
    turn: Any
    deal: Any
    toggle_clock: Any
    sit: Any
    come_back: Any
    leave: Any


def lobby(view: Any, actions: RoomActions) -> rx.Component:
    free_seat = rx.el.li(
        "Free seat",
        class_name="grid h-11 place-items-center rounded-tile border border-dashed border-white/25 "
        "text-sm text-soft",
    )
    free_seats = (rx.cond(view.seats.length() <= taken, free_seat) for taken in range(MOST_SEATS))
    wait = rx.cond(view.hosting, "Waiting for another player…", "Waiting for the host to start…")
    return scrolling_layout(
        heading("Your room", rx.fragment(board_name(view.look), _audience(view)), tab_index=-1),
        rx.cond(view.look.remark, rx.el.p(view.look.remark, class_name="px-1 text-sm text-gold")),
        rx.el.div(
            _invitation(view.door),
            rx.el.div(
                seats(view, *free_seats, scored=False),
                rx.el.label(
                    f"{TURN_MS // 1000} seconds a turn",
                    _clock_switch(view, actions),
                    class_name="flex min-h-11 items-center justify-between px-1",
                ),
                rx.el.div(
                    button("Leave", on_click=actions.leave),
                    rx.cond(
                        view.may_deal,
                        action_button("Start", on_click=actions.deal, class_name="flex-1"),
                        _waiting(wait),
                    ),
                    class_name="flex items-center gap-2",
                ),
                class_name="glass grid content-between gap-2 rounded-panel p-3",
            ),
            class_name="grid gap-4 *:min-w-0 short:grid-cols-2 wide:grid-cols-2",
        ),
        host_notice(),
        on_mount=enter_screen(),
    )


def room_table(view: Any, actions: RoomActions) -> rx.Component:
    ask_for_seat = action_button("Play next game", on_click=actions.sit, class_name="px-4")
    clock = rx.cond(
        view.time_left > 0,
        TurnClock.create(
            left=view.time_left,
            whole=TURN_MS,
            go=view.go,
            custom_attrs={"role": "timer"},
            aria_label="Seconds left",
            class_name="turn-clock",
        ),
        # Its place is kept while a move settles, so that the buttons stand still.
        rx.cond(view.timed & ~view.over, rx.el.span(class_name="turn-clock [--left:0]")),
    )
    switch = rx.el.label(
        "Clock", _clock_switch(view, actions), class_name="pill glass gap-1.5 pr-2 pl-3 text-sm"
    )
    return table_screen(
        view,
        subtitle=[
            rx.el.span(view.door.code, data_room_code="", class_name="font-bold tracking-wider"),
            _audience(view),
            " · ",
            board_name(view.look),
        ],
        controls=[
            clock,
            rx.match(
                view.role,
                ("idle", action_button("I’m back", on_click=actions.come_back, class_name="px-4")),
                ("watcher", button("Play next", on_click=actions.sit, class_name="px-4")),
                ("next", rx.el.p("In line to play", class_name="self-center text-sm text-soft")),
                rx.cond(view.hosting & ~view.over, switch),
            ),
        ],
        turn=actions.turn,
        rematch=actions.deal,
        may_rematch=view.may_deal,
        leave=actions.leave,
        instead=rx.match(
            view.role,
            ("watcher", ask_for_seat),
            ("next", _waiting("You get the next free seat.")),
            _waiting("A rematch needs two players."),
        ),
    )


def _invitation(door: Any) -> rx.Component:
    return panel(
        QrCode.create(
            rx.el.span(class_name="row-span-2"),
            text=door.link,
            aria_label="QR code of the room’s link",
            class_name="row-span-2 size-28 rounded-lg bg-white fill-black wide:size-40",
        ),
        rx.el.p(
            rx.el.span("Code", class_name="caption mb-0"),
            rx.el.span(
                door.code,
                data_room_code="",
                class_name="text-2xl font-extrabold tracking-wider wide:text-[1.75rem]",
            ),
        ),
        ShareButton.create("Share link", text="", link=door.link, class_name="pill glass px-3"),
        rx.el.p(door.link, class_name="col-span-2 truncate text-sm text-soft select-all"),
        class_name="grid grid-cols-[auto_minmax(0,1fr)] content-center items-center gap-x-3 "
        "gap-y-2 text-center",
    )


def _clock_switch(view: Any, actions: RoomActions) -> rx.Component:
    return rx.el.input(
        type="checkbox",
        role="switch",
        checked=view.timed,
        disabled=~view.hosting,
        on_change=actions.toggle_clock,
        class_name="switch disabled:cursor-default disabled:opacity-50",
    )


def _audience(view: Any) -> rx.Component:
    watchers = view.watchers
    return rx.cond(
        watchers.length() > 0,
        rx.el.span(f" · {watchers.length()} watching", title=watchers.join(", ")),
    )


def _waiting(text: Any) -> rx.Component:
    return rx.el.p(text, role="status", class_name="flex-1 text-center text-sm text-soft")
