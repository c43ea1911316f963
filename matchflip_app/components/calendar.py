"""The daily's calendar: one's results by day, and a day's board and ranking."""

from typing import Any

import reflex as rx

from ..bridge.game import is_connected
from ..bridge.messages import phrase, say, show
from ..bridge.requests import RequestForm, Send
from ..bridge.views import View
from ..rules.daily_month import CalendarView, Day, Month
from ..rules.messages import message
from ..rules.progress_view import Daily
from .controls import button, icon
from .layout import panel
from .leaderboard import plain_line, standings

__all__ = ["calendar", "chosen_board"]

CHOOSE = "choose day"
# Day 4 was a Monday.
WEEK = range(4, 11)

Results = rx.vars.ObjectVar[dict[str, Daily]]


def calendar(view: View[CalendarView], results: Results, choose: Send) -> rx.Component:
    """`choose` is sent the `day` that was pressed."""
    month = view.month

    def turn_to(day: rx.Var[int], picture: str, label: rx.Var[str]) -> rx.Component:
        return button(
            icon(picture),
            type="submit",
            name="day",
            value=day,
            aria_label=label,
            custom_attrs={"aria-disabled": day == 0},
            class_name="px-0 aria-disabled:opacity-35",
        )

    form = RequestForm.create(
        rx.el.div(
            turn_to(month.earlier, "back", phrase("calendar.earlier")),
            rx.el.h2(say("calendar.month", day=month.day), class_name="section-title"),
            turn_to(month.later, "onward", phrase("calendar.later")),
            class_name="flex items-center justify-between gap-snug px-2 text-center",
        ),
        rx.el.div(
            *(rx.el.span(say("calendar.weekday", day=day), aria_hidden="true") for day in WEEK),
            rx.foreach(rx.Var.range(month.lead), lambda _: rx.el.span()),
            rx.foreach(month.days, lambda day: _day(day, month, results)),
            class_name="month",
        ),
        name=CHOOSE,
        ready=is_connected(),
        heard=view.heard,
        on_send=choose,
    )
    return rx.el.section(form, data_calendar=month.day, class_name="calendar glass")


def _day(day: View[Day], month: View[Month], results: Results) -> rx.Component:
    result: Any = results[day.day.to_string()]
    points = message("count.points", count=result.score)
    name = rx.cond(
        result, say("calendar.day_won", day=day.day, points=points), say("scores.date", day=day.day)
    )
    return rx.el.button(
        rx.el.span(name, class_name="sr-only"),
        rx.el.span(show(day.date), aria_hidden="true"),
        rx.cond(result, rx.el.small(show(result.score), aria_hidden="true")),
        type="submit",
        name="day",
        value=day.day,
        disabled=~day.open,
        custom_attrs={
            "aria-pressed": day.day == month.day,
            "aria-current": rx.cond(day.day == month.today, "date", "false"),
        },
        data_day=day.day,
        data_won=result.bool(),
        class_name="day relative",
    )


def chosen_board(view: View[CalendarView], results: Results) -> rx.Component:
    month = view.month
    result: Any = results[month.day.to_string()]
    own = rx.cond(
        result,
        say(
            "calendar.result",
            points=message("count.points", count=result.score),
            moves=message("count.moves", count=result.moves),
            time=message("count.seconds", count=result.seconds),
        ),
        say("calendar.no_result"),
    )
    way_in = rx.cond(
        month.day == month.today,
        rx.el.a(say("calendar.play"), href="/daily", class_name="pill pill-action"),
        rx.el.a(
            say("calendar.practise"), href=f"/themes#{month.code}", class_name="pill pill-action"
        ),
    )
    colours = {"--color-back-from": month.colours[0], "--color-back-to": month.colours[1]}
    ranking = rx.cond(
        (view["entries"].length() > 0) | view.loading,
        standings(view["entries"], view.players, rx.Var.create(True), view.loading),
        plain_line(rx.cond(view.problem, show(view.problem), say("calendar.no_ranking"))),
    )
    return panel(
        rx.el.p(
            rx.foreach(month.sample, show),
            aria_hidden="true",
            custom_attrs={"style": rx.Var.create(colours)},
            class_name="pack-stars rounded-tile text-center",
        ),
        rx.el.div(
            rx.el.p(say("scores.date", day=month.day), class_name="caption mb-0"),
            rx.el.h2(show(month["name"]), class_name="section-title"),
            rx.el.p(own, class_name=rx.cond(result, "text-gold", "text-soft")),
            aria_live="polite",
        ),
        way_in,
        rx.el.h3(
            rx.cond(month.final, say("calendar.final"), say("calendar.so_far")),
            class_name="caption mt-2 mb-0",
        ),
        ranking,
        data_chosen_day="",
        class_name="@container flex flex-col gap-loose",
    )
