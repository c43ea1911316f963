"""A theme board in play: its name, hints, controls, and the dialog that shares it."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ..bridge.messages import phrase, say, show
from ..bridge.page import OnDemand, Shortcut, close_dialog, open_dialog
from ..bridge.qr_code import QrCode
from ..bridge.share import ShareButton
from ..bridge.views import Trigger, View
from ..rules.board_view import Look
from ..rules.boards.doubts import Suggestion
from ..rules.faces import Symbol, emoji_name
from ..rules.games.themed import ThemedView
from ..rules.games.themed_round import ThemeLook
from .controls import action_button, button, icon, tool
from .dialog import dialog
from .layout import heading
from .notices import notice, notices
from .solo import for_non_readers

SHARING = "share board"

Choose = Callable[[rx.Var[str]], Trigger]


def board_colours(look: View[Look]) -> dict[str, str | rx.Var]:
    return {
        "--color-back-from": look.colours[0],
        "--color-back-to": look.colours[1],
        "--color-face-to": "color-mix(in oklab, var(--color-back-from) 22%, white)",
    }


def made_by(look: View[Look]) -> rx.Component:
    return rx.cond(look.model, say("theme.by_model", model=look.model), say("theme.by_generator"))


def board_heading(look: View[Look]) -> rx.Component:
    return heading(
        show(look.name),
        made_by(look),
        data_board_name="",
        data_source=rx.cond(look.model, "model", "built-in"),
    )


def hint_line(view: View[ThemedView]) -> rx.Component:
    """Screen readers hear a hint as an effect, so this is no live region."""
    return rx.cond(
        view.hint,
        rx.el.p(show(view.hint), data_hint="", custom_attrs={"dir": "auto"}, class_name="hint"),
    )


def hint_button(view: View[ThemedView], ask: Trigger) -> rx.Component:
    return rx.fragment(
        button(
            for_non_readers("bulb"),
            rx.cond(view.hints_left > 0, say("hint.button"), say("hint.none_left")),
            disabled=(view.hints_left == 0) | view.paused,
            on_click=ask,
            aria_keyshortcuts="H",
        ),
        Shortcut.create(letter="h", on_press=ask),
    )


def share_button(**props: Any) -> rx.Component:
    return tool("share", say("theme.share"), on_click=open_dialog(SHARING), **props)


def share_dialog(link: rx.Var[str]) -> rx.Component:
    """It shows once a `share_button` is pressed."""
    ways = rx.el.div(
        QrCode.create(
            rx.el.p(say("theme.no_qr_code")),
            text=link,
            aria_label=phrase("theme.qr_code"),
            class_name="mx-auto aspect-square w-full rounded-xl bg-white fill-black "
            "short:w-[calc(100dvh-7.5rem)]",
        ),
        rx.el.div(
            rx.el.input(
                value=link,
                read_only=True,
                aria_label=phrase("theme.link"),
                custom_attrs={"dir": "ltr"},
                class_name="field w-[7rem] grow-100 text-sm short:w-full",
            ),
            ShareButton.create(
                say("theme.copy_link"),
                text="",
                link=link,
                data_autofocus="",
                class_name="pill pill-action grow",
            ),
            class_name="flex flex-wrap gap-snug",
        ),
        class_name="grid items-center gap-loose short:grid-cols-[auto_1fr]",
    )
    shared = dialog(say("theme.share"), say("theme.share_sentence"), ways, on_close=close_dialog())
    return OnDemand.create(shared, name=SHARING)


def deck_link(look: View[ThemeLook]) -> rx.Component:
    return rx.el.a(
        icon("book"), say("theme.make_deck"), href=f"/decks?theme={look.code}", class_name="tool"
    )


def swap_dialog(view: View[ThemedView], swap: Choose, keep: Trigger) -> rx.Component:
    def card(pair: View[Symbol]) -> rx.Component:
        # The button outlasts its face, and so keeps the focus.
        face = rx.el.span(show(pair.emoji), key=pair.emoji, class_name="animate-arrive")
        return rx.el.button(
            face,
            type="button",
            aria_label=phrase("theme.swap_card", name=emoji_name(pair)),
            on_click=swap(pair.emoji),
            data_swap="",
            class_name="preview bg-linear-140 from-face-from to-face-to transition active:scale-95",
        )

    shown = dialog(
        say("theme.swap"),
        say("theme.swap_sentence"),
        rx.el.div(
            rx.foreach(view.cards, card),
            data_count=view.cards.length(),
            class_name="previews w-full shrink-0",
        ),
        action_button(say("theme.swap_done"), data_dismiss="", data_autofocus=""),
        on_close=keep,
    )
    return rx.cond(view.cards.length() > 0, shown)


def suggestions(nearest: rx.vars.ArrayVar[list[Suggestion]], choose: Choose) -> rx.Component:
    def offer(subject: View[Suggestion]) -> rx.Component:
        return rx.el.button(
            rx.el.span(show(subject.sample), aria_hidden="true", class_name="text-sm/4"),
            show(subject.theme),
            type="button",
            on_click=choose(subject.theme),
            class_name="tool bg-raised",
        )

    offers = rx.el.div(
        rx.el.span(say("theme.nearest"), class_name="w-12 shrink-0 self-center text-soft"),
        rx.foreach(nearest, offer),
        data_nearest="",
        class_name="nearest",
    )
    return rx.cond(nearest.length() > 0, offers)


def toast(text: rx.Var, dismiss: Trigger, *more: rx.Component) -> rx.Component:
    close = rx.el.button(
        icon("close"),
        type="button",
        aria_label=phrase("theme.dismiss"),
        on_click=dismiss,
        class_name="pill notice-close",
    )
    return notices(rx.cond(text, notice(show(text), close, *more)), data_toast="")
