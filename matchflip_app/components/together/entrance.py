"""The first screen: join a room, create one, or play on this device."""

from typing import Any

import reflex as rx

from ..controls import action_button, button
from ..layout import heading, panel, scrolling_layout
from .fields import board_fields, making, problem_line, section_title

DEVICE_ADDRESS = "/rooms?on=device"


def entrance(*panels: Any, invited: Any = False) -> rx.Component:
    subtitle = rx.cond(
        invited, "You are invited! Choose a nickname.", "Two to four players, one board."
    )
    return scrolling_layout(
        heading("Together", subtitle),
        *panels,
        rx.el.a(
            rx.el.span("👥", aria_hidden="true", class_name="text-2xl"),
            rx.el.span(
                rx.el.span("Play on one device", class_name="block text-lg/[1.5rem] font-bold"),
                rx.el.span("With friends, or the computer", class_name="text-sm text-soft"),
                class_name="grow",
            ),
            rx.el.span("›", aria_hidden="true", class_name="text-3xl text-soft"),
            href=DEVICE_ADDRESS,
            class_name="glass flex items-center gap-3 rounded-panel px-4 py-3 transition "
            "hover:brightness-125 wide:px-6",
        ),
    )


def no_server(reason: str) -> rx.Component:
    return panel(
        rx.el.h2("Rooms need a server", class_name="text-lg/[1.5rem] font-bold"),
        rx.el.p(reason, class_name="text-sm text-soft"),
    )


def room_forms(door: Any, nickname: Any, join: Any, create: Any, cancel: Any) -> rx.Component:
    """The nickname is in the first form, and counts for both."""
    is_invited = door.phase == "invited"

    def problem(field: str) -> Any:
        return rx.cond(door.field == field, door.problem, "")

    def field(label: str, name: str, *beside: rx.Component, **props: Any) -> rx.Component:
        return rx.el.div(
            rx.el.label(label, html_for=name, class_name="caption"),
            rx.el.div(
                rx.el.input(
                    name=name,
                    custom_attrs={"id": name},
                    aria_invalid=door.field == name,
                    aria_describedby=f"{name}-problem",
                    spell_check=False,
                    **props,
                ),
                *beside,
                class_name="flex gap-2",
            ),
            problem_line(problem(name), name),
        )

    naming = field(
        "Nickname",
        "nickname",
        default_value=nickname,
        auto_complete="nickname",
        dir="auto",
        class_name="field",
    )
    code = field(
        "Room code",
        "code",
        rx.cond(is_invited, action_button("Join", type="submit"), button("Join", type="submit")),
        default_value=door.code,
        auto_complete="off",
        auto_capitalize="characters",
        class_name="field min-w-0 font-bold tracking-[0.2em] uppercase",
    )
    joining = rx.el.form(
        rx.el.div(naming, class_name="wide:col-span-2 wide:pb-2"),
        rx.el.div(section_title("Join a room"), code, class_name="grid content-start gap-3"),
        on_submit=join,
        class_name="grid content-start gap-3 wide:contents",
    )
    creating = rx.el.form(
        rx.el.h2("Or host one", class_name="or-title"),
        board_fields(problem("theme")),
        rx.cond(
            door.phase == "making",
            making(door.arrived, button("Cancel", on_click=cancel)),
            rx.cond(
                is_invited,
                button("Create room", type="submit"),
                action_button("Create room", type="submit"),
            ),
        ),
        on_submit=create,
        class_name="grid content-start gap-3",
    )
    return panel(
        joining,
        creating,
        class_name="grid gap-x-6 gap-y-3 *:min-w-0 short:grid-cols-2 wide:grid-cols-2",
    )
