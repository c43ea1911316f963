"""The fields that a room's form and a device's have in common."""

from typing import Any

import reflex as rx

from ...bridge.forms import focus_field
from ...bridge.messages import phrase, say, show, worded
from ...bridge.together import ListedDeck, choose_deck, deck_choice
from ...bridge.views import Content, View
from ...rules.messages import message
from ..theme_picker import difficulty_choice, theme_field


def problem_line(problem: rx.Var, field: str) -> rx.Component:
    """What is wrong with a field, which takes the focus so that it can be put right."""
    return rx.el.p(
        rx.cond(
            problem,
            rx.el.span(show(problem), on_mount=focus_field(field), class_name="block pt-1.5"),
        ),
        custom_attrs={"id": f"{field}-problem"},
        role="alert",
        class_name="text-sm text-bad",
    )


def door_input(name: str, at_fault: rx.Var, **props: Any) -> rx.Component:
    """A code's or a nickname's field, described by its `problem_line`. `at_fault` is a name."""
    return rx.el.input(
        name=name,
        custom_attrs={"id": name},
        aria_invalid=at_fault == name,
        aria_describedby=f"{name}-problem",
        spell_check=False,
        **props,
    )


def board_fields(problem: rx.Var, deck_problem: rx.Var | str = "") -> rx.Component:
    """With no deck and no theme the board is the classic one, which has no size to choose."""
    has_deck = deck_choice().chosen != ""
    return rx.el.div(
        _deck_field(deck_problem),
        rx.el.div(theme_field(problem, placeholder=message("together.no_theme")), hidden=has_deck),
        rx.el.div(
            difficulty_choice(),
            rx.cond(
                has_deck,
                rx.el.p(say("together.fewer_pairs"), class_name="pt-1.5 text-xs text-soft"),
            ),
            class_name=rx.cond(has_deck, "", "group-has-placeholder-shown:hidden"),
        ),
        class_name="board-fields group grid gap-loose *:min-w-0",
    )


def _deck_field(refusal: rx.Var | str) -> rx.Component:
    """Only for those who have a deck, or have followed a link to one."""
    choice = deck_choice()
    problem = rx.cond(choice.problem, choice.problem, rx.cond(choice.chosen, refusal, ""))

    def option(deck: View[ListedDeck]) -> rx.Component:
        name = rx.cond(deck.name, deck.name, message("together.unnamed_deck"))
        return rx.el.option(label=worded(name), value=deck.id)

    field = rx.el.div(
        rx.el.label(say("together.deck"), html_for="deck", class_name="caption"),
        rx.el.select(
            rx.el.option(label=phrase("together.no_deck"), value=""),
            rx.foreach(choice.decks, option),
            name="deck",
            value=choice.chosen,
            on_change=choose_deck(),
            aria_describedby="deck-problem",
            custom_attrs={"id": "deck"},
            class_name="field field-select truncate",
        ),
        problem_line(problem, "deck"),
    )
    return rx.cond((choice.decks.length() > 0) | choice.problem.bool(), field)


def with_deck(address: str) -> rx.Var[str]:
    """An address on this page, with the chosen deck still chosen."""
    chosen, sign = deck_choice().chosen, "&" if "?" in address else "?"
    return rx.cond(chosen, f"{address}{sign}deck={chosen}", address)


def making(arrived: rx.Var[int], *buttons: rx.Component) -> rx.Component:
    """The wait for a model's board."""
    return rx.el.div(
        rx.el.p(
            rx.cond(
                arrived != 0, say("together.making_pairs", count=arrived), say("together.making")
            ),
            role="status",
            class_name="grow text-soft motion-safe:animate-pulse",
        ),
        *buttons,
        class_name="flex flex-wrap items-center gap-x-snug",
    )


def section_title(text: Content) -> rx.Component:
    """Only read out where the screen has no room for it."""
    return rx.el.h2(text, class_name="sr-only text-lg/[1.5rem] font-bold wide:not-sr-only")
