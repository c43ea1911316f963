"""Who plays on this device, and on which board."""

from typing import Any

import reflex as rx

from ...bridge.together import enter_screen
from ...rules.games.one_device import PERSON
from ...rules.together.computer import FORGETS
from ..controls import action_button
from ..layout import heading, panel, scrolling_layout
from ..notices import host_notice
from .fields import board_fields, problem_line, section_title

CHOICES = {"": "Nobody", PERSON: "Person"} | {level: f"Computer, {level}" for level in FORGETS}
USUAL_SEATS = (PERSON, "medium", "", "")


def device_form(view: Any, start: Any, waiting: rx.Component) -> rx.Component:
    """`waiting` takes the place of the buttons while a model makes the board."""
    players = rx.el.div(
        section_title("Players"),
        *(_seat(number, kind) for number, kind in enumerate(USUAL_SEATS, 1)),
        problem_line(view.seat_problem, "seat1"),
        class_name="grid content-start gap-2",
    )
    buttons = rx.el.div(
        rx.el.a("Back", href="/rooms", class_name="pill glass"),
        action_button("Start", type="submit", class_name="flex-1"),
        class_name="flex gap-2",
    )
    return scrolling_layout(
        heading("One device", "Take turns. A match keeps the turn.", tab_index=-1),
        panel(
            rx.el.form(
                players,
                rx.el.div(
                    board_fields(view.theme_problem),
                    rx.cond(view.order, waiting, buttons),
                    class_name="grid content-between gap-4",
                ),
                on_submit=start,
                class_name="grid gap-x-6 gap-y-2 *:min-w-0 short:grid-cols-2 wide:grid-cols-2",
            )
        ),
        host_notice(),
        on_mount=enter_screen(),
    )


def _seat(number: int, kind: str) -> rx.Component:
    return rx.el.div(
        rx.el.select(
            *(rx.el.option(label, value=value) for value, label in CHOICES.items()),
            name=f"seat{number}",
            default_value=kind,
            aria_label=f"Seat {number}",
            class_name="field seat-choice",
        ),
        rx.el.input(
            name=f"name{number}",
            placeholder=f"Player {number}",
            aria_label=f"Name of player {number}",
            auto_complete="off",
            dir="auto",
            class_name="field hidden min-w-0 flex-1 px-3 group-has-[[value=person]:checked]:block",
        ),
        class_name="group flex gap-2",
    )
