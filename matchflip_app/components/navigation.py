"""The links between pages and the settings, which fold into one button on a small screen."""

from collections.abc import Mapping

import reflex as rx

from ..bridge.page import player_settings, toggle_setting
from .controls import button, icon

SETTINGS = {
    "sound": ("Sound", ""),
    "shortcuts": ("Keyboard shortcuts", ""),
    "backdrop": ("Animated backdrop", ""),
    "relaxed": ("Relaxed", "No rush, and no ranking"),
}


def navigation(routes: Mapping[str, str], current: str) -> rx.Component:
    """`routes` gives each page's address by its label."""
    return rx.el.nav(
        _links(routes, current, "glass hidden rounded-full wide:flex"),
        button(
            icon("menu", "wide:hidden"),
            icon("sliders", "hidden wide:block"),
            rx.el.span("Menu", class_name="sr-only wide:hidden"),
            rx.el.span("Settings", class_name="sr-only hidden wide:inline"),
            custom_attrs={"popoverTarget": "menu"},
            class_name="px-0",
        ),
        rx.el.div(
            _links(routes, current, "grid grid-cols-2 content-start gap-1.5 wide:hidden"),
            rx.el.div(*(_setting(name) for name in SETTINGS), role="group", aria_label="Settings"),
            custom_attrs={"id": "menu", "popover": "auto"},
            class_name="menu animate-arrive",
        ),
        aria_label="Games",
        class_name="navigation",
    )


def _links(routes: Mapping[str, str], current: str, class_name: str) -> rx.Component:
    def link(label: str, route: str) -> rx.Component:
        return rx.el.a(
            label,
            href=route,
            custom_attrs={"aria-current": "page"} if route == current else {},
            class_name="pill w-full bg-white/5 px-4 text-soft hover:text-ink wide:bg-transparent "
            "aria-[current]:bg-back-to aria-[current]:text-white",
        )

    items = (rx.el.li(link(label, route)) for label, route in routes.items())
    return rx.el.ul(*items, class_name=class_name)


def _setting(name: str) -> rx.Component:
    label, remark = SETTINGS[name]
    return rx.el.label(
        rx.el.span(label, rx.el.span(remark, class_name="block text-xs text-soft")),
        rx.el.input(
            type="checkbox",
            role="switch",
            aria_label=label,
            checked=player_settings()[name],
            on_change=toggle_setting(name),
            class_name="switch",
        ),
        class_name="flex min-h-11 cursor-pointer items-center justify-between gap-3 px-2",
    )
