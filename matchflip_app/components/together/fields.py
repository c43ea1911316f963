"""The fields that a room's form and a device's have in common."""

import reflex as rx

from ...bridge.forms import focus_field
from ...bridge.messages import say, show
from ...bridge.views import Content
from ...rules.messages import message
from ..theme_picker import difficulty_choice, theme_field


def problem_line(problem: rx.Var, field: str) -> rx.Component:
    """What is wrong with a field, which takes the focus so that it can be put right."""
    return rx.el.p(
        rx.cond(
            problem,
            rx.el.span(show(problem), on_mount=focus_field(field), class_name="block pt-1.5"),
        ),
        custom_attrs={"id": f"{field}-problem"},
        role="alert",
        class_name="text-sm text-bad",
    )


def board_fields(problem: rx.Var) -> rx.Component:
    """With no theme the board is the classic one, which has no difficulty to choose."""
    return rx.el.div(
        theme_field(problem, placeholder=message("together.no_theme")),
        rx.el.div(difficulty_choice(), class_name="group-has-placeholder-shown:hidden"),
        class_name="board-fields group grid gap-3 *:min-w-0",
    )


def making(arrived: rx.Var[int], *buttons: rx.Component) -> rx.Component:
    """The wait for a model's board."""
    return rx.el.div(
        rx.el.p(
            rx.cond(
                arrived != 0, say("together.making_pairs", count=arrived), say("together.making")
            ),
            role="status",
            class_name="grow text-soft motion-safe:animate-pulse",
        ),
        *buttons,
        class_name="flex flex-wrap items-center gap-x-2",
    )


def section_title(text: Content) -> rx.Component:
    """Only read out where the screen has no room for it."""
    return rx.el.h2(text, class_name="sr-only text-lg/[1.5rem] font-bold wide:not-sr-only")
