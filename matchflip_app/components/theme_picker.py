"""The fields that choose a board. They belong in a form, and are named as its data is."""

from typing import Any

import reflex as rx

from ..bridge.themes import suggest
from ..rules.boards.board import DEFAULT_DIFFICULTY, DIFFICULTIES, PAIR_COUNTS

SUGGESTIONS = {
    "Robots at the seaside": "🤖",
    "Haunted bakery": "👻",
    "Jungle jazz": "🦜",
    "Dinosaurs in space": "🦖",
}


def theme_field(
    problem: Any = "", placeholder: str = "Anything you like", theme: Any = ""
) -> rx.Component:
    """The browser keeps the text until the form is sent, so no letter can be lost on the way."""
    return rx.el.div(
        rx.el.label("Theme", html_for="theme", class_name="caption"),
        rx.el.input(
            name="theme",
            default_value=theme,
            placeholder=placeholder,
            auto_complete="off",
            aria_invalid=rx.cond(problem, "true", "false"),
            aria_describedby="theme-problem",
            custom_attrs={"id": "theme", "enterKeyHint": "go", "dir": "auto"},
            class_name="field min-h-12 text-lg",
        ),
        rx.el.p(
            problem,
            role="alert",
            custom_attrs={"id": "theme-problem"},
            class_name="mt-1.5 text-sm text-bad empty:mt-0",
        ),
        rx.el.div(
            *(_suggestion(text, emoji) for text, emoji in SUGGESTIONS.items()),
            role="group",
            aria_label="Suggestions",
            class_name="mt-2.5 grid grid-cols-2 gap-1.5",
        ),
    )


def _suggestion(theme: str, emoji: str) -> rx.Component:
    return rx.el.button(
        rx.el.span(emoji, aria_hidden="true", class_name="text-lg"),
        theme,
        type="button",
        value=theme,
        on_click=suggest(),
        class_name="flex min-h-11 items-center gap-2 rounded-tile bg-white/5 px-2.5 text-left "
        "text-sm/[1rem] text-soft transition hover:bg-white/10 hover:text-ink active:scale-95",
    )


def difficulty_choice() -> rx.Component:
    return rx.el.fieldset(
        rx.el.legend("Difficulty", class_name="caption"),
        rx.el.div(*map(_difficulty, DIFFICULTIES), class_name="grid grid-cols-4 gap-1.5"),
    )


def _difficulty(difficulty: str) -> rx.Component:
    name = difficulty.title()
    return rx.el.label(
        rx.el.input(
            type="radio",
            name="difficulty",
            value=difficulty,
            default_checked=difficulty == DEFAULT_DIFFICULTY,
            aria_label=name,
            class_name="absolute inset-0 size-full cursor-pointer appearance-none rounded-tile",
        ),
        rx.el.span(name, class_name="block text-sm font-semibold"),
        rx.el.span(f"{PAIR_COUNTS[difficulty]} pairs", class_name="block text-xs"),
        class_name="relative rounded-tile bg-white/5 py-2 text-center text-soft transition "
        "hover:text-ink has-checked:bg-back-to has-checked:text-white has-checked:ring-2 "
        "has-checked:ring-accent forced-colors:has-checked:underline",
    )
