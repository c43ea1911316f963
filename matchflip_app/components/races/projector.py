"""The host's screen, made to be read from the back of a room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import reflex as rx

from ...bridge.messages import phrase, say, show
from ...bridge.page import OnDemand, close_dialog, open_dialog
from ...bridge.qr_code import QrCode
from ...bridge.share import ShareButton
from ...bridge.together import enter_screen
from ...bridge.views import Content, Trigger, View
from ...rules.races.host_view import HostPageView
from ..controls import action_button, button
from ..dialog import dialog
from ..notices import host_notice, notice, notices
from .parts import board_title, countdown, race_line
from .report import download_button, report
from .standings import COLUMN_ROOM, podium, standings_list

__all__ = ["HostActions", "projector"]

END, AGAIN, DELETE = "end race", "race again", "delete race"


@dataclass(frozen=True)
class HostActions:
    """`remove` makes the trigger for a racer's number, and `switch` that for a switch's name."""

    start: Trigger
    end: Trigger
    again: Trigger
    delete: Trigger
    leave: Trigger
    put_back: Trigger
    ask_for_report: Trigger
    close_report: Trigger
    remove: Callable[[rx.Var[int]], Trigger]
    switch: Callable[[str], Trigger]


def projector(view: View[HostPageView], actions: HostActions) -> rx.Component:
    has_ended = (view.stage == "done") | (view.stage == "over")
    has_podium = has_ended & (view.finished > 0) & ~view.standings_hidden
    aside = rx.cond(view.stage == "over", _sign("🏁", say("race.over")), _invitation(view))
    undo = action_button(say("race.undo"), on_click=actions.put_back, class_name="px-4")
    removal = notice(say("race.removed"), undo, key=view.desk.removed, class_name="passing")
    return rx.el.main(
        rx.el.div(
            _header(view),
            rx.el.div(rx.cond(has_podium, podium(view), aside), class_name="race-aside glass"),
            rx.el.div(_field(view, actions), class_name="race-field glass"),
            _controls(view, actions, has_ended),
            data_stage=view.stage,
            data_kind=view.race.kind,
            data_few=view.standings.length() <= COLUMN_ROOM[0],
            class_name="page projector",
        ),
        rx.cond(view.report, report(view, open_dialog(DELETE))),
        *_questions(view, actions),
        notices(rx.cond(view.desk.removed, removal)),
        host_notice(),
        on_mount=enter_screen(),
        data_race=view.race.code,
    )


def _header(view: View[HostPageView]) -> rx.Component:
    count = view.standings.length()
    tally = rx.cond(
        (view.stage == "waiting") | (view.stage == "countdown"),
        say("race.racer_count", count=count),
        say("race.finished_count", finished=view.finished, count=count),
    )
    return rx.el.header(
        rx.el.h1(
            board_title(view.race),
            tab_index=-1,
            class_name="max-w-full truncate text-[1.9em]/[1.25] font-extrabold tracking-tight",
        ),
        rx.el.p(race_line(view.race), class_name="grow text-soft"),
        rx.el.p(
            rx.cond(count > 0, tally),
            role="status",
            class_name="text-[1.3em] font-bold tabular-nums",
        ),
        rx.cond(
            view.desk.remark.bool() & (view.finished == 0),
            rx.el.p(show(view.desk.remark), class_name="w-full text-[0.875em] text-gold"),
        ),
        class_name="flex flex-wrap items-baseline gap-x-[1em] ps-1 pe-12 [grid-area:header] "
        "wide:pe-1",
    )


def _invitation(view: View[HostPageView]) -> rx.Component:
    address = rx.el.strong(
        show(view.desk.address),
        translate="no",
        custom_attrs={
            "dir": "ltr",
            "style": rx.Var.create({"--letters": view.desk.address.length()}),
        },
        class_name="race-address",
    )
    return rx.el.div(
        rx.el.p(say("race.how_to_join", address=address), class_name="race-directions"),
        rx.el.p(show(view.race.code), data_race_code="", translate="no", class_name="race-code"),
        rx.el.div(
            QrCode.create(rx.el.span(), text=view.desk.link, aria_label=phrase("race.qr_code")),
            class_name="race-qr",
        ),
        rx.cond(
            view.door_closed,
            rx.el.p(say("race.door_is_closed"), class_name="font-bold text-gold"),
            rx.el.p(show(view.closes), class_name="text-soft empty:hidden"),
        ),
        rx.cond(
            view.desk.unreachable,
            rx.el.p(say("race.unreachable"), class_name="text-[0.75em] text-balance text-gold"),
        ),
        ShareButton.create(
            say("room.share"), text="", link=view.desk.link, class_name="pill glass"
        ),
        data_closed=view.door_closed,
        class_name="race-invitation",
    )


def _field(view: View[HostPageView], actions: HostActions) -> rx.Component:
    racers = rx.cond(
        view.standings_hidden & (view.stage != "waiting"),
        _sign("🙈", say("race.standings_are_hidden")),
        standings_list(view, actions.remove),
    )
    nobody = rx.cond(
        view.stage == "over",
        _sign("🍃", say("race.nobody_came")),
        _sign("👋", say("race.nobody_yet")),
    )
    return rx.cond(
        view.stage == "countdown",
        countdown(view.countdown),
        rx.cond(view.standings.length() > 0, racers, nobody),
    )


def _sign(emoji: str, words: Content) -> rx.Component:
    return rx.el.p(
        rx.el.span(emoji, aria_hidden="true", class_name="text-[2.5em]"),
        words,
        class_name="grid place-content-center gap-snug p-panel text-center text-[1.4em] text-soft",
    )


def _controls(view: View[HostPageView], actions: HostActions, has_ended: rx.Var) -> rx.Component:
    def switch(label: Content, name: str, **props: Any) -> rx.Component:
        return rx.el.label(
            label,
            rx.el.input(
                type="checkbox",
                role="switch",
                checked=view[name],
                on_change=actions.switch(name),
                class_name="switch",
            ),
            class_name="pill glass cursor-pointer justify-between pe-2 font-normal",
            **props,
        )

    is_over, is_waiting = view.stage == "over", view.stage == "waiting"
    reporting = rx.cond(
        view.reporting,
        button(say("race.close_report"), on_click=actions.close_report),
        button(say("race.report"), on_click=actions.ask_for_report),
    )
    ending = rx.cond(
        view.stage == "done",
        button(say("race.end"), on_click=actions.end),
        button(say("race.end"), on_click=open_dialog(END)),
    )
    return rx.el.div(
        rx.el.div(
            switch(say("race.close_door"), "door_closed", hidden=is_over),
            switch(say("race.hide_standings"), "standings_hidden"),
            switch(say("race.give_names"), "names_given", hidden=has_ended),
        ),
        rx.el.div(
            button(say("race.new"), on_click=actions.leave),
            reporting,
            rx.cond(~is_waiting & ~is_over, ending),
            rx.cond(is_waiting, action_button(say("table.start"), on_click=actions.start)),
            rx.cond(has_ended, action_button(say("race.again"), on_click=open_dialog(AGAIN))),
        ),
        class_name="race-controls",
    )


def _questions(view: View[HostPageView], actions: HostActions) -> list[rx.Component]:
    def question(
        name: str, title: Content, cost: Content, yes: Content, do: Trigger, *extras: rx.Component
    ) -> rx.Component:
        answers = rx.el.div(
            button(say("together.cancel"), data_dismiss="", data_autofocus=""),
            *extras,
            action_button(yes, on_click=do, data_dismiss=""),
            class_name="flex flex-wrap justify-center gap-snug",
        )
        return OnDemand.create(dialog(title, cost, answers, on_close=close_dialog()), name=name)

    saving = rx.cond(view.report, download_button(view))
    return [
        question(END, say("race.ask_end"), say("race.end_costs"), say("race.end"), actions.end),
        question(
            AGAIN,
            say("race.ask_again"),
            say("race.again_costs"),
            say("race.again"),
            actions.again,
            saving,
        ),
        question(
            DELETE,
            say("race.ask_delete"),
            say("race.delete_costs"),
            say("race.delete"),
            actions.delete,
        ),
    ]
