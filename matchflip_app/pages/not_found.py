"""Any address that has no page."""

import reflex as rx

from ..components.layout import heading, panel, scrolling_layout
from .page import Page


def not_found_page() -> rx.Component:
    return scrolling_layout(
        heading("Page not found", "This card has no twin."),
        panel(
            rx.el.p("404", aria_hidden="true", class_name="text-7xl font-extrabold text-accent"),
            rx.el.p("Nothing lives at this address.", class_name="text-soft"),
            rx.el.a("Play Match Flip", href="/", class_name="pill pill-action"),
            class_name="flex flex-col items-center gap-4 py-10 text-center",
        ),
    )


PAGE = Page(
    route="/404",
    label="",
    title="Page not found · Match Flip",
    description="Match Flip has no page at this address.",
    render=not_found_page,
)
