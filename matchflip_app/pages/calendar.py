"""`/daily/calendar`: one's daily results, past boards to practise, and their rankings."""

from typing import Any

import reflex as rx

from ..bridge.daily import wall_clock
from ..bridge.edition import has_server
from ..bridge.game import is_connected
from ..bridge.messages import say
from ..bridge.progress import progress_report
from ..bridge.requests import served_view
from ..components.calendar import calendar, chosen_board
from ..components.daily import needs_server
from ..components.layout import heading, panel, scrolling_layout
from ..components.leaderboard import plain_line
from ..components.notices import unless_blocked
from ..rules.daily_month import CalendarView
from ..rules.messages import message
from ..states.calendar import CalendarState
from .page import Page

__all__ = ["PAGE"]


def calendar_page() -> rx.Component:
    if not has_server():
        return needs_server(say("daily.no_server"))
    state: Any = CalendarState
    view, results = served_view(CalendarState, CalendarView), progress_report().dailies
    month = rx.el.div(
        calendar(
            view, results, lambda form, serial: state.show(form.day, wall_clock(), serial).temporal
        ),
        chosen_board(view, results),
        class_name="columns",
    )
    connected = rx.fragment(
        rx.cond(view.month.day > 0, month), on_mount=state.show("", wall_clock()).temporal
    )
    waiting = panel(
        plain_line(unless_blocked(say("daily.unreachable"))),
        class_name="animate-arrive [animation-delay:1s]",
    )
    return scrolling_layout(
        heading(say("calendar.name"), say("calendar.subtitle")),
        rx.cond(is_connected(), connected, waiting),
        data_broad="",
    )


PAGE = Page(
    route="/daily/calendar",
    label="",
    title=message("calendar.page_title"),
    description=message("calendar.subtitle"),
    render=calendar_page,
)
