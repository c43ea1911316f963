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
