"""The dialog in which a pair's sides get a picture, a sound or an emoji."""

from typing import Any

import reflex as rx

from ...bridge.deck_editor import (
    Microphone,
    Row,
    SavedField,
    attach_file,
    attaching,
    attaching_rows,
    delete_pair,
    detach,
    toggle_recording,
)
from ...bridge.decks import Medium, opened_deck
from ...bridge.messages import phrase, say, show
from ...bridge.page import close_dialog
from ...bridge.views import Content, View
from ..controls import action_button, icon
from ..dialog import dialog
from .small_cards import picture_of

__all__ = ["attachments_dialog"]

CHOICE = "pill relative min-w-fit flex-1 cursor-pointer gap-tight bg-raised px-2.5 text-sm"
FOCUS_RING = "outline-offset-2 outline-gold has-focus-visible:outline-3"


def attachments_dialog() -> rx.Component:
    return dialog(
        rx.el.span(say("attach.title"), class_name="block text-2xl tracking-normal"),
        say("attach.sentence"),
        rx.foreach(attaching_rows(), _pair),
        Microphone.create(),
        on_close=close_dialog(),
    )


def _pair(row: View[Row]) -> rx.Component:
    return rx.el.div(
        _side(row, 0, say("editor.first_hint")),
        _side(row, 1, say("editor.second_hint")),
        rx.el.div(
            rx.el.p(
                show(attaching().problem),
                role="alert",
                class_name="basis-full text-sm text-bad empty:absolute",
            ),
            rx.el.button(
                icon("trash"),
                say("editor.delete"),
                type="button",
                on_click=delete_pair(row.id),
                disabled=row.is_next,
                data_dismiss="",
                class_name="pill px-3 text-bad",
            ),
            action_button(say("attach.done"), data_dismiss="", class_name="grow"),
            class_name="sticky -bottom-5 -mb-2 flex flex-wrap gap-snug bg-solid py-2 "
            "short:-bottom-3 short:col-span-2",
        ),
        class_name="grid gap-snug text-start *:min-w-0 short:grid-cols-2",
    )


def _side(row: View[Row], at: int, title: Content) -> rx.Component:
    card = row.sides[at].card
    picture = rx.el.div(
        picture_of(opened_deck(), card, "size-16 shrink-0 rounded-xl object-cover"),
        _field(row, at, "description", say("attach.description"), "grow basis-24"),
        _remove(at, "picture", phrase("attach.remove_picture")),
        class_name="flex flex-wrap items-end gap-x-snug",
    )
    sound = rx.el.div(
        Medium.create(
            element="audio",
            deck=opened_deck(),
            medium=card.sound,
            controls=True,
            aria_label=phrase("face.sound"),
            class_name="h-touch w-0 grow",
        ),
        _remove(at, "sound", phrase("attach.remove_sound")),
        class_name="flex gap-snug",
    )
    return rx.el.div(
        rx.el.div(
            rx.el.div(
                rx.el.h3(title, custom_attrs={"id": f"side-{at}"}, class_name="caption mb-0"),
                rx.el.bdi(show(card.text), class_name="block truncate font-bold"),
                class_name="min-w-0 grow",
            ),
            _emoji(row, at),
            class_name="flex items-center gap-snug",
        ),
        _problem(row.sides[at].emoji.problem),
        rx.cond(card.picture, picture),
        rx.el.div(
            _file(at, "picture", icon("picture"), say("attach.picture"), accept="image/*"),
            _camera(at),
            data_attach=f"{at} picture",
            class_name="flex flex-wrap gap-tight",
        ),
        rx.cond(card.sound, sound),
        rx.el.div(
            _file(at, "sound", icon("sound"), say("attach.sound"), accept="audio/*"),
            rx.cond(attaching().can_record, _record(at)),
            data_attach=f"{at} sound",
            class_name="flex flex-wrap gap-tight",
        ),
        role="group",
        aria_labelledby=f"side-{at}",
        class_name="grid content-start gap-tight rounded-tile bg-well p-2.5 *:min-w-0",
    )


def _problem(problem: rx.Var) -> rx.Component:
    return rx.el.p(show(problem), role="alert", class_name="text-sm text-bad empty:absolute")


def _field(row: View[Row], at: int, part: str, label: Content, class_name: str) -> rx.Component:
    typed = row.sides[at][part]
    return rx.el.label(
        rx.el.span(label, class_name="mb-0.5 block text-xs text-soft"),
        SavedField.create(
            element="input",
            pair=row.id,
            side=at,
            part=part,
            text=typed.text,
            custom_attrs={"dir": "auto"},
            class_name="field px-3",
        ),
        _problem(typed.problem),
        class_name=f"min-w-0 {class_name}",
    )


def _emoji(row: View[Row], at: int) -> rx.Component:
    typed = row.sides[at].emoji
    return SavedField.create(
        element="input",
        pair=row.id,
        side=at,
        part="emoji",
        text=typed.text,
        aria_label=phrase("attach.emoji"),
        aria_invalid=typed.problem != "",
        custom_attrs={"placeholder": phrase("attach.emoji")},
        class_name="field w-[4.5rem] shrink-0 px-1 text-center not-placeholder-shown:text-2xl",
    )


def _file(at: int, part: str, *label: Content, class_name: str = "", **props: Any) -> rx.Component:
    return rx.el.label(
        *label,
        rx.el.input(
            type="file",
            data_autofocus="",
            on_change=attach_file(at, part),
            class_name="sr-only",
            **props,
        ),
        class_name=f"{CHOICE} {FOCUS_RING} {class_name}",
    )


def _camera(at: int) -> rx.Component:
    """A desktop's browser would only ask for a file again."""
    only_touch = "not-any-pointer-coarse:hidden"
    label = say("attach.camera")
    return _file(
        at, "picture", label, class_name=only_touch, accept="image/*", capture="environment"
    )


def _record(at: int) -> rx.Component:
    recording = attaching().recording
    return rx.el.button(
        icon("microphone"),
        rx.cond(recording == at, say("attach.stop"), say("attach.record")),
        type="button",
        on_click=toggle_recording(at),
        disabled=recording == 1 - at,
        data_on=recording == at,
        class_name=f"{CHOICE} data-[on=true]:bg-bad data-[on=true]:text-night",
    )


def _remove(at: int, part: str, label: rx.Var[str]) -> rx.Component:
    return rx.el.button(
        icon("close"),
        type="button",
        aria_label=label,
        on_click=detach(at, part),
        class_name="pill shrink-0 px-0 text-soft",
    )
