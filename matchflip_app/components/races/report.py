"""The host's report: each racer's result, and the pairs that went wrong."""

from typing import Any

import reflex as rx

from ...bridge.messages import phrase, say, show
from ...bridge.races import DownloadButton, KeepButton, scroll_to_report
from ...bridge.views import Content, Trigger, View
from ...rules.messages import message
from ...rules.races.host_view import HostPageView
from ...rules.races.racer import Standing
from ...rules.races.report import Missed, Mistaken
from ..controls import button, icon
from ..layout import panel
from .parts import missed_pair, racer_name, relaxed_mark, seconds_of, small_face

__all__ = ["download_button", "report"]


def report(view: View[HostPageView], delete: Trigger) -> rx.Component:
    return rx.el.section(
        rx.el.div(
            rx.el.h2(say("race.report"), class_name="grow ps-1 text-3xl font-extrabold"),
            download_button(view),
            class_name="col-span-full flex flex-wrap items-center gap-snug",
        ),
        rx.cond(view.race.way == "match", _missed(view)),
        _results(view),
        panel(
            rx.el.p(
                say("race.kept_for", count=view.report.days_kept),
                class_name="flex-[1_1_14rem] text-sm text-soft",
            ),
            button(icon("trash"), say("race.delete"), on_click=delete, class_name="text-bad"),
            class_name="col-span-full flex flex-wrap items-center gap-loose wide:py-4",
        ),
        rx.cond(view.reporting, rx.fragment(on_mount=scroll_to_report())),
        data_report="",
        class_name="race-report mx-auto grid max-w-6xl items-start gap-panel p-3 *:min-w-0 "
        "lg:has-data-[missed-pairs]:grid-cols-2 wide:p-5",
    )


def download_button(view: View[HostPageView]) -> rx.Component:
    return DownloadButton.create(
        icon("download"),
        say("race.download"),
        table=view.report.table,
        name=message("race.file_name", name=view.race.look.name, code=view.race.code),
        class_name="pill glass",
    )


def _missed(view: View[HostPageView]) -> rx.Component:
    missed, racers = view.report.missed, view.standings.length()

    def mistaken(card: View[Mistaken]) -> rx.Component:
        face = small_face(card.face, "small-face-wrong")
        return rx.el.li(say("race.mistaken_for", count=card.racers, face=face))

    def row(pair: View[Missed]) -> rx.Component:
        return rx.el.li(
            missed_pair(pair),
            rx.el.p(
                say("race.got_wrong", count=pair.racers, racers=racers),
                class_name="text-sm font-semibold text-bad",
            ),
            rx.el.ul(
                rx.foreach(pair.mistaken_for, mistaken),
                class_name="flex w-full flex-wrap gap-x-panel gap-y-close text-sm text-soft "
                "*:min-w-0",
            ),
            custom_attrs={"style": rx.Var.create({"--share": pair.racers / racers})},
            data_missed="",
            data_count=pair.racers,
            class_name="missed",
        )

    practise = KeepButton.create(
        say("race.practise"),
        upload=view.report.upload,
        only=view.report.to_practise,
        name=message("race.practice_name", name=view.race.look.name),
        class_name="pill pill-action",
    )
    return panel(
        rx.el.div(
            _title(say("race.missed")),
            rx.cond(missed.length() > 0, practise),
            class_name="mb-3 flex flex-wrap items-center justify-between gap-snug",
        ),
        rx.cond(
            missed.length() > 0,
            rx.el.ol(rx.foreach(missed, row), class_name="grid gap-snug *:min-w-0"),
            rx.el.p(say("race.none_missed"), class_name="text-soft"),
        ),
        data_missed_pairs="",
    )


def _results(view: View[HostPageView]) -> rx.Component:
    is_match = view.race.way == "match"

    def row(racer: View[Standing]) -> rx.Component:
        found = say("solo.matches_of", found=racer.found, pairs=view.race.pairs)
        return rx.el.tr(
            rx.el.td(show(rx.cond(racer.place, racer.place, "")), class_name="text-soft"),
            rx.el.th(racer_name(racer, "me-1"), relaxed_mark(racer), scope="row"),
            rx.el.td(found, class_name=rx.cond(racer.place, "", "text-gold")),
            rx.el.td(rx.cond(racer.found, show(seconds_of(racer)))),
            rx.el.td(show(racer.moves), hidden=is_match),
            rx.el.td(show(racer.misses)),
            data_result="",
        )

    def column(name: str, **props: Any) -> rx.Component:
        return rx.el.th(say(f"race.column.{name}"), scope="col", **props)

    headings = rx.el.tr(
        rx.el.th(rx.el.span(say("race.column.place"), class_name="sr-only"), scope="col"),
        column("name"),
        column("pairs"),
        rx.el.th(say("race.time"), scope="col"),
        column("moves", hidden=is_match),
        column("misses"),
    )
    return panel(
        _title(say("race.racers")),
        rx.el.div(
            rx.el.table(
                rx.el.thead(headings),
                rx.el.tbody(rx.foreach(view.standings, row)),
                class_name="race-results",
            ),
            tab_index=0,
            role="group",
            aria_label=phrase("race.racers"),
            class_name="relative mt-2 overflow-x-auto",
        ),
    )


def _title(words: Content) -> rx.Component:
    return rx.el.h3(words, class_name="text-xl font-bold")
