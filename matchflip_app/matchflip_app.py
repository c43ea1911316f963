"""The app and its routes."""

from functools import wraps

import reflex as rx

from .bridge.edition import has_server
from .bridge.messages import AllMessages, worded
from .bridge.styles import FIRST_STYLES, AllStyles
from .components.document import error_boundary, head, surroundings
from .components.navigation import site_navigation
from .hosting.backend import attach_backend
from .pages import (
    calendar,
    challenge,
    classic,
    daily,
    deck_play,
    decks,
    join,
    not_found,
    race,
    rooms,
    scores,
    simon,
    themes,
)
from .pages.page import Page

# In the navigation's order. It leaves out a page with no label.
PAGES = [
    page.PAGE
    for page in (
        classic, themes, decks, deck_play, simon, daily, calendar, rooms, race, join, challenge,
        scores,
    )
]  # fmt: skip


def add_page(app: rx.App, page: Page) -> None:
    labels = {other.route: other.label for other in PAGES if other.label}

    # Reflex bundles components by the module of their page's function.
    @wraps(page.render)
    def with_navigation() -> rx.Component:
        rest = [] if page is classic.PAGE else [AllMessages.create(), AllStyles.create()]
        return rx.fragment(*rest, site_navigation(labels, page.route), page.render())

    app.add_page(
        with_navigation,
        route=page.route,
        title=worded(page.title),
        description=worded(page.description),
        image="icons/icon-512.png",
    )


app = rx.App(
    enable_state=has_server(),
    head_components=head(),
    stylesheets=FIRST_STYLES,
    reset_style=False,
    html_custom_attrs={"suppressHydrationWarning": True},  # pyright: ignore[reportArgumentType]
    toaster=None,
    # In place of Reflex's own, whose messages are for developers and name the socket's address.
    app_wraps={
        (55, "ErrorBoundary"): lambda _: error_boundary(),
        (5, "Overlay"): lambda _: surroundings(),
    },
)
for each_page in [*PAGES, not_found.PAGE]:
    add_page(app, each_page)
if has_server():
    attach_backend(app)
