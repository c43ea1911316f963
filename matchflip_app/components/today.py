"""Reasons to stay and to come back, for the room that the classic game leaves."""

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.messages import phrase, say, show
from ..bridge.progress import progress_figures
from ..rules.messages import message
from .controls import PAGE_ICONS, icon

__all__ = ["daily_link", "more_games", "today"]


def today() -> rx.Component:
    figures = progress_figures()
    days = rx.el.b(show(figures.streak), class_name="text-ink")
    words = rx.cond(
        figures.streak > 0,
        say("streak.days", streak=days, count=figures.streak),
        rx.cond(figures.known, say("streak.none"), say("scores.title")),
    )
    streak = rx.el.a(
        icon("flame", "flame"),
        rx.el.span(words),
        href="/scores",
        data_streak=figures.streak,
        class_name="pill glass",
    )
    return rx.el.div(streak, daily_link("glass"), class_name="today")


def daily_link(class_name: str) -> rx.Component:
    if not has_server():
        return rx.fragment()
    is_won = progress_figures().daily_won
    return rx.el.a(
        rx.cond(is_won, icon("check", "text-good"), icon("calendar", "text-accent")),
        rx.el.span(rx.cond(is_won, say("streak.daily_won"), say("streak.daily"))),
        href="/daily",
        data_daily_won=is_won,
        class_name=f"pill {class_name}",
    )


def more_games() -> rx.Component:
    labels = {
        "/themes": message("themes.label"),
        "/decks": message("decks.title"),
        "/simon": message("simon.label"),
        **({"/daily": message("daily.label")} if has_server() else {}),
        "/rooms": message("together.label"),
    }
    links = (
        rx.el.a(icon(PAGE_ICONS[route]), show(label), href=route, class_name="tool")
        for route, label in labels.items()
    )
    return rx.el.nav(*links, aria_label=phrase("menu.more_games"), class_name="more-games glass")
