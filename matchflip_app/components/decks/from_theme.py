"""The dialog that turns a theme's board into a deck."""

import reflex as rx

from ...bridge.decks import (
    Language,
    ThemeInAddress,
    close_from_theme,
    from_theme,
    named_languages,
    offer_from_theme,
)
from ...bridge.forms import Form
from ...bridge.messages import phrase, say, show
from ...bridge.page import OnDemand, open_dialog
from ...bridge.views import View
from ...rules.emoji_names import LANGUAGES
from ..controls import action_button
from ..dialog import dialog
from .library import way
from .small_cards import fan

__all__ = ["theme_way"]

DIALOG = "deck-from-theme"


def theme_way() -> rx.Component:
    return rx.fragment(
        way("🦜", say("from_theme.title"), on_click=open_dialog(DIALOG), aria_haspopup="dialog"),
        ThemeInAddress.create(dialog=DIALOG),
        OnDemand.create(_dialog(), name=DIALOG),
    )


def _dialog() -> rx.Component:
    state = from_theme()
    board = rx.el.div(
        fan("", state.glimpse, "mx-auto w-44"),
        rx.el.bdi(show(state.name), class_name="mt-2 block text-center text-lg font-bold"),
    )
    field = rx.el.label(
        rx.el.span(say("theme.field"), class_name="caption"),
        rx.el.input(
            name="theme",
            placeholder=phrase("from_theme.placeholder"),
            auto_complete="off",
            data_autofocus="",
            custom_attrs={"enterKeyHint": "go", "dir": "auto"},
            class_name="field",
        ),
    )
    return dialog(
        rx.el.span(say("from_theme.title"), class_name="block text-2xl tracking-normal"),
        say("from_theme.sentence"),
        Form.create(
            rx.cond(state.name, board, field),
            _language_choice(),
            rx.el.p(
                show(state.problem), role="alert", class_name="text-sm text-bad empty:absolute"
            ),
            action_button(
                say("from_theme.make"),
                type="submit",
                aria_busy=state.is_busy,
                class_name="aria-busy:motion-safe:animate-pulse",
            ),
            on_send=offer_from_theme(),
            class_name="grid gap-loose text-start *:min-w-0",
        ),
        on_close=close_from_theme(),
    )


def _language_choice() -> rx.Component:
    def option(language: View[Language]) -> rx.Component:
        label = phrase("from_theme.word_in", language=language.name)
        return rx.el.option(value=language.tag, label=label)

    return rx.el.label(
        rx.el.span(say("from_theme.pair_with"), class_name="caption"),
        rx.el.select(
            rx.el.option(value="", label=phrase("from_theme.same")),
            rx.foreach(named_languages(list(LANGUAGES)), option),
            name="language",
            class_name="field *:bg-solid",
        ),
    )
