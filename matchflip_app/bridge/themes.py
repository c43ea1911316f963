"""The browser's share of theme boards: the theme's field, links, recent boards and the gallery."""

from typing import TypedDict

import reflex as rx

from ..rules.messages import Text
from .scripts import function, hook, library, trigger
from .views import Trigger

FIELD = "themes/field.js"
GALLERY = "themes/gallery.js"
PAGE = "themes/page.js"


class RecentBoard(TypedDict):
    code: str
    name: Text
    theme: str
    difficulty: str
    sample: str


class ThemesPage(rx.Component):
    """Opens a link's board, keeps recent ones, follows Back, and cancels an order on leaving."""

    library = library(PAGE)
    tag = "ThemesPage"


class Delayed(rx.Component):
    """Has its children once it has been on the page for a while."""

    library = library("page/delayed.js")
    tag = "Delayed"

    milliseconds: rx.Var[int]


def suggest() -> Trigger:
    """The `on_click` of a button whose value is a theme."""
    return trigger(function(FIELD, "suggest").call(rx.Var("event")), "event")


def is_theme_edited() -> rx.Var[bool]:
    """Whether the theme's field has changed since a form was last sent."""
    return hook(FIELD, "useIsThemeEdited", bool)


def folded(theme: rx.Var[str]) -> rx.Var[str]:
    return function(FIELD, "foldTheme").call(theme).to(str)


def recent_boards() -> rx.vars.ArrayVar[list[RecentBoard]]:
    return hook("themes/recent.js", "useRecentBoards", list[RecentBoard])


def open_shelf() -> rx.vars.NumberVar[int]:
    """The number of the gallery's shelf that shows."""
    return hook(GALLERY, "useOpenShelf", int)


def show_shelf(number: int) -> Trigger:
    return trigger(function(GALLERY, "showShelf").call(number))


def board_link(address: rx.Var[str], code: rx.Var[str]) -> rx.Var[str]:
    return function(PAGE, "boardLink").call(address, code).to(str)
