"""A racer's screens: before the start, at the board, and afterwards."""

from typing import Any

import reflex as rx

from ...bridge.deck_media import board_media
from ...bridge.messages import say, show
from ...bridge.page import player_settings
from ...bridge.pairs import Ticking
from ...bridge.races import KeepButton
from ...bridge.together import enter_screen
from ...bridge.views import Content, Trigger, View
from ...rules.races.racing import Outcome, RacerPageView
from ...rules.races.report import Missed
from ..controls import action_button, button
from ..deck_board import beside_the_board, deck_board
from ..layout import game_layout, panel, stat, stat_strip
from ..match_board import match_board
from ..notices import host_notice
from ..theme_board import board_colours
from .parts import (
    board_title,
    countdown,
    missed_pair,
    outage_notice,
    race_line,
    relaxed_mark,
    seconds_of,
    to_beat,
)

__all__ = ["after_the_race", "at_the_board", "before_the_start", "own_place"]


def before_the_start(view: View[RacerPageView], begin: Trigger, leave: Trigger) -> rx.Component:
    rule = rx.cond(view.race.way == "match", say("join.match_rule"), say("join.play_rule"))
    waiting = rx.el.p(
        say("room.wait_for_host"),
        role="status",
        class_name="font-semibold motion-safe:animate-pulse",
    )
    ready = rx.el.div(
        action_button(
            say("table.start"),
            on_click=begin,
            disabled=~board_media().ready,
            class_name="min-h-12",
        ),
        rx.el.p(say("join.one_go"), class_name="text-sm text-soft"),
        rx.el.p(show(view.closes), class_name="text-sm text-soft"),
        class_name="grid *:first:mb-2",
    )
    welcome = panel(
        rx.el.div(
            rx.el.p(say("join.you_are_in"), class_name="caption text-good"),
            rx.el.p(
                rx.el.bdi(show(view.name), translate="no"),
                data_own_name="",
                class_name="text-4xl font-extrabold wrap-anywhere short:text-2xl",
            ),
        ),
        rx.el.div(
            rx.cond(view.door.challenger, to_beat(view.door.challenger, view.race)),
            rx.el.p(
                rule,
                class_name="rounded-tile bg-well p-3 text-sm text-balance text-soft "
                "not-first:bg-transparent not-first:p-0",
            ),
            rx.cond(
                player_settings().relaxed,
                rx.el.p(say("join.relaxed"), class_name="text-sm text-balance text-gold"),
            ),
            class_name="grid gap-snug short:row-span-2",
        ),
        rx.cond(view.stage == "ready", ready, waiting),
        class_name="grid animate-arrive items-center gap-x-panel gap-y-loose text-center *:min-w-0 "
        "short:grid-cols-2 short:gap-y-close short:py-3",
    )
    return _screen(
        view, rx.cond(view.stage == "countdown", countdown(view.countdown), welcome), leave=leave
    )


def at_the_board(view: View[RacerPageView], turn: Trigger) -> rx.Component:
    race = view.race
    is_match = race.way == "match"
    name = rx.el.bdi(show(view.name), translate="no")
    return game_layout(
        beside_the_board(),
        outage_notice(view.outage),
        rx.fragment(on_mount=enter_screen()),
        title=_title(
            view,
            rx.cond(
                race.boards > 1,
                say("join.name_and_board", name=name, board=view.board, boards=race.boards),
                name,
            ),
        ),
        stats=stat_strip(
            rx.cond(
                is_match,
                stat(say("join.misses"), "misses", show(view.misses)),
                stat(say("solo.moves"), "moves", show(view.moves)),
            ),
            stat(
                say("solo.matches"),
                "matches",
                say("solo.matches_of", found=view.found, pairs=race.pairs),
            ),
            stat(say("solo.time"), "time", Ticking.create(timer=view.timer)),
        ),
        stage=rx.cond(
            is_match, match_board(view, turn), deck_board(view, turn, race.look.back, view.wide)
        ),
        controls=[],
        columns=view.columns,
        rows=view.rows,
        colours=board_colours(race.look),
        data_tinted=race.look.colours.length() > 0,
    )


def after_the_race(view: View[RacerPageView], result: rx.Component, leave: Trigger) -> rx.Component:
    """`result` is the first panel: the racer's `own_place`, or a challenge's comparison."""
    outcome = view.outcome

    def row(missed: View[Missed]) -> rx.Component:
        return rx.el.li(missed_pair(missed), data_own_miss="")

    missed = rx.el.div(
        rx.el.h2(say("join.missed"), class_name="caption"),
        rx.el.ul(
            rx.foreach(outcome.missed, row),
            class_name="flex flex-wrap gap-x-panel gap-y-tight *:min-w-0",
        ),
    )
    keep = KeepButton.create(
        say("join.keep"),
        upload=outcome.upload,
        name=view.race.look.name,
        class_name="pill pill-action",
    )
    has_missed = outcome.missed.length() > 0
    more = panel(
        rx.cond(has_missed, missed),
        rx.cond(outcome.upload, keep),
        class_name="grid gap-panel *:min-w-0",
    )
    return _screen(view, result, rx.cond(has_missed | (outcome.upload != ""), more), leave=leave)


def own_place(view: View[RacerPageView]) -> rx.Component:
    outcome: View[Outcome] = view.outcome
    placing, own = outcome.placing, outcome.own
    medal: Any = rx.match(placing.place, (0, "⏱️"), (1, "🥇"), (2, "🥈"), (3, "🥉"), "🏁")
    place = rx.cond(
        placing.final,
        rx.cond(
            placing.racers > 1,
            say("join.place_of", place=placing.place, count=placing.racers),
            say("join.finished_alone"),
        ),
        say("join.place_so_far", place=placing.place),
    )
    found = say("solo.matches_of", found=own.found, pairs=view.race.pairs)
    return panel(
        rx.el.p(show(medal), aria_hidden="true", class_name="text-6xl short:text-4xl"),
        rx.el.div(
            rx.el.h2(
                rx.cond(placing.place, place, say("race.over")),
                class_name="text-3xl font-extrabold tracking-tight",
            ),
            rx.el.p(
                rx.el.bdi(show(view.name), translate="no", class_name="me-1"),
                relaxed_mark(own),
                class_name="text-soft wrap-anywhere",
            ),
            role="status",
        ),
        rx.el.dl(
            _figure(say("solo.time"), rx.cond(own.found, show(seconds_of(own)), show("–")), "time"),
            rx.cond(
                view.race.way == "match",
                _figure(say("join.misses"), show(own.misses), "misses"),
                _figure(say("solo.moves"), show(own.moves), "moves"),
            ),
            _figure(say("solo.matches"), found, "matches"),
            class_name="flex flex-wrap divide-x divide-edge rounded-tile bg-well py-2.5",
        ),
        data_own_place=placing.place,
        class_name="grid animate-arrive gap-loose text-center short:gap-snug",
    )


def _figure(label: Content, value: Content, name: str) -> rx.Component:
    return rx.el.div(
        rx.el.dt(label, class_name="caption mb-0"),
        rx.el.dd(value, data_stat=name, class_name="text-2xl font-bold tabular-nums"),
        class_name="flex-1 px-1",
    )


def _title(view: View[RacerPageView], line: Content, **props: Any) -> rx.Component:
    return rx.el.header(
        rx.el.h1(
            board_title(view.race), tab_index=-1, class_name="one-line text-2xl font-extrabold"
        ),
        rx.el.p(line, class_name="one-line text-sm text-soft"),
        class_name="@container ps-1 pe-12 wide:pe-0",
        **props,
    )


def _screen(view: View[RacerPageView], *panels: rx.Component, leave: Trigger) -> rx.Component:
    return rx.el.main(
        _title(view, race_line(view.race)),
        rx.el.div(
            *panels,
            class_name="my-auto grid items-center gap-loose *:min-w-0 "
            "short:has-[>:nth-child(2)]:grid-cols-2 short:*:nth-3:col-span-2",
        ),
        button(
            say("join.another"),
            on_click=leave,
            hidden=view.stage == "countdown",
            class_name="self-center text-sm text-soft",
        ),
        outage_notice(view.outage),
        host_notice(),
        on_mount=enter_screen(),
        data_racing=view.stage,
        class_name="page mx-auto flex min-h-dvh max-w-md flex-col gap-loose short:max-w-2xl "
        "short:gap-snug",
    )
