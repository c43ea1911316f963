"""Buttons and icons."""

from typing import Any

import reflex as rx

from ..bridge.views import Content

ICONS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6L6 18",
    "pause": "M9 6v12M15 6v12",
    "people": "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 19a6 5 0 0 1 12 0"
    "M16 5a3 3 0 0 1 0 6m2 3.5a5 5 0 0 1 3 4.5",
    "play": "M8 6l10 6-10 6z",
    "back": "M14 6l-6 6 6 6",
    "check": "M5 13l4 4 10-10",
    "download": "M12 4v11m-4-4l4 4 4-4M5 20h14",
    "file": "M7 3h7l4 4v14H7zM14 3v4h4",
    "flag": "M6 21V4h12l-3 4 3 4H6",
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4",
    "picture": "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
    "plus": "M12 5v14M5 12h14",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "sound": "M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6",
    "trash": "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
    "sliders": "M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5",
}


def icon(name: str, class_name: str = "") -> rx.Component:
    return rx.el.svg(
        rx.el.svg.path(d=ICONS[name]),
        view_box="0 0 24 24",
        aria_hidden="true",
        class_name=f"size-5 fill-none stroke-current stroke-2 [stroke-linecap:round] {class_name}",
    )


def button(*children: Content, class_name: str = "", **props: Any) -> rx.Component:
    """A quiet glass pill."""
    props.setdefault("type", "button")
    return rx.el.button(*children, class_name=f"pill glass {class_name}", **props)


def action_button(*children: Content, class_name: str = "", **props: Any) -> rx.Component:
    """The orange pill, for the one thing that a player most likely wants."""
    props.setdefault("type", "button")
    return rx.el.button(*children, class_name=f"pill pill-action {class_name}", **props)
