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
    "onward": "M10 6l6 6-6 6",
    "cards": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "wand": "M4 20L14 10M17 3v6m-3-3h6M8 4v3M6.5 5.5h3M19 13v3m-1.5-1.5h3",
    "book": "M12 7v13M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2",
    "pads": "M10 3.5a9 9 0 0 0-6.5 6.5H10zM14 3.5a9 9 0 0 1 6.5 6.5H14z"
    "M10 20.5a9 9 0 0 1-6.5-6.5H10zM14 20.5a9 9 0 0 0 6.5-6.5H14z",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "trophy": "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v6m-4 0h8",
    "flame": "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 1 1 2 2 2 0-3 0-6 2-9",
    "medal": "M17 15a5 5 0 1 1-10 0 5 5 0 0 1 10 0M9 11L6 3h4l2 5 2-5h4l-3 8",
    "star": "M12 3l2.7 6 6.3.6-4.8 4.3L17.6 20 12 16.8 6.4 20l1.4-6.1L3 9.6 9.3 9z",
    "bulb": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "eye": "M2 12q10-13 20 0-10 13-20 0M14 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
    "again": "M19 13a7 7 0 1 1-2-6l2 2M19 4v5h-5",
    "shuffle": "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
    "swap": "M4 8h15l-4-4M20 16H5l4 4",
    "person": "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M5 20a7 5 0 0 1 14 0",
    "robot": "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
}
PAGE_ICONS = {
    "/": "cards", "/themes": "wand", "/decks": "book", "/simon": "pads", "/daily": "calendar",
    "/rooms": "people", "/race": "flag", "/scores": "trophy",
}  # fmt: skip
# These point along the line of text.
MIRRORED = ("back", "onward")


def icon(name: str, class_name: str = "") -> rx.Component:
    return rx.el.svg(
        rx.el.svg.path(d=ICONS[name]),
        view_box="0 0 24 24",
        aria_hidden="true",
        class_name=f"icon {class_name}" + (" rtl:-scale-x-100" if name in MIRRORED else ""),
    )


def button(*children: Content, class_name: str = "", **props: Any) -> rx.Component:
    """A quiet glass pill."""
    props.setdefault("type", "button")
    return rx.el.button(*children, class_name=f"pill glass {class_name}", **props)


def action_button(*children: Content, class_name: str = "", **props: Any) -> rx.Component:
    """The orange pill, for the one thing that a player most likely wants."""
    props.setdefault("type", "button")
    return rx.el.button(*children, class_name=f"pill pill-action {class_name}", **props)


def tool(picture: str, label: Content, **props: Any) -> rx.Component:
    """An icon over a small label, for a `tool_row`."""
    return rx.el.button(icon(picture), label, type="button", class_name="tool", **props)


def button_row(*buttons: rx.Component) -> rx.Component:
    return rx.el.div(*buttons, class_name="button-row")


def tool_row(*tools: rx.Component) -> rx.Component:
    """What a player wants less often than the buttons."""
    return rx.el.div(*tools, class_name="tool-row glass")
