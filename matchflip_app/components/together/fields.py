"""The fields that a room's form and a device's have in common."""

from typing import Any

import reflex as rx

from ...bridge.together import focus_field
from ..theme_picker import difficulty_choice, theme_field


def problem_line(problem: Any, field: str) -> rx.Component:
    """What is wrong with a field, which takes the focus so that it can be put right."""
    return rx.el.p(
        rx.cond(
            problem,
            rx.el.span(problem, on_mount=focus_field(field), class_name="block pt-1.5"),
        ),
        custom_attrs={"id": f"{field}-problem"},
        role="alert",
        class_name="text-sm text-bad",
    )


def board_fields(problem: Any) -> rx.Component:
    """With no theme the board is the classic one, which has no difficulty to choose."""
    return rx.el.div(
        theme_field(problem, placeholder="None: classic board"),
        rx.el.div(difficulty_choice(), class_name="group-has-placeholder-shown:hidden"),
        class_name="board-fields group grid gap-3",
    )


def making(arrived: Any, *buttons: rx.Component) -> rx.Component:
    """The wait for a model's board."""
    return rx.el.div(
        rx.el.p(
            "Making the board…",
            rx.cond(arrived > 0, rx.cond(arrived == 1, " 1 pair", f" {arrived} pairs"), ""),
            role="status",
            class_name="flex-1 whitespace-nowrap text-soft motion-safe:animate-pulse",
        ),
        *buttons,
        class_name="flex flex-wrap items-center gap-2",
    )


def section_title(text: str) -> rx.Component:
    """Only read out where the screen has no room for it."""
    return rx.el.h2(text, class_name="sr-only text-lg/[1.5rem] font-bold wide:not-sr-only")
