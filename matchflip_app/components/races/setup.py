"""A host's first screen: what to race on, how, and when."""

from typing import Any

import reflex as rx

from ...bridge.forms import Form
from ...bridge.messages import say, show, worded
from ...bridge.races import DeckRaceForm, race_deck
from ...bridge.views import Content, Trigger, View
from ...rules.decks.deck import FEWEST_PAIRS
from ...rules.messages import Message, message
from ...rules.races.course import MOST_PAIRS
from ...rules.races.host_view import Desk
from ...rules.races.race import DAYS
from ..banner import banner
from ..controls import action_button
from ..layout import heading, scrolling_layout
from ..notices import host_notice
from ..together.fields import board_fields, problem_line

__all__ = ["setup_screen"]

FORM = "race-form glass grid gap-x-section gap-y-panel rounded-panel p-panel *:min-w-0 "
FORM += "short:grid-cols-2 wide:grid-cols-2 wide:p-section"
COLUMN = "grid content-start gap-loose *:min-w-0"
USUAL_DAYS = 7


def setup_screen(
    desk: View[Desk],
    deck: rx.Var[str],
    create: Trigger,
    waiting: rx.Component,
    *below: rx.Component,
) -> rx.Component:
    """`waiting` takes the place of "Create race" while a model makes the board."""

    def problem(field: str) -> rx.Var:
        return rx.cond(desk.field == field, desk.problem, "")

    submit = action_button(say("race.create"), type="submit")
    board_form = Form.create(
        rx.el.div(
            board_fields(problem("theme")), _link(say("race.own_deck"), "/decks"), class_name=COLUMN
        ),
        _rules("play", problem("race"), rx.cond(desk.phase == "making", waiting, submit)),
        on_send=create,
        class_name=FORM,
    )
    return scrolling_layout(
        heading(say("race.title"), say("race.description")),
        banner("🐢 🏁 🐇", say("race.how"), hue=20),
        rx.cond(deck, _deck_form(deck, problem("race"), create), board_form),
        rx.el.a(
            rx.el.span("🎟️", aria_hidden="true", class_name="text-2xl"),
            rx.el.span(say("race.have_code"), class_name="min-w-0 grow text-lg/[1.5rem] font-bold"),
            rx.el.span("›", aria_hidden="true", class_name="text-3xl text-soft"),
            href="/join",
            class_name="glass flex items-center gap-loose rounded-panel px-4 py-3 transition "
            "hover:brightness-125 wide:px-6",
        ),
        *below,
        host_notice(),
    )


def _deck_form(deck_id: rx.Var[str], problem: rx.Var, create: Trigger) -> rx.Component:
    deck = race_deck()
    most = rx.cond(deck.pairs > MOST_PAIRS, MOST_PAIRS, deck.pairs).to(int)
    count = _select(
        say("race.how_many"),
        "pairs",
        rx.foreach(
            rx.Var.range(most, FEWEST_PAIRS - 1, -1),  # pyright: ignore[reportArgumentType]
            lambda pairs: _option(message("count.pairs", count=pairs), pairs),
        ),
    )
    too_few = (deck.status != "reading") & (deck.pairs < FEWEST_PAIRS)
    why_not = rx.cond(deck.status == "missing", say("race.no_deck"), say("race.too_few_pairs"))
    submit = action_button(
        rx.cond(deck.status == "sending", say("race.uploading"), say("race.create")),
        type="submit",
        disabled=too_few | (deck.status != "ready"),
    )
    heading = rx.el.div(
        rx.el.h2(
            rx.el.bdi(show(deck.name), translate="no"),
            class_name="text-2xl font-extrabold wrap-anywhere",
            hidden=deck.name == "",
        ),
        _link(say("race.other_deck"), "/decks"),
        class_name="flex flex-wrap items-center justify-between",
    )
    return DeckRaceForm.create(
        rx.el.div(
            heading,
            rx.cond(too_few, rx.el.p(why_not, role="alert", class_name="text-bad"), count),
            rx.el.p(say("race.upload_remark"), class_name="text-sm text-soft", hidden=too_few),
            class_name=COLUMN,
        ),
        _rules("match", rx.cond(deck.problem, deck.problem, problem), submit),
        deck=deck_id,
        on_send=create,
        class_name=FORM,
    )


def _rules(usual_way: str, problem: rx.Var, submit: rx.Component) -> rx.Component:
    ways = {
        "play": (message("race.way.play"), message("race.way.play_remark")),
        "match": (message("race.way.match"), message("race.way.match_remark")),
    }
    kinds = {
        "live": (message("race.kind.live"), message("race.kind.live_remark")),
        "open": (message("race.kind.open"), message("race.kind.open_remark")),
    }
    days = (_option(message("race.days", count=days), days) for days in DAYS)
    return rx.el.div(
        _choice(say("race.way"), "way", ways, usual_way),
        _choice(say("race.kind"), "kind", kinds, "live"),
        rx.el.div(
            _select(say("race.open_for"), "days", *days, default_value=str(USUAL_DAYS)),
            class_name="if-open",
        ),
        rx.el.label(
            say("race.give_names"),
            rx.el.input(type="checkbox", role="switch", name="names_given", class_name="switch"),
            class_name="flex min-h-touch cursor-pointer items-center justify-between gap-snug px-1",
        ),
        rx.el.div(submit, problem_line(problem, "race"), class_name="sticky bottom-2 grid"),
        class_name=COLUMN,
    )


def _choice(
    legend: Content, name: str, options: dict[str, tuple[Message, Message]], usual: str
) -> rx.Component:
    def option(value: str, label: Message, remark: Message) -> rx.Component:
        return rx.el.label(
            rx.el.input(
                type="radio",
                name=name,
                value=value,
                default_checked=value == usual,
                aria_label=worded(label),
                aria_describedby=f"{name}-{value}",
                class_name="absolute inset-0 size-full cursor-pointer appearance-none rounded-tile",
            ),
            rx.el.span(show(label), class_name="block font-bold"),
            rx.el.span(
                show(remark), custom_attrs={"id": f"{name}-{value}"}, class_name="block text-xs"
            ),
            class_name="relative flex-[1_1_7rem] rounded-tile bg-well px-3 py-2 text-soft "
            "transition hover:text-ink has-checked:bg-chosen has-checked:text-white "
            "has-checked:ring-2 has-checked:ring-accent forced-colors:has-checked:underline",
        )

    return rx.el.fieldset(
        rx.el.legend(legend, class_name="caption"),
        rx.el.div(
            *(option(value, *words) for value, words in options.items()),
            class_name="flex flex-wrap gap-tight",
        ),
    )


def _select(label: Content, name: str, *options: rx.Component, **props: Any) -> rx.Component:
    return rx.el.div(
        rx.el.label(label, html_for=name, class_name="caption"),
        rx.el.select(
            *options, name=name, custom_attrs={"id": name}, class_name="field field-select", **props
        ),
    )


def _option(label: Message, value: int | rx.Var) -> rx.Component:
    return rx.el.option(value=value, label=worded(label))


def _link(words: Content, address: str) -> rx.Component:
    return rx.el.a(
        words,
        href=address,
        class_name="flex min-h-touch items-center px-1 text-sm text-accent underline",
    )
