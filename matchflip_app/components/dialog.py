"""A dialog over the dimmed game."""

from typing import Any

import reflex as rx

from ..bridge.messages import phrase
from ..bridge.page import Modal
from ..bridge.views import Content
from .controls import icon


def dialog(
    title: Content,
    sentence: Content,
    *children: rx.Component,
    crest: rx.Component | None = None,
    **props: Any,
) -> rx.Component:
    """Open for as long as it is on the page, so put it in an `rx.cond`.

    A `crest` sits on its top edge, and so can come late without moving anything.
    """
    frame = rx.el.div(
        rx.el.h2(title, custom_attrs={"id": "dialog-title"}, class_name="dialog-title"),
        rx.el.p(sentence, custom_attrs={"id": "dialog-sentence"}, class_name="dialog-sentence"),
        *children,
        rx.el.button(
            icon("close"),
            type="button",
            aria_label=phrase("dialog.close"),
            data_dismiss="",
            class_name="pill dialog-close",
        ),
        class_name="dialog-frame",
    )
    return Modal.create(
        frame,
        *([] if crest is None else [crest]),
        aria_labelledby="dialog-title",
        aria_describedby="dialog-sentence",
        class_name="dialog",
        **props,
    )
