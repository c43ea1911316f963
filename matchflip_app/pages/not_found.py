"""Any address that has no page."""

import reflex as rx

from ..bridge.messages import say
from ..components.layout import heading, panel, scrolling_layout
from ..rules.messages import message
from .page import Page


def not_found_page() -> rx.Component:
    cards = (rx.el.span(digit, class_name="small-card text-5xl font-extrabold") for digit in "404")
    return scrolling_layout(
        heading(say("not_found.title"), say("not_found.subtitle")),
        panel(
            rx.el.p(*cards, aria_hidden="true", class_name="fan w-64 max-w-full"),
            rx.el.p(say("not_found.sentence"), class_name="text-soft"),
            rx.el.a(say("not_found.play"), href="/", class_name="pill pill-action"),
            class_name="flex flex-col items-center gap-panel py-10 text-center",
        ),
        data_centred="narrow",
    )


PAGE = Page(
    route="/404",
    label="",
    title=message("not_found.page_title"),
    description=message("not_found.description"),
    render=not_found_page,
)
