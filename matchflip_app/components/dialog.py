"""A dialog over the dimmed game."""

from typing import Any

import reflex as rx

from ..bridge.messages import phrase
from ..bridge.page import Modal
from ..bridge.views import Content
from .controls import icon


def dialog(
    title: Content, sentence: Content, *children: rx.Component, **props: Any
) -> rx.Component:
    """Open for as long as it is on the page, so put it in an `rx.cond`."""
    return Modal.create(
        rx.el.h2(
            title,
            custom_attrs={"id": "dialog-title"},
            class_name="px-8 text-4xl font-extrabold tracking-tight short:text-2xl",
        ),
        rx.el.p(
            sentence,
            custom_attrs={"id": "dialog-sentence"},
            class_name="-mt-2 text-balance text-soft",
        ),
        *children,
        rx.el.button(
            icon("close"),
            type="button",
            aria_label=phrase("dialog.close"),
            data_dismiss="",
            class_name="pill absolute top-1.5 right-1.5 px-0 text-soft",
        ),
        aria_labelledby="dialog-title",
        aria_describedby="dialog-sentence",
        class_name="m-auto max-h-[calc(100dvh-16px)] w-[min(100vw-24px,25rem)] max-w-none "
        "animate-arrive flex-col gap-3.5 rounded-panel border border-edge bg-solid/95 p-5 "
        "text-center wrap-break-word text-ink shadow-2xl select-text backdrop:bg-night/70 "
        "open:flex short:w-[min(100vw-1.5rem,34rem)] short:gap-2 short:py-3 wide:p-7",
        **props,
    )
