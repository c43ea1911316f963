"""The first screen: join a room, create one, or play on this device."""

from typing import Any

import reflex as rx

from ...bridge.game import are_sockets_blocked
from ...bridge.messages import say
from ...bridge.together import deck_choice
from ...bridge.views import Content, Trigger, View
from ...rules.together.door import Door
from ..banner import banner
from ..controls import action_button, button, icon
from ..layout import heading, panel, scrolling_layout
from ..notices import unless_blocked
from .fields import board_fields, door_input, problem_line, section_title, with_deck

DEVICE_ADDRESS = "/rooms?on=device"


def entrance(*panels: rx.Component, invited: bool | rx.Var[bool] = False) -> rx.Component:
    subtitle = rx.cond(invited, say("together.invited"), say("together.subtitle"))
    remark = rx.cond(deck_choice().chosen, say("device.link_with_deck"), say("device.link_remark"))
    return scrolling_layout(
        heading(say("together.label"), subtitle),
        banner("🦊 🏆 🐼", say("together.how"), hue=165),
        *panels,
        rx.el.a(
            rx.el.span(icon("robot", "size-6"), class_name="badge"),
            rx.el.span(
                rx.el.span(say("device.link"), class_name="block text-lg/[1.5rem] font-bold"),
                rx.el.span(remark, class_name="text-sm text-soft"),
                class_name="min-w-0 grow",
            ),
            icon("onward", "text-soft"),
            href=with_deck(DEVICE_ADDRESS),
            class_name="glass flex items-center gap-loose rounded-panel px-4 py-3 transition "
            "hover:brightness-125 wide:px-6",
        ),
        data_centred="",
    )


def no_server(reason: Content) -> rx.Component:
    title = rx.cond(are_sockets_blocked(), say("door.needs_socket"), say("door.needs_server"))
    return panel(
        rx.el.h2(title, class_name="text-lg/[1.5rem] font-bold"),
        rx.el.p(unless_blocked(rx.fragment(reason)), class_name="text-sm text-soft"),
    )


def door_forms(
    door: View[Door], nickname: str, join: Trigger, create: Trigger, waiting: rx.Component
) -> rx.Component:
    """The nickname is in the first form, and counts for both.

    `waiting` takes the place of "Create room" while a model makes the board.
    """
    is_invited = door.phase == "invited"

    def problem(field: str) -> rx.Var:
        return rx.cond(door.field == field, door.problem, "")

    def field(label: Content, name: str, *beside: rx.Component, **props: Any) -> rx.Component:
        return rx.el.div(
            rx.el.label(label, html_for=name, class_name="caption"),
            rx.el.div(
                door_input(name, door.field, **props),
                *beside,
                class_name="flex flex-wrap gap-snug",
            ),
            problem_line(problem(name), name),
        )

    def submit(label: Content, is_likely: rx.Var[bool]) -> rx.Component:
        return rx.cond(is_likely, action_button(label, type="submit"), button(label, type="submit"))

    naming = field(
        say("nickname.label"),
        "nickname",
        default_value=nickname,
        auto_complete="nickname",
        dir="auto",
        class_name="field",
    )
    code = field(
        say("door.code"),
        "code",
        submit(say("door.join"), is_invited),
        default_value=door.code,
        auto_complete="off",
        auto_capitalize="characters",
        dir="ltr",
        class_name="field min-w-0 flex-[1_1_5.5rem] font-bold tracking-[0.2em] uppercase",
    )
    joining = rx.el.form(
        rx.el.div(naming, class_name="wide:col-span-2 wide:pb-2"),
        rx.el.div(
            section_title(say("door.join_title")),
            code,
            rx.el.p(say("door.where_code"), class_name="hidden text-sm text-soft wide:block"),
            class_name="grid content-start gap-loose *:min-w-0",
        ),
        on_submit=join,
        class_name="grid content-start gap-loose *:min-w-0 wide:contents",
    )
    uploading = rx.el.p(
        say("together.uploading"),
        role="status",
        class_name="grid min-h-touch place-items-center text-soft motion-safe:animate-pulse",
    )
    upload_notice = rx.el.p(say("together.will_upload"), class_name="text-sm text-gold")
    creating = rx.el.form(
        rx.el.h2(say("door.create_title"), class_name="or-title"),
        board_fields(problem("theme"), problem("deck")),
        rx.cond(deck_choice().chosen, upload_notice),
        rx.cond(
            door.phase == "making",
            waiting,
            rx.cond(deck_choice().uploading, uploading, submit(say("door.create"), ~is_invited)),
        ),
        on_submit=create,
        class_name="grid content-start gap-loose *:min-w-0",
    )
    return panel(
        joining,
        creating,
        class_name="grid gap-x-section gap-y-loose *:min-w-0 short:grid-cols-2 wide:grid-cols-2",
    )
