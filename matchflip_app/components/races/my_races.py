"""The races that this browser has hosted or run, with a mark on those that have news."""

import reflex as rx

from ...bridge.challenge import seen_news
from ...bridge.messages import say, show
from ...bridge.views import View
from ...rules.races.listing import Listed
from ..layout import panel

__all__ = ["my_races"]


def my_races(races: rx.Var[list[Listed]], class_name: str) -> rx.Component:
    return panel(
        rx.el.h2(say("races.mine"), class_name="caption"),
        rx.el.ul(rx.foreach(races, _line), class_name="grid gap-tight"),
        class_name=class_name,
    )


def _line(race: View[Listed]) -> rx.Component:
    is_new = race.news > seen_news()[race.code].to(int)
    is_challenge = race.kind == "challenge"
    title = rx.cond(is_challenge, say("races.challenge", board=race["name"]), show(race["name"]))
    link = rx.el.a(
        rx.el.span(
            show(rx.cond(is_challenge, "🎯", "🏁")), aria_hidden="true", class_name="text-2xl"
        ),
        rx.el.span(
            rx.el.bdi(title, class_name="block font-semibold"),
            rx.el.span(show(race.status), class_name="block text-sm text-soft"),
            class_name="min-w-0 grow basis-24 wrap-anywhere",
        ),
        rx.cond(
            is_new,
            rx.el.span(
                say("races.new"),
                class_name="rounded-full bg-gold px-2.5 py-0.5 text-xs font-bold text-night",
            ),
        ),
        href=rx.cond(race.is_host, "/race?code=", "/join?code=") + race.code,
        data_my_race=race.code,
        data_new=is_new,
        class_name="flex min-h-touch flex-wrap items-center gap-x-loose rounded-tile bg-well "
        "px-3 py-2 transition hover:bg-raised",
    )
    return rx.el.li(link, key=race.code)
