"""The fields that choose a board. They belong in a form, and are named as its data is."""

import reflex as rx

from ..bridge.messages import Showable, phrase, say, show, worded
from ..bridge.themes import Delayed, is_theme_edited, suggest
from ..bridge.views import Trigger
from ..rules.boards.board import DEFAULT_DIFFICULTY, PAIR_COUNTS, SIZES
from ..rules.faces import grid
from ..rules.messages import Message, message
from .controls import action_button

SUGGESTED_THEMES = {
    "🤖": message("theme.suggestion.robots"),
    "👻": message("theme.suggestion.bakery"),
    "🦜": message("theme.suggestion.jungle"),
    "🦖": message("theme.suggestion.dinosaurs"),
}
ANYTHING = message("theme.placeholder")
OFFER_AFTER_MS = 8000


def theme_field(
    problem: Showable = "", placeholder: Showable = ANYTHING, theme: str | rx.Var[str] = ""
) -> rx.Component:
    """The browser keeps the text until the form is sent, so no letter can be lost on the way.

    `problem` is with the text that was sent, so it goes when that is changed.
    """
    current = rx.cond(is_theme_edited(), "", worded(problem))
    return rx.el.div(
        rx.el.label(say("theme.field"), html_for="theme", class_name="caption"),
        rx.el.input(
            name="theme",
            default_value=theme,
            placeholder=worded(placeholder),
            auto_complete="off",
            aria_invalid=rx.cond(current, "true", "false"),
            aria_describedby="theme-problem",
            custom_attrs={"id": "theme", "enterKeyHint": "go", "dir": "auto"},
            class_name="field min-h-12 text-lg",
        ),
        rx.el.p(
            show(current),
            role="alert",
            custom_attrs={"id": "theme-problem"},
            class_name="mt-1.5 text-sm text-bad empty:mt-0",
        ),
        rx.el.div(
            *(_suggestion(emoji, theme) for emoji, theme in SUGGESTED_THEMES.items()),
            role="group",
            aria_label=phrase("theme.suggestions"),
            class_name="mt-2.5 grid gap-tight @[14rem]:grid-cols-2",
        ),
        class_name="@container",
    )


def _suggestion(emoji: str, theme: Message) -> rx.Component:
    return rx.el.button(
        rx.el.span(emoji, aria_hidden="true", class_name="text-lg"),
        show(theme),
        type="button",
        value=worded(theme),
        on_click=suggest(),
        class_name="flex min-h-touch items-center gap-snug rounded-tile bg-well px-2.5 text-start "
        "text-sm/[1rem] text-soft transition hover:bg-raised hover:text-ink active:scale-95",
    )


def difficulty_choice() -> rx.Component:
    return rx.el.fieldset(
        rx.el.legend(say("theme.difficulty"), class_name="caption"),
        rx.el.div(
            *map(_difficulty, SIZES),
            class_name="grid grid-cols-2 gap-tight @[14rem]:grid-cols-3",
        ),
        class_name="@container",
    )


def _difficulty(difficulty: str) -> rx.Component:
    name, count = message(f"difficulty.{difficulty}"), PAIR_COUNTS[difficulty]
    columns, rows = grid(count)
    return rx.el.label(
        rx.el.input(
            type="radio",
            name="difficulty",
            value=difficulty,
            default_checked=difficulty == DEFAULT_DIFFICULTY,
            aria_label=worded(name),
            class_name="absolute inset-0 size-full cursor-pointer appearance-none rounded-tile",
        ),
        rx.el.span(
            custom_attrs={"style": rx.Var.create({"--across": columns, "--down": rows})},
            class_name="size-picture",
        ),
        rx.el.span(
            rx.el.span(show(name), class_name="block text-sm/[1.125rem] font-semibold"),
            rx.el.span(say("count.pairs", count=count), class_name="block text-xs"),
        ),
        class_name="relative flex min-h-touch flex-wrap items-center justify-center gap-x-tight "
        "rounded-tile bg-well py-1.5 text-soft transition hover:text-ink has-checked:bg-chosen "
        "has-checked:text-white has-checked:ring-2 has-checked:ring-accent "
        "forced-colors:has-checked:underline",
    )


def built_in_offer(on_click: Trigger) -> rx.Component:
    """For a screen that waits for a model. It shows once the wait has grown long."""
    offer = rx.el.div(
        rx.el.p(say("theme.slow"), class_name="grow basis-[9rem] text-sm text-soft"),
        action_button(say("theme.take_built_in"), on_click=on_click, class_name="grow sm:grow-0"),
        class_name="mt-3 flex animate-arrive flex-wrap items-center gap-snug border-t border-edge "
        "pt-3 short:mt-2 short:pt-2",
    )
    return rx.el.div(Delayed.create(offer, milliseconds=OFFER_AFTER_MS), aria_live="polite")
