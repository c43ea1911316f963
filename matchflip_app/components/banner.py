"""A picture and a line over a form, on screens that have room for more than the form."""

import reflex as rx

__all__ = ["banner"]


def banner(emoji: str, line: rx.Component, hue: int) -> rx.Component:
    """`emoji` are three, with spaces between them."""
    cards = (rx.el.span(rx.el.i(one), class_name="small-card") for one in emoji.split())
    return rx.el.div(
        rx.el.div(*cards, aria_hidden="true", class_name="fan w-32 shrink-0 sm:w-56"),
        rx.el.p(line, class_name="min-w-0 font-semibold text-balance wide:text-2xl"),
        custom_attrs={"style": rx.Var.create({"--hue": hue})},
        class_name="banner deck-cloth",
    )
