"""Who plays on this device, and on which board."""

import reflex as rx

from ...bridge.messages import phrase, say, worded
from ...bridge.together import enter_screen
from ...bridge.views import Trigger, View
from ...rules.games.one_device import PERSON, DeviceView, SeatChoice
from ...rules.messages import message
from ...rules.together.computer import FORGETS
from ...rules.together.table import MOST_SEATS
from ..controls import action_button
from ..layout import heading, panel, scrolling_layout
from ..notices import host_notice
from .fields import board_fields, problem_line, section_title, with_deck

KINDS = {
    "": message("device.nobody"),
    PERSON: message("device.person"),
    **{
        level: message("device.computer", level=message(f"seat.level.{level}")) for level in FORGETS
    },
}


def device_form(view: View[DeviceView], start: Trigger, waiting: rx.Component) -> rx.Component:
    """`waiting` takes the place of the buttons while a model makes the board."""
    players = rx.el.div(
        section_title(say("table.players")),
        *(_seat(row + 1, view.choices[row]) for row in range(MOST_SEATS)),
        problem_line(view.seat_problem, "seat1"),
        class_name="grid content-start gap-2 *:min-w-0",
    )
    buttons = rx.el.div(
        rx.el.a(say("device.back"), href=with_deck("/rooms"), class_name="pill glass"),
        action_button(say("table.start"), type="submit", class_name="flex-1"),
        class_name="flex flex-wrap gap-2",
    )
    return scrolling_layout(
        heading(say("device.title"), say("device.subtitle"), tab_index=-1),
        panel(
            rx.el.form(
                players,
                rx.el.div(
                    board_fields(view.theme_problem),
                    rx.cond(view.order, waiting, buttons),
                    class_name="grid content-between gap-4 *:min-w-0",
                ),
                on_submit=start,
                class_name="grid gap-x-6 gap-y-2 *:min-w-0 short:grid-cols-2 wide:grid-cols-2",
            )
        ),
        host_notice(),
        on_mount=enter_screen(),
    )


def _seat(number: int, choice: View[SeatChoice]) -> rx.Component:
    # A field takes its default only when it is made, which a new key has it be.
    return rx.el.div(
        rx.el.select(
            *(rx.el.option(label=worded(label), value=kind) for kind, label in KINDS.items()),
            name=f"seat{number}",
            default_value=choice.kind,
            key=choice.kind,
            aria_label=phrase("device.seat", number=number),
            class_name="field seat-choice",
        ),
        rx.el.input(
            name=f"name{number}",
            default_value=choice.name,
            key=choice.name,
            placeholder=phrase("seat.player", number=number),
            aria_label=phrase("device.name", number=number),
            auto_complete="off",
            dir="auto",
            class_name="field hidden min-w-0 flex-[1_1_6rem] px-3 "
            "group-has-[[value=person]:checked]:block",
        ),
        class_name="group flex flex-wrap gap-x-2 gap-y-1",
    )
