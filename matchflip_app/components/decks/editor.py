"""A deck's pairs, one to a row and a page at a time."""

from typing import Any

import reflex as rx

from ...bridge.deck_editor import (
    EditedSide,
    Row,
    Rows,
    SavedField,
    add_pair,
    attach_to,
    delete_pair,
    rows,
    saving,
    search_for,
    turn_page,
    undo_delete_pair,
)
from ...bridge.decks import opened_deck
from ...bridge.messages import phrase, say, show, worded
from ...bridge.page import OnDemand
from ...bridge.views import View
from ...rules.decks.deck import MOST_PAIRS
from ...rules.messages import message
from ..controls import button, icon
from .attachments import attachments_dialog
from .small_cards import picture_of

__all__ = ["editor"]

DIALOG = "pair-attachments"


def editor() -> rx.Component:
    page = rows()
    return rx.el.section(
        rx.el.div(
            rx.el.h2(say("editor.title"), class_name="text-xl font-bold"),
            _saving(),
            class_name="flex flex-wrap items-baseline justify-between gap-x-loose px-1.5",
        ),
        rx.cond(page.is_long, _search(page)),
        rx.el.ol(
            rx.foreach(page.rows, _row),
            tab_index=-1,
            aria_label=phrase("editor.title"),
            class_name="grid gap-tight outline-none",
        ),
        rx.cond((page.first > 1) | page.has_more, _pages(page)),
        rx.cond(
            ~page.has_room,
            rx.el.p(say("editor.full", count=MOST_PAIRS), class_name="px-1.5 text-sm text-soft"),
        ),
        OnDemand.create(attachments_dialog(), name=DIALOG),
        data_editor="",
        class_name="glass @container grid scroll-mt-3 gap-loose rounded-panel px-2.5 py-4 "
        "*:min-w-0 wide:p-5",
    )


def _saving() -> rx.Component:
    state = saving()
    return rx.el.p(
        rx.match(
            state,
            ("saved", say("editor.saved")),
            ("saving", say("editor.saving")),
            say("editor.unsaved"),
        ),
        data_saving=state,
        class_name="text-sm text-soft",
    )


def _search(page: View[Rows]) -> rx.Component:
    return rx.el.div(
        rx.el.input(
            type="search",
            aria_label=phrase("editor.search"),
            placeholder=phrase("editor.search"),
            custom_attrs={"dir": "auto", "onInput": search_for()},
            class_name="field w-0 flex-[1_1_8rem] rounded-full",
        ),
        rx.cond(
            page.has_room,
            button(
                icon("plus"),
                say("editor.add"),
                on_click=add_pair(),
                class_name="gap-close ps-3 pe-4",
            ),
        ),
        rx.el.p(
            rx.cond(page.query, say("editor.found", count=page.total)),
            role="status",
            class_name="basis-full px-1.5 text-sm text-soft empty:absolute",
        ),
        class_name="flex flex-wrap gap-snug",
    )


def _pages(page: View[Rows]) -> rx.Component:
    def turn(step: int, label: rx.Var[str], disabled: rx.Var[bool], look: str) -> rx.Component:
        arrow = icon("back", look)
        return button(arrow, aria_label=label, on_click=turn_page(step), disabled=disabled)

    return rx.el.div(
        turn(-1, phrase("editor.earlier"), page.first == 1, "rtl:-scale-x-100"),
        rx.el.p(
            say("editor.range", first=page.first, last=page.last, total=page.total),
            role="status",
            class_name="text-center text-sm text-soft tabular-nums",
        ),
        turn(1, phrase("editor.later"), ~page.has_more, "ltr:-scale-x-100"),
        class_name="flex items-center justify-between gap-snug",
    )


def _row(row: View[Row]) -> rx.Component:
    return rx.el.li(rx.cond(row.deleted, _deleted(row), _pair(row)), key=row.id, data_row=row.id)


def _deleted(row: View[Row]) -> rx.Component:
    return rx.el.div(
        rx.el.p(say("editor.deleted"), class_name="text-sm text-soft"),
        rx.el.button(
            say("editor.undo"),
            type="button",
            on_click=undo_delete_pair(row.id),
            class_name="pill text-gold",
        ),
        class_name="flex min-h-12 flex-wrap items-center justify-between rounded-xl bg-well ps-4",
    )


def _pair(row: View[Row]) -> rx.Component:
    def tool(name: str, label: rx.Var[str], class_name: str = "", **props: Any) -> rx.Component:
        look = f"pill self-center px-0 text-soft hover:bg-raised {class_name}"
        return rx.el.button(icon(name), type="button", aria_label=label, class_name=look, **props)

    attach = phrase("editor.attach", number=row.number)
    return rx.el.div(
        rx.el.span(
            show(row.number),
            aria_hidden="true",
            class_name="hidden w-[2.25rem] self-center text-center text-xs text-soft tabular-nums "
            "@lg:block",
        ),
        rx.el.div(
            *(_side(row, at, row.sides[at]) for at in (0, 1)),
            class_name="grid min-w-0 flex-1 gap-tight @[14rem]:grid-cols-2",
        ),
        tool("picture", attach, on_click=attach_to(row.id, DIALOG), aria_haspopup="dialog"),
        tool(
            "trash",
            phrase("editor.delete_number", number=row.number),
            "hidden disabled:invisible @lg:inline-flex",
            on_click=delete_pair(row.id),
            disabled=row.is_next,
        ),
        data_pair=rx.cond(row.is_next, None, row.id),
        class_name="flex gap-hair",
    )


def _side(row: View[Row], at: int, side: View[EditedSide]) -> rx.Component:
    card, typed = side.card, side.text
    label = (
        message("editor.first", number=row.number),
        message("editor.second", number=row.number),
    )
    example = (message("editor.first_hint"), message("editor.second_hint"))
    problem_id = f"problem-{row.id}-{at}"
    return rx.el.label(
        picture_of(opened_deck(), card),
        rx.cond(card.emoji, rx.el.i(show(card.emoji))),
        rx.cond(card.sound, rx.el.span(icon("sound"), role="img", aria_label=phrase("face.sound"))),
        SavedField.create(
            element="textarea",
            pair=row.id,
            side=at,
            part="text",
            text=typed.text,
            aria_label=worded(label[at]),
            aria_invalid=typed.problem != "",
            aria_describedby=rx.cond(typed.problem, problem_id, None),
            custom_attrs={
                "rows": 1,
                "dir": "auto",
                "enterKeyHint": "next",
                "autoCapitalize": "none",
                "placeholder": worded(example[at]),
            },
        ),
        rx.cond(
            typed.problem,
            rx.el.small(show(typed.problem), role="alert", custom_attrs={"id": problem_id}),
        ),
        data_side=at,
        class_name="deck-cell",
    )
