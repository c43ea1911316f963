"""Inside a room: the lobby with its invitation, and what a room adds to a table."""

from collections.abc import Callable
from dataclasses import dataclass

import reflex as rx

from ...bridge.messages import phrase, say, show
from ...bridge.page import OnDemand, close_dialog, open_dialog, player_settings
from ...bridge.qr_code import QrCode
from ...bridge.share import ShareButton
from ...bridge.together import TurnClock, enter_screen
from ...bridge.views import Content, Trigger, View
from ...rules.messages import message
from ...rules.together.door import Door, RoomPageView
from ...rules.together.room import TURN_MS
from ...rules.together.table import MOST_SEATS
from ...rules.together.table_view import PersonView
from ..controls import action_button, button, icon
from ..dialog import dialog
from ..layout import heading, panel, scrolling_layout
from ..notices import host_notice, notice, notices
from .seats import called, name_and_note, seat_list
from .table import TABLE_DIALOG, board_name, table_screen


@dataclass(frozen=True)
class RoomActions:
    """`remove` makes the trigger for a person's number."""

    turn: Trigger
    deal: Trigger
    toggle_clock: Trigger
    sit: Trigger
    come_back: Trigger
    leave: Trigger
    remove: Callable[[rx.Var[int]], Trigger] | None = None


def lobby(view: View[RoomPageView], actions: RoomActions) -> rx.Component:
    def remove_button(person: View[PersonView]) -> rx.Component:
        class_name = "-my-px -ms-2 -me-3 px-0 text-soft hover:text-bad"
        return _remove_button(person, actions, icon("close"), class_name)

    free_seat = rx.el.li(say("room.free_seat"), class_name="free-seat")
    free_seats = (rx.cond(view.seats.length() <= taken, free_seat) for taken in range(MOST_SEATS))
    start = action_button(say("table.start"), on_click=actions.deal, class_name="flex-1")
    wait = rx.cond(view.hosting, say("room.wait_for_player"), say("room.wait_for_host"))
    subtitle = rx.fragment(
        _with_audience(view, board_name(view.look, view.from_deck)), _not_relaxed()
    )
    return scrolling_layout(
        heading(say("room.title"), subtitle, tab_index=-1),
        rx.cond(
            view.remark, rx.el.p(show(view.remark), class_name="shaded px-1 text-sm text-gold")
        ),
        rx.el.div(
            _invitation(view.door),
            rx.el.div(
                seat_list(view, remove_button, *free_seats),
                rx.el.label(
                    say("room.clock_setting", count=TURN_MS // 1000),
                    _clock_switch(view, actions),
                    class_name="flex min-h-touch items-center justify-between gap-snug px-1",
                ),
                rx.el.div(
                    button(say("table.leave"), on_click=actions.leave),
                    rx.cond(view.watchers.length() > 0, _people_button()),
                    rx.cond(view.may_deal, start, _waiting(wait)),
                    class_name="flex flex-wrap items-center gap-snug",
                ),
                class_name="lobby-seats glass",
            ),
            class_name="columns items-stretch short:grid-cols-2",
        ),
        _people_dialog(view, actions),
        host_notice(),
        on_mount=enter_screen(),
        data_centred="",
    )


def room_table(view: View[RoomPageView], actions: RoomActions) -> rx.Component:
    code = rx.el.span(
        show(view.door.code),
        data_room_code="",
        translate="no",
        class_name="font-bold tracking-wider",
    )
    switch = rx.el.label(
        say("room.clock"),
        _clock_switch(view, actions),
        class_name="pill glass gap-close ps-2.5 pe-1.5 text-sm",
    )
    come_back = action_button(say("room.back"), on_click=actions.come_back, class_name="px-4")
    ask_for_seat = action_button(say("room.sit_next_game"), on_click=actions.sit, class_name="px-4")
    way_to_play = rx.match(
        view.role,
        ("idle", come_back),
        ("watcher", button(say("room.sit"), on_click=actions.sit, class_name="px-4")),
        ("next", rx.el.p(say("room.in_line"), class_name="self-center text-sm text-soft")),
        rx.fragment(),
    )
    no_rematch = rx.match(
        view.role,
        ("watcher", ask_for_seat),
        ("next", _waiting(say("room.next_seat"))),
        _waiting(say("room.too_few")),
    )
    remark = notice(show(view.remark), key=view.round, class_name="passing")
    return table_screen(
        view,
        _people_dialog(view, actions),
        # The lobby has said what there was to say of any other board.
        notices(rx.cond(view.from_deck & view.remark.bool(), remark)),
        subtitle=[
            say(
                "room.subtitle",
                room=_with_audience(view, code),
                board=board_name(view.look, view.from_deck),
            ),
            _not_relaxed(),
        ],
        controls=[
            _turn_clock(view),
            rx.cond(view.hosting & ~view.over, switch),
            _people_button(),
            rx.fragment(way_to_play),
        ],
        turn=actions.turn,
        rematch=actions.deal,
        may_rematch=view.may_deal,
        leave=actions.leave,
        instead=rx.fragment(no_rematch),
    )


def _invitation(door: View[Door]) -> rx.Component:
    code = rx.el.p(
        rx.el.span(say("room.code"), class_name="caption mb-0"),
        rx.el.span(
            show(door.code),
            data_room_code="",
            translate="no",
            class_name="text-2xl font-extrabold tracking-wider wide:text-5xl",
        ),
    )
    share = ShareButton.create(
        say("room.share"), text="", link=door.link, class_name="pill glass px-3"
    )
    return panel(
        QrCode.create(
            rx.el.span(),
            text=door.link,
            aria_label=phrase("room.qr_code"),
            class_name="size-28 shrink-0 rounded-lg bg-white fill-black wide:size-64",
        ),
        rx.el.div(code, share, class_name="grid flex-1 gap-snug"),
        rx.el.p(
            show(door.link),
            translate="no",
            custom_attrs={"dir": "ltr"},
            class_name="w-full text-xs break-all text-soft select-all wide:text-sm",
        ),
        class_name="@container flex flex-wrap content-center items-center justify-center "
        "gap-x-loose gap-y-snug text-center wide:flex-col wide:flex-nowrap",
    )


def _turn_clock(view: View[RoomPageView]) -> rx.Component:
    return rx.cond(
        view.time_left > 0,
        TurnClock.create(
            left=view.time_left,
            whole=TURN_MS,
            go=view.go,
            custom_attrs={"role": "timer"},
            aria_label=phrase("room.seconds_left"),
            class_name="turn-clock",
        ),
        # Its place is kept while a move settles, so that the buttons stand still.
        rx.cond(view.timed & ~view.over, rx.el.span(class_name="turn-clock [--left:0]")),
    )


def _clock_switch(view: View[RoomPageView], actions: RoomActions) -> rx.Component:
    return rx.el.input(
        type="checkbox",
        role="switch",
        checked=view.timed,
        disabled=~view.hosting,
        on_change=actions.toggle_clock,
        class_name="switch disabled:cursor-default disabled:opacity-50",
    )


def _people_button() -> rx.Component:
    return button(
        icon("people"),
        on_click=open_dialog(TABLE_DIALOG),
        aria_label=phrase("room.people"),
        title=phrase("room.people"),
        custom_attrs={"aria-haspopup": "dialog"},
        class_name="px-0",
    )


def _people_dialog(view: View[RoomPageView], actions: RoomActions) -> rx.Component:
    def row(person: View[PersonView]) -> rx.Component:
        return rx.el.li(
            name_and_note(person),
            _remove_button(person, actions, say("room.remove"), "glass px-4 text-sm"),
            data_person="",
            class_name="flex min-h-13 items-center gap-snug rounded-tile bg-well py-1 ps-3 pe-1 "
            "@max-large-text:flex-col @max-large-text:items-stretch",
        )

    people = dialog(
        # With the focus on the title, a stray Enter removes nobody.
        rx.el.span(say("room.people"), tab_index=-1, data_autofocus="", class_name="outline-none"),
        rx.cond(view.hosting, say("room.people_for_host"), say("room.people_for_guest")),
        rx.el.ul(
            rx.foreach(view.seats, row),
            rx.foreach(view.watchers, row),
            class_name="@container grid gap-tight *:min-w-0 short:grid-cols-2",
        ),
        rx.el.div(button(say("room.done"), data_dismiss="")),
        on_close=close_dialog(),
    )
    return OnDemand.create(people, name=TABLE_DIALOG)


def _remove_button(
    person: View[PersonView], actions: RoomActions, label: Content, class_name: str
) -> rx.Component:
    if actions.remove is None:
        return rx.fragment()
    return rx.cond(
        person.removable,
        rx.el.button(
            label,
            type="button",
            on_click=actions.remove(person.number),
            aria_label=phrase("room.remove"),
            title=phrase("room.remove_person", name=called(person)),
            class_name=f"pill shrink-0 {class_name}",
        ),
    )


def _with_audience(view: View[RoomPageView], words: rx.Component) -> rx.Component:
    count = view.watchers.length()
    audience = message("room.watching", count=count)
    return rx.cond(count > 0, say("room.with_audience", words=words, audience=audience), words)


def _not_relaxed() -> rx.Component:
    """The setting is one person's, and the others would have to wait for them."""
    return rx.cond(
        player_settings().relaxed, rx.el.span(say("room.not_relaxed"), class_name="block text-gold")
    )


def _waiting(text: Content) -> rx.Component:
    return rx.el.p(text, role="status", class_name="flex-[1_1_6rem] text-center text-sm text-soft")
