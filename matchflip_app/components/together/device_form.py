"""Who plays on this device, and on which board."""

import reflex as rx

from ...bridge.forms import page_fields
from ...bridge.game import act
from ...bridge.messages import phrase, say
from ...bridge.together import enter_screen
from ...bridge.views import Trigger, View
from ...rules.games.one_device import PERSON, DeviceView, SeatChoice
from ...rules.together.computer import FORGETS
from ...rules.together.table import FEWEST_SEATS, MOST_SEATS
from ..controls import action_button, icon
from ..layout import heading, panel, scrolling_layout
from ..notices import host_notice
from .fields import board_fields, problem_line, section_title, with_deck

USUAL_LEVEL = "medium"


def device_form(view: View[DeviceView], start: Trigger, waiting: rx.Component) -> rx.Component:
    """`waiting` takes the place of the buttons while a model makes the board."""
    players = rx.el.div(
        section_title(say("table.players")),
        rx.el.ul(
            *(rx.cond(view.choices[row].kind, _seat(view, row)) for row in range(MOST_SEATS)),
            class_name="grid gap-tight *:min-w-0",
        ),
        rx.cond(view.choices[MOST_SEATS - 1].kind == "", _newcomers()),
        problem_line(view.seat_problem, "name1"),
        class_name="grid content-start gap-snug *:min-w-0",
    )
    buttons = rx.el.div(
        rx.el.a(say("device.back"), href=with_deck("/rooms"), class_name="pill glass"),
        action_button(say("table.start"), type="submit", class_name="flex-1"),
        class_name="flex flex-wrap gap-snug",
    )
    return scrolling_layout(
        heading(say("device.title"), say("device.subtitle"), tab_index=-1),
        panel(
            rx.el.form(
                players,
                rx.el.div(
                    board_fields(view.theme_problem),
                    rx.cond(view.order, waiting, buttons),
                    class_name="grid content-between gap-panel *:min-w-0",
                ),
                on_submit=start,
                class_name="grid gap-x-section gap-y-snug *:min-w-0 short:grid-cols-2 "
                "wide:grid-cols-2",
            )
        ),
        host_notice(),
        on_mount=enter_screen(),
        data_centred="",
    )


def _reseat(row: int, kind: str | rx.Var[str]) -> Trigger:
    return act("seat", form=page_fields(), row=row, sitter=kind)


def _newcomers() -> rx.Component:
    """They ask for the last seat, and move up to the first that is free."""

    def adding(label: rx.Component, kind: str) -> rx.Component:
        return rx.el.button(
            icon("plus"),
            label,
            type="button",
            on_click=_reseat(MOST_SEATS - 1, kind),
            class_name="free-seat",
        )

    return rx.el.div(
        adding(say("device.add_person"), PERSON),
        adding(say("device.add_computer"), USUAL_LEVEL),
        class_name="flex flex-wrap gap-tight *:flex-1",
    )


def _seat(view: View[DeviceView], row: int) -> rx.Component:
    choice: View[SeatChoice] = view.choices[row]
    number, is_person = row + 1, choice.kind == PERSON
    changing = rx.cond(
        is_person,
        phrase("device.to_computer", number=number),
        phrase("device.to_person", number=number),
    )
    sitter = rx.el.button(
        rx.cond(is_person, icon("person"), icon("robot")),
        icon("swap", "size-3.5"),
        type="button",
        on_click=_reseat(row, rx.cond(is_person, USUAL_LEVEL, PERSON)),
        aria_label=changing,
        title=changing,
        class_name="sitter",
    )
    # A field takes its default only when it is made, which a new key has it be.
    name = rx.el.input(
        name=f"name{number}",
        default_value=choice.name,
        key=view.choices.to_string(),
        placeholder=phrase("seat.player", number=number),
        aria_label=phrase("device.name", number=number),
        auto_complete="off",
        dir="auto",
        class_name="field min-w-0 flex-[1_1_6rem] px-3",
    )
    levels = rx.el.div(
        *(_level(row, level, choice.kind == level) for level in FORGETS),
        role="group",
        aria_label=phrase("seat.computer_number", number=number),
        class_name="flex flex-[1_1_9rem] flex-wrap gap-close",
    )
    remove = rx.el.button(
        icon("close"),
        type="button",
        on_click=_reseat(row, ""),
        aria_label=phrase("device.remove", number=number),
        class_name="pill -mx-1.5 px-0 text-soft hover:text-bad",
    )
    return rx.el.li(
        rx.el.input(type="hidden", name=f"seat{number}", value=choice.kind),
        sitter,
        rx.cond(is_person, name, levels),
        rx.cond(view.choices[FEWEST_SEATS].kind, remove),
        aria_label=phrase("device.seat", number=number),
        data_sitter=choice.kind,
        class_name="seat-row",
    )


def _level(row: int, level: str, is_chosen: rx.Var[bool]) -> rx.Component:
    return rx.el.button(
        say(f"seat.level.{level}"),
        type="button",
        on_click=_reseat(row, level),
        custom_attrs={"aria-pressed": is_chosen},
        class_name="pill pill-choice flex-auto px-1.5 text-sm",
    )
