"""What the daily board adds to a solo round: what is at stake, the result, and the wait."""

from typing import Any

import reflex as rx

from ..bridge.daily import Countdown
from ..bridge.messages import say, show
from ..bridge.page import close_dialog, player_settings
from ..bridge.share import ShareButton
from ..bridge.views import Content, Trigger, View
from ..rules.games.daily import DailyView
from ..rules.messages import message
from .controls import action_button, button, button_row, icon, tool_row
from .dialog import dialog
from .layout import heading, panel, scrolling_layout


def is_practice(view: View[DailyView]) -> rx.Var[bool]:
    """Relaxed makes it so with the first tap, and the player is told before that."""
    return ~view.ranked | (player_settings().relaxed & (view.first == "ready"))


def daily_heading(view: View[DailyView]) -> rx.Component:
    relaxed = player_settings().relaxed
    practice = rx.cond(
        relaxed & (view.first == "ready"), message("daily.relaxed"), message("daily.practice")
    )
    ranked = rx.cond(relaxed & ~view.free, message("daily.not_relaxed"), message("daily.ranked"))
    kind = rx.cond(is_practice(view), practice, ranked)
    return rx.el.div(
        heading(
            rx.cond(view.date, show(view.look.name), say("daily.title")),
            rx.cond(view.date, say("daily.dated", day=view.day, kind=kind), say("daily.subtitle")),
            data_board_name="",
            data_source="built-in",
        ),
        # A board's name is longer than a page's.
        class_name="[&_h1]:text-2xl/[2.25rem] short:[&_h1]:text-xl/[2.25rem] "
        "wide:[&_h1]:text-3xl/[2.5rem]",
    )


def needs_server(why: Content) -> rx.Component:
    return scrolling_layout(
        heading(say("daily.title"), say("daily.subtitle")),
        panel(
            rx.el.p("📅", aria_hidden="true", class_name="text-6xl"),
            rx.el.p(why, role="status", class_name="text-soft"),
            rx.el.a(say("daily.play_classic"), href="/", class_name="pill pill-action"),
            class_name="flex flex-col items-center gap-panel py-10 text-center short:py-4",
        ),
    )


def give_up_dialog(view: View[DailyView], give_up: Trigger, play_on: Trigger) -> rx.Component:
    is_pause = view.asking == "pause"
    return rx.cond(
        view.asking,
        dialog(
            rx.cond(is_pause, say("daily.ask_pause"), say("daily.ask_restart")),
            rx.cond(is_pause, say("daily.pause_costs"), say("daily.restart_costs")),
            button_row(
                action_button(say("solo.play_on"), data_dismiss="", data_autofocus=""),
                button(
                    rx.cond(is_pause, say("daily.pause_anyway"), say("daily.give_up")),
                    on_click=give_up,
                ),
            ),
            on_close=play_on,
        ),
    )


def ranked_result_dialog(view: View[DailyView], posting: rx.Component) -> rx.Component:
    """The day's ranked win, to post or share at any time after it."""
    return dialog(
        say("daily.result_title"),
        say("daily.result", points=message("count.points", count=view.first_score)),
        posting,
        tool_row(share_button(view, data_autofocus=""), calendar_link("tool")),
        on_close=close_dialog(),
    )


def day_summary(view: View[DailyView], streak: rx.Component) -> rx.Component:
    """Whether the round counted, and when the next one that does will come."""
    countdown = rx.el.span(
        Countdown.create(left=view.next_board),
        data_next_board="",
        class_name="font-semibold text-ink tabular-nums",
    )
    wait = rx.cond(
        view.next_board > 0,
        rx.cond(
            view.first == "ready", say("daily.still_ranked"), say("daily.next", time=countdown)
        ),
        say("daily.new_board"),
    )
    return rx.el.div(
        streak,
        rx.el.p(
            rx.cond(view.ranked, wait, say("daily.was_practice", then=wait)),
            class_name="text-small text-soft",
        ),
        class_name="grid gap-hair",
    )


def share_button(view: View[DailyView], **props: Any) -> rx.Component:
    share = ShareButton.create(
        icon("share"),
        say("daily.share"),
        text=view.share,
        address=view.address,
        class_name="tool",
        **props,
    )
    return rx.cond(view.share, share)


def calendar_link(class_name: str) -> rx.Component:
    return rx.el.a(
        icon("calendar"),
        rx.el.span(say("calendar.name")),
        href="/daily/calendar",
        class_name=f"calendar-link {class_name}",
    )
