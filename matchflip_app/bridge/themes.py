"""The browser's share of the themes page: its form, links and recent boards."""

from typing import Any, TypedDict

import reflex as rx
from reflex.event import passthrough_event_spec

from .scripts import function, hook, library, trigger

FORM = "themes/form.js"
SHARING = "themes/sharing.js"


class RecentBoard(TypedDict):
    code: str
    name: str
    theme: str
    difficulty: str
    sample: str


class ThemesPage(rx.Component):
    """Opens a link's board, keeps recent ones, and cancels an order when the page is left."""

    library = library("themes/page.js")
    tag = "ThemesPage"


class ThemeForm(rx.Component):
    library = library(FORM)
    tag = "ThemeForm"

    on_send: rx.EventHandler[passthrough_event_spec(dict)]


def suggest() -> Any:
    """The `on_click` of a button whose value is a theme."""
    return trigger(function(FORM, "suggest").call(rx.Var("event")), "event")


def folded(theme: Any) -> Any:
    return function(FORM, "foldTheme").call(theme).to(str)


def recent_boards() -> Any:
    return hook("themes/recent.js", "useRecentBoards", list[RecentBoard])


def is_sharing() -> Any:
    return hook(SHARING, "useSharing", bool)


def set_sharing(is_open: bool) -> Any:
    return trigger(function(SHARING, "setSharing").call(is_open))


def board_link(address: Any, code: Any) -> Any:
    return function(SHARING, "boardLink").call(address, code).to(str)
