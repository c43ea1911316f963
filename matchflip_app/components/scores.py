"""The player's own figures, chart and tables, and their file."""

from typing import Any

import reflex as rx

from .controls import button
from .layout import panel

COLUMNS = ("Score", "Moves", "Time")


def totals(figures: Any) -> rx.Component:
    def total(label: str, name: str, value: Any, colour: str = "") -> rx.Component:
        return rx.el.div(
            rx.el.dt(label, class_name="text-sm text-soft"),
            rx.el.dd(
                rx.cond(figures.known, value, "–"),
                data_stat=name,
                class_name=f"text-3xl font-extrabold tabular-nums {colour}",
            ),
            class_name="glass rounded-tile px-4 py-3",
        )

    return rx.el.dl(
        total("Wins", "wins", figures.wins),
        total("Day streak", "streak", figures.streak, "text-gold"),
        total("Longest streak", "longest", figures.longest),
        total("Simon’s best", "best", figures.simon),
        class_name="grid grid-cols-2 gap-2 sm:grid-cols-4",
    )


def history(report: Any) -> rx.Component:
    """The chart and the top ten, or why there are none."""
    play = rx.el.a("Play a round", href="/", class_name="pill pill-action")
    return rx.fragment(
        rx.cond(
            report.set_aside,
            _remark(
                "Some stored progress was damaged, or came from a newer version. "
                "It has been set aside in this browser, untouched."
            ),
        ),
        rx.cond(
            report.status == "failed",
            _remark("Your rounds cannot be shown until there is a connection. None is lost."),
        ),
        rx.cond(
            report.chart.length() > 0,
            _chart(report),
            rx.cond(report.status == "ready", _remark("Your wins will show here.", play)),
        ),
        rx.cond(report.top.length() > 0, _table("Your top ten", report.top, ranked=True)),
    )


def bests(report: Any) -> rx.Component:
    return rx.cond(report.bests.length() > 0, _table("Bests by board", report.bests))


def file_panel(transfer: Any, save: Any, load: Any) -> rx.Component:
    wins = rx.match(
        transfer.wins, (0, "no new wins"), (1, "1 new win"), f"{transfer.wins} new wins"
    )
    outcome = rx.match(
        transfer.outcome,
        ("saved", "Your progress is in match-flip-progress.json."),
        ("merged", f"Loaded {transfer.file}, with {wins}."),
        ("unchanged", f"Everything in {transfer.file} was here already."),
        ("refused", f"{transfer.file} was not loaded. {transfer.problem}"),
        ("offline", "That needs a connection the first time. Nothing has changed."),
        "",
    )
    failed = (transfer.outcome == "refused") | (transfer.outcome == "offline")
    return _section(
        "Take it with you",
        rx.el.p(
            "Progress stays in this browser. Loading a file adds to it and takes nothing away.",
            class_name="text-sm text-soft",
        ),
        rx.el.div(
            button("Save progress", on_click=save, class_name="px-3.5 max-sm:flex-1"),
            rx.el.label(
                "Load progress",
                rx.el.input(type="file", on_change=load, class_name="sr-only"),
                class_name="pill glass relative cursor-pointer px-3.5 outline-offset-2 "
                "outline-gold has-focus-visible:outline-3 max-sm:flex-1",
            ),
            class_name="mt-3 flex flex-wrap gap-2",
        ),
        rx.el.p(
            outcome,
            role="status",
            data_transfer=transfer.outcome,
            data_failed=failed,
            class_name="text-sm wrap-anywhere text-good not-empty:mt-3 data-[failed=true]:text-bad",
        ),
    )


def _section(title: str, *children: rx.Component) -> rx.Component:
    return panel(rx.el.h2(title, class_name="mb-1 text-xl font-bold"), *children, aria_label=title)


def _remark(text: str, *children: rx.Component) -> rx.Component:
    return panel(
        rx.el.p(text, class_name="text-soft"),
        *children,
        class_name="flex flex-wrap items-center justify-between gap-3",
    )


def _chart(report: Any) -> rx.Component:
    def bar(round_: Any) -> rx.Component:
        return rx.el.li(
            rx.el.span(round_.label, class_name="sr-only"),
            title=round_.label,
            data_lapses=round_.lapses,
            custom_attrs={"style": {"height": f"{round_.height}%"}},
            class_name="relative min-h-1 max-w-24 flex-1 rounded-t-sm bg-linear-to-t from-back-to "
            "to-accent data-[lapses=0]:from-good data-[lapses=0]:to-good",
        )

    return _section(
        "Lapses in recent rounds",
        rx.el.p(
            "Lower is better, and green is a perfect memory. The latest is last.",
            class_name="text-sm text-soft",
        ),
        rx.el.div(
            rx.el.div(
                rx.el.span(report.peak),
                rx.el.span("0"),
                aria_hidden="true",
                class_name="-my-2 flex flex-col justify-between text-right text-xs text-soft",
            ),
            rx.el.ol(
                rx.foreach(report.chart, bar),
                class_name="flex h-28 flex-1 items-end gap-[1%] border-y border-edge",
            ),
            class_name="mt-5 mb-1 flex gap-2",
        ),
    )


def _table(title: str, rows: Any, ranked: bool = False) -> rx.Component:
    def row(round_: Any, index: Any) -> rx.Component:
        return rx.el.tr(
            *([rx.el.td(index + 1, class_name="w-6 text-left text-soft")] if ranked else []),
            rx.el.th(
                rx.el.bdi(round_["name"], class_name="font-semibold wrap-anywhere"),
                rx.el.div(
                    rx.el.span(round_.difficulty, class_name="wrap-anywhere empty:hidden"),
                    rx.el.span(round_.date),
                    class_name="flex flex-wrap gap-x-2 text-xs font-normal text-soft",
                ),
                scope="row",
                class_name="py-2 text-left",
            ),
            rx.el.td(round_.score, class_name="font-bold text-gold"),
            rx.el.td(round_.moves),
            rx.el.td(f"{round_.seconds}s"),
            class_name="border-t border-edge",
        )

    head = rx.el.tr(
        *([rx.el.th("#", scope="col", class_name="text-left")] if ranked else []),
        rx.el.th("Board", scope="col", class_name="py-1.5 text-left"),
        *(rx.el.th(column, scope="col", class_name="w-12 sm:w-24") for column in COLUMNS),
        class_name="text-xs text-soft *:font-semibold",
    )
    return _section(
        title,
        rx.el.table(
            rx.el.thead(head),
            rx.el.tbody(rx.foreach(rows, row)),
            class_name="w-full text-right tabular-nums",
        ),
    )
