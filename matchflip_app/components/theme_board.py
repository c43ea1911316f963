"""A theme board in play: its name, hints, controls, and the dialog that shares it."""

from typing import Any

import reflex as rx

from ..bridge.page import Shortcut
from ..bridge.qr_code import QrCode
from ..bridge.share import ShareButton
from ..bridge.themes import set_sharing
from .controls import button, icon
from .dialog import dialog
from .layout import heading
from .notices import notice, notices


def board_colours(look: Any) -> dict[str, Any]:
    return {
        "--color-back-from": look.colours[0],
        "--color-back-to": look.colours[1],
        "--color-face-to": "color-mix(in oklab, var(--color-back-from) 22%, white)",
    }


def board_heading(look: Any) -> rx.Component:
    maker = rx.cond(look.model, f"Made by {look.model}", "Made by the built-in generator")
    return heading(
        look.name,
        maker,
        data_board_name="",
        data_source=rx.cond(look.model, "model", "built-in"),
    )


def hint_line(view: Any) -> rx.Component:
    """Screen readers hear a hint as an effect, so this is no live region."""
    return rx.cond(
        view.hint,
        rx.el.p(view.hint, data_hint="", custom_attrs={"dir": "auto"}, class_name="hint"),
    )


def hint_button(view: Any, ask: Any) -> rx.Component:
    return rx.fragment(
        button(
            rx.cond(view.hints_left > 0, "Hint", "No hints left"),
            disabled=view.hints_left == 0,
            on_click=ask,
            aria_keyshortcuts="H",
        ),
        Shortcut.create(letter="h", on_press=ask),
    )


def share_button(**props: Any) -> rx.Component:
    return button("Share board", on_click=set_sharing(True), **props)


def share_dialog(link: Any) -> rx.Component:
    return dialog(
        "Share board",
        "Everyone gets these cards, in a shuffle of their own.",
        rx.el.div(
            QrCode.create(
                rx.el.p("There is no QR code for this board, but its link works."),
                text=link,
                aria_label="QR code of the link",
                class_name="mx-auto aspect-square w-full rounded-xl bg-white fill-black "
                "short:w-[calc(100dvh-7.5rem)]",
            ),
            rx.el.div(
                rx.el.input(
                    value=link, read_only=True, aria_label="Link", class_name="field text-sm"
                ),
                ShareButton.create(
                    "Copy link",
                    text="",
                    link=link,
                    data_autofocus="",
                    class_name="pill pill-action shrink-0",
                ),
                class_name="flex gap-2 short:flex-col",
            ),
            class_name="grid items-center gap-3 short:grid-cols-[auto_1fr]",
        ),
        on_close=set_sharing(False),
    )


def toast(text: Any, dismiss: Any) -> rx.Component:
    close = rx.el.button(
        icon("close"),
        type="button",
        aria_label="Dismiss",
        on_click=dismiss,
        class_name="pill -mr-3 -ml-2 shrink-0 px-0 text-soft",
    )
    return notices(rx.cond(text, notice(text, close)), data_toast="")
