"""What a host's page and a racer's have in common."""

import reflex as rx

from ...bridge.messages import phrase, say, show, worded
from ...bridge.races import StartingCount, on_server
from ...bridge.views import Content, View
from ...rules.faces import Face
from ...rules.messages import Message, message
from ...rules.races.about import About
from ...rules.races.racer import Standing
from ...rules.races.report import Missed
from ..controls import icon
from ..layout import heading, panel, scrolling_layout
from ..notices import notice, notices

__all__ = [
    "board_title", "countdown", "missed_pair", "needs_server", "outage_notice", "race_line",
    "racer_name", "relaxed_mark", "result_of", "seconds_of", "small_face", "to_beat",
]  # fmt: skip


def needs_server(title: Content, subtitle: Content) -> rx.Component:
    return scrolling_layout(
        heading(title, subtitle),
        panel(
            rx.el.h2(say("race.needs_server"), class_name="text-lg/[1.5rem] font-bold"),
            rx.el.p(say("race.static_edition"), class_name="mt-1 text-sm text-soft"),
            rx.el.a(
                say("device.link"), href="/rooms?on=device", class_name="pill pill-action mt-4"
            ),
        ),
    )


def outage_notice(outage: rx.Var[bool]) -> rx.Component:
    return notices(rx.cond(outage, notice(say("race.outage"), data_outage="")))


def board_title(race: View[About]) -> rx.Component:
    return rx.el.bdi(show(race.look.name), translate="no")


def race_line(race: View[About]) -> rx.Component:
    """How a race is played, on how many pairs, and whether a model made them."""
    line = rx.cond(
        race.way == "match",
        say("race.match_of", count=race.pairs),
        say("race.play_of", count=race.pairs),
    )
    return rx.cond(race.look.model, say("race.by_model", line=line, model=race.look.model), line)


def countdown(left: rx.Var[int]) -> rx.Component:
    return rx.el.div(
        rx.el.p(say("race.get_ready"), role="status", class_name="text-[1.5em] font-bold"),
        StartingCount.create(left=left, aria_hidden="true", class_name="starting-count"),
        data_countdown="",
        class_name="grid place-content-center justify-items-center gap-[1em]",
    )


def racer_name(row: View[Standing], class_name: str = "") -> rx.Component:
    return rx.el.bdi(show(row.name), translate="no", class_name=class_name)


def relaxed_mark(row: View[Standing]) -> rx.Component:
    label = phrase("setting.relaxed")
    return rx.cond(row.relaxed, rx.el.span("🐢", role="img", aria_label=label, title=label))


def seconds_of(row: View[Standing]) -> Message:
    return message("race.seconds", whole=row.tenths // 10, tenth=row.tenths % 10)


def result_of(row: View[Standing], race: View[About]) -> rx.Component:
    """What a finished racer is ranked by."""
    moves = message("count.moves", count=row.moves)
    both = say("race.moves_and_time", moves=moves, time=seconds_of(row))
    return rx.cond(race.way == "match", show(seconds_of(row)), both)


def to_beat(challenger: View[Standing], race: View[About]) -> rx.Component:
    return rx.el.p(
        say("challenge.to_beat", name=challenger.name),
        rx.el.strong(
            result_of(challenger, race),
            relaxed_mark(challenger),
            class_name="block text-2xl font-extrabold text-gold",
        ),
        data_to_beat="",
        class_name="rounded-tile bg-well p-3 text-center text-soft wrap-anywhere",
    )


def small_face(face: View[Face], class_name: str = "") -> rx.Component:
    picture = rx.el.img(src=on_server(face.picture), alt=rx.cond(face.text, "", worded(face.name)))
    sound = rx.el.span(icon("sound"), role="img", aria_label=phrase("face.sound"))
    return rx.el.span(
        rx.cond(face.picture, picture, rx.el.span(show(face.emoji), class_name="empty:hidden")),
        rx.cond(face.sound, sound),
        rx.cond(face.text, rx.el.bdi(show(face.text), class_name="min-w-0")),
        translate="no",
        class_name=f"small-face {class_name}",
    )


def missed_pair(missed: View[Missed]) -> rx.Component:
    answer = rx.fragment(rx.el.span("=", class_name="text-soft"), small_face(missed.faces[1]))
    return rx.el.p(
        small_face(missed.faces[0]),
        rx.cond(missed.faces.length() > 1, answer),
        class_name="flex min-w-0 flex-wrap items-center gap-x-snug gap-y-close",
    )
