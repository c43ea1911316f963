"""A link, as a QR code and as text to send."""

import reflex as rx
from reflex.vars import StringVar

from ..bridge.messages import Showable, phrase, say
from ..bridge.page import focus_first
from ..bridge.qr_code import QrCode
from ..bridge.share import ShareButton

__all__ = ["link_field", "link_to_share", "qr_code_of"]


def link_to_share(link: StringVar[str], *below: rx.Component, text: Showable) -> rx.Component:
    """For a dialog."""
    return rx.el.div(
        qr_code_of(link, "mx-auto w-[min(100%,36dvh)] short:w-[calc(100dvh-10rem)]"),
        link_field(link, *below, text=text),
        on_mount=focus_first("dialog [data-autofocus]"),
        class_name="grid items-center gap-loose short:has-[>svg]:grid-cols-[auto_1fr]",
    )


def qr_code_of(link: rx.Var[str], class_name: str) -> rx.Component:
    return QrCode.create(
        rx.el.p(say("sending.no_qr_code"), class_name="text-sm text-balance text-soft"),
        text=link,
        aria_label=phrase("sending.qr_code"),
        class_name=f"aspect-square rounded-xl bg-white fill-black {class_name}",
    )


def link_field(link: StringVar[str], *below: rx.Component, text: Showable) -> rx.Component:
    """`text` goes before the link wherever that is sent."""
    return rx.el.div(
        rx.el.input(
            value=link,
            read_only=True,
            aria_label=phrase("sending.link"),
            custom_attrs={"dir": "ltr"},
            class_name="field w-[7rem] grow-100 text-sm",
        ),
        ShareButton.create(
            say("sending.button"),
            text=text,
            link=link,
            data_autofocus="",
            class_name="pill pill-action grow",
        ),
        rx.cond(
            link.startswith("http://localhost") | link.startswith("http://127.0.0.1"),
            rx.el.p(say("sending.local"), class_name="w-full text-center text-xs text-gold"),
        ),
        *below,
        class_name="flex flex-wrap gap-snug",
    )
