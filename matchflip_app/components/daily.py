"""What the daily board adds to a solo round: what is at stake, the result, and the wait."""

from typing import Any

import reflex as rx

from ..bridge.daily import Countdown
from ..bridge.share import ShareButton
from .controls import action_button, button
from .dialog import dialog
from .layout import heading, panel, scrolling_layout

TITLE, SUBTITLE = "Daily board", "One board a day, the same for all."


def daily_heading(view: Any) -> rx.Component:
    kind = rx.cond(view.ranked, "Ranked round", "Practice")
    return rx.el.div(
        heading(
            rx.cond(view.name, view.name, TITLE),
            rx.cond(view.date, f"Daily {view.date} · {kind}", SUBTITLE),
            data_board_name="",
            data_source="built-in",
        ),
        # A board's name is longer than a page's.
        class_name="[&_h1]:text-2xl/9 short:[&_h1]:text-xl/9 wide:[&_h1]:text-3xl/10",
    )


def needs_server(why: str) -> rx.Component:
    return scrolling_layout(
        heading(TITLE, SUBTITLE),
        panel(
            rx.el.p("📅", aria_hidden="true", class_name="text-6xl"),
            rx.el.p(why, role="status", class_name="text-soft"),
            rx.el.a("Play the classic game", href="/", class_name="pill pill-action"),
            class_name="flex flex-col items-center gap-4 py-10 text-center short:py-4",
        ),
    )


def give_up_dialog(view: Any, give_up: Any, play_on: Any) -> rx.Component:
    return rx.cond(
        view.asking,
        dialog(
            "Give up?",
            "This is your one ranked round of this board. After a restart, it is only practice.",
            rx.el.div(
                action_button("Keep playing", data_dismiss="", data_autofocus=""),
                button("Give up", on_click=give_up),
                class_name="flex flex-wrap justify-center gap-2",
            ),
            custom_attrs={"onClose": play_on},
        ),
    )


def day_summary(view: Any, streak: rx.Component) -> rx.Component:
    """Whether the round counted, and when the next one that does will come."""
    countdown = rx.el.span(
        Countdown.create(left=view.next_board),
        data_next_board="",
        class_name="font-semibold text-ink tabular-nums",
    )
    wait = rx.el.p(
        rx.cond(view.ranked, "", "That was practice. "),
        rx.cond(
            view.next_board > 0, rx.fragment("Next board in ", countdown), "A new board is ready."
        ),
        class_name="text-sm text-soft",
    )
    return rx.el.div(streak, wait, class_name="flex flex-wrap justify-center gap-x-5 gap-y-1")


def share_button(view: Any) -> rx.Component:
    return rx.cond(
        view.share,
        ShareButton.create(
            "Share", text=view.share, address=view.address, class_name="pill glass min-w-24"
        ),
    )
