"""How far a deck's practice has come."""

import reflex as rx

from ...bridge.deck_play import HardPair, PracticeFigures, practice_figures
from ...bridge.messages import say, show
from ...bridge.views import View
from ...rules.decks.deck import Side
from ..layout import panel

__all__ = ["practice_summary"]


def practice_summary(deck_id: rx.Var[str]) -> rx.Component:
    figures = practice_figures()
    stages = (
        (say("practice.known"), "known", "bg-good"),
        (say("practice.learning"), "learning", "bg-accent"),
        (say("practice.new"), "new", "bg-outline"),
    )
    bar = rx.el.div(
        *(
            rx.el.div(
                custom_attrs={"style": rx.Var.create({"flexGrow": figures[name]})},
                class_name=colour,
            )
            for _, name, colour in stages
        ),
        class_name="flex h-2 overflow-hidden rounded-full",
    )
    counts = rx.el.dl(
        *(_count(label, name, colour) for label, name, colour in stages),
        _count(say("practice.due"), "due", "bg-gold"),
        class_name="flex flex-wrap justify-between gap-x-panel gap-y-snug",
    )
    hardest = rx.el.div(
        rx.el.h3(say("practice.hardest"), class_name="caption"),
        rx.el.ol(rx.foreach(figures.hardest, _hard_pair), class_name="divide-y divide-edge"),
        data_hardest="",
    )
    return PracticeFigures.create(
        panel(
            rx.el.h2(say("practice.summary"), class_name="text-xl font-bold"),
            bar,
            counts,
            rx.cond(figures.hardest.length() > 0, hardest),
            data_practice="",
            class_name="grid gap-loose",
        ),
        deck=deck_id,
    )


def _count(label: rx.Component, name: str, colour: str) -> rx.Component:
    return rx.el.div(
        rx.el.dt(
            rx.el.span(class_name=f"size-2 rounded-full {colour}"),
            label,
            class_name="flex items-center gap-tight text-sm text-soft",
        ),
        rx.el.dd(
            show(practice_figures()[name]),
            data_stat=name,
            class_name="text-2xl font-bold tabular-nums",
        ),
    )


def _hard_pair(pair: View[HardPair]) -> rx.Component:
    return rx.el.li(
        rx.el.span(
            _side(pair.sides[0], "font-semibold"),
            _side(pair.sides[1], "text-sm text-soft"),
            class_name="min-w-0",
        ),
        rx.el.span(
            say("practice.missed", count=pair.misses), class_name="shrink-0 text-sm text-soft"
        ),
        class_name="flex items-center justify-between gap-loose py-1.5",
    )


def _side(side: View[Side], class_name: str) -> rx.Component:
    words = side.text | side.description | side.emoji
    return rx.el.span(
        rx.cond(words, show(words), rx.cond(side.picture, say("face.picture"), say("face.sound"))),
        custom_attrs={"dir": "auto"},
        translate="no",
        class_name=f"block w-fit wrap-anywhere {class_name}",
    )
