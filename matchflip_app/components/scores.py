"""The player's own figures, chart and tables, and their file."""

import reflex as rx

from ..bridge.messages import say, show, worded
from ..bridge.progress import Figures, LoadedReport, Transfer, ask_to_persist, persistence
from ..bridge.views import Trigger, View
from ..rules.messages import Message, message
from ..rules.progress_view import Bar, Row
from .controls import button, icon
from .layout import panel
from .leaderboard import place_badge

FIGURE_HEADS = (message("scores.score"), message("scores.moves"), message("scores.time"))
# With large text a row has no room for all its cells, so its figures go under its name.
ROW = "@max-[15rem]:flex @max-[15rem]:flex-wrap"
NAME, FIGURE = "basis-full text-start", "flex-1"
PLACE = "text-start @max-[15rem]:hidden"


def totals(figures: View[Figures]) -> rx.Component:
    def total(label: rx.Component, name: str, value: rx.Var[int], picture: str) -> rx.Component:
        return rx.el.div(
            rx.el.dt(label, class_name="text-small text-soft"),
            rx.el.dd(
                icon(picture, picture),
                rx.el.span(show(rx.cond(figures.known, value, "–")), data_stat=name),
            ),
        )

    return rx.el.dl(
        total(say("scores.wins"), "wins", figures.wins, "trophy"),
        total(say("scores.streak"), "streak", figures.streak, "flame"),
        total(say("scores.longest"), "longest", figures.longest, "medal"),
        total(say("scores.simon"), "best", figures.simon, "pads"),
        class_name="totals glass",
    )


def history(report: View[LoadedReport]) -> rx.Component:
    """The chart and the top ten, or why there are none."""
    play = rx.el.a(say("scores.play"), href="/", class_name="pill pill-action")
    return rx.fragment(
        rx.cond(report.set_aside, _remark(say("scores.set_aside"))),
        rx.cond(report.status == "failed", _remark(say("scores.offline"))),
        rx.cond(
            report.chart.length() > 0,
            _chart(report),
            rx.cond(report.status == "ready", _remark(say("scores.empty"), play)),
        ),
        rx.cond(report.top.length() > 0, _top(report.top)),
    )


def bests(report: View[LoadedReport]) -> rx.Component:
    def best(board: View[Row]) -> rx.Component:
        figures = say(
            "scores.best_figures",
            moves=message("count.moves", count=board.moves),
            time=message("count.seconds", count=board.seconds),
        )
        return rx.el.li(
            rx.el.p(rx.el.bdi(show(board.name)), class_name="font-semibold"),
            rx.el.p(show(board.difficulty), class_name="grow text-xs text-soft"),
            rx.el.p(show(board.score), class_name="text-2xl font-extrabold text-gold"),
            rx.el.p(figures, class_name="text-xs text-soft"),
        )

    tiles = rx.el.ul(rx.foreach(report.bests, best), class_name="bests")
    return rx.cond(report.bests.length() > 0, _section(message("scores.bests"), tiles))


def file_panel(transfer: View[Transfer], save: Trigger, load: Trigger) -> rx.Component:
    failed = (transfer.outcome == "refused") | (transfer.outcome == "offline")
    return _section(
        message("transfer.title"),
        rx.el.p(say("transfer.explanation"), class_name="text-sm text-soft"),
        rx.el.div(
            button(say("transfer.save"), on_click=save, class_name="px-3.5 max-sm:grow"),
            rx.el.label(
                say("transfer.load"),
                rx.el.input(type="file", on_change=load, class_name="sr-only"),
                class_name="pill glass relative cursor-pointer px-3.5 outline-offset-2 "
                "outline-gold has-focus-visible:outline-3 max-sm:grow",
            ),
            class_name="mt-3 flex flex-wrap gap-snug",
        ),
        rx.el.p(
            show(transfer.message),
            role="status",
            data_transfer=transfer.outcome,
            data_failed=failed,
            class_name="text-sm wrap-anywhere text-good not-empty:mt-3 data-[failed=true]:text-bad",
        ),
        _persistence(),
    )


def _persistence() -> rx.Component:
    answer = persistence()
    sentence = rx.match(
        answer,
        ("granted", say("persistence.granted")),
        ("refused", say("persistence.refused")),
        say("persistence.erasable"),
    )
    ask = button(
        say("persistence.ask"), on_click=ask_to_persist(), class_name="text-sm max-sm:grow"
    )
    return rx.el.div(
        rx.el.p(sentence, role="status", class_name="flex-[1_1_16rem] text-sm text-soft"),
        rx.cond(answer == "unasked", ask),
        data_persistence=answer,
        class_name="mt-4 flex flex-wrap items-center gap-loose border-t border-edge pt-3",
    )


def _section(title: Message, *children: rx.Component) -> rx.Component:
    return panel(
        rx.el.h2(show(title), class_name="section-title mb-1"),
        *children,
        aria_label=worded(title),
        class_name="@container",
    )


def _remark(text: rx.Component, *children: rx.Component) -> rx.Component:
    return panel(
        rx.el.p(text, class_name="text-soft"),
        *children,
        class_name="flex flex-wrap items-center justify-between gap-loose",
    )


def _chart(report: View[LoadedReport]) -> rx.Component:
    return _section(
        message("scores.chart"),
        rx.el.p(say("scores.chart_key"), class_name="text-sm text-soft"),
        rx.el.ol(rx.foreach(report.chart, _bar), class_name="chart"),
    )


def _bar(bar: View[Bar]) -> rx.Component:
    return rx.el.li(
        rx.el.span(show(bar.label), class_name="sr-only"),
        rx.cond(bar.lapses == 0, icon("star")),
        title=worded(bar.label),
        data_lapses=bar.lapses,
        custom_attrs={"style": {"height": f"{bar.height}%"}},
    )


def _top(rows: rx.Var[list[Row]]) -> rx.Component:
    def row(round_: View[Row], index: rx.vars.NumberVar[int]) -> rx.Component:
        return rx.el.tr(
            rx.el.td(place_badge((index + 1).to(int)), class_name=f"w-9 {PLACE}"),
            rx.el.th(
                rx.el.bdi(show(round_.name), class_name="font-semibold wrap-anywhere"),
                rx.el.div(
                    show(round_.difficulty),
                    show(round_.date),
                    class_name="flex flex-wrap gap-x-snug text-xs font-normal wrap-anywhere "
                    "text-soft",
                ),
                scope="row",
                class_name=f"py-2 {NAME}",
            ),
            rx.el.td(show(round_.score), class_name=f"font-bold text-gold {FIGURE}"),
            rx.el.td(show(round_.moves), class_name=FIGURE),
            rx.el.td(say("count.seconds", count=round_.seconds), class_name=FIGURE),
            class_name=f"border-t border-edge {ROW}",
        )

    head = rx.el.tr(
        rx.el.th("#", scope="col", class_name=f"ps-2 {PLACE}"),
        rx.el.th(say("scores.board"), scope="col", class_name=f"py-1.5 {NAME}"),
        *(
            rx.el.th(show(column), scope="col", class_name=f"w-[3rem] @md:w-[4.5rem] {FIGURE}")
            for column in FIGURE_HEADS
        ),
        class_name=f"text-xs text-soft *:font-semibold {ROW}",
    )
    return _section(
        message("scores.top"),
        rx.el.table(
            rx.el.thead(head),
            rx.el.tbody(rx.foreach(rows, row)),
            class_name="w-full text-end tabular-nums",
        ),
    )
