"""The links between pages and the settings, which fold into one button on a small screen."""

from collections.abc import Mapping

import reflex as rx

from ..bridge.catalogue import language_tags
from ..bridge.languages import choose_language, language_choice, own_name
from ..bridge.messages import phrase, say, show, worded
from ..bridge.page import (
    Modal,
    OnDemand,
    close_dialog,
    open_dialog,
    opened_dialog,
    player_settings,
    toggle_setting,
)
from ..rules.messages import Text, message
from .controls import PAGE_ICONS, button, icon

MENU = "menu"
TWO_IF_THEY_FIT = "grid-cols-[repeat(auto-fit,minmax(min(7.25rem,100%),1fr))]"
# Each setting's label, and the remark under it.
SWITCHES: dict[str, tuple[Text, Text]] = {
    "sound": (message("setting.sound"), ""),
    "shortcuts": (message("setting.shortcuts"), ""),
    "backdrop": (message("setting.backdrop"), ""),
    "relaxed": (message("setting.relaxed"), message("setting.relaxed_remark")),
}


def site_navigation(labels: Mapping[str, Text], current: str) -> rx.Component:
    """`labels` names each page by its route."""
    menu = Modal.create(
        _links(labels, current, f"grid {TWO_IF_THEY_FIT} content-start gap-tight wide:hidden"),
        rx.el.div(
            *map(_setting, SWITCHES), _language(), role="group", aria_label=phrase("menu.settings")
        ),
        light=True,
        on_close=close_dialog(),
        custom_attrs={"id": MENU},
        aria_label=phrase("menu.title"),
        class_name="menu animate-arrive",
    )
    return rx.el.nav(
        _links(labels, current, "glass hidden rounded-full [--color-well:none] wide:flex"),
        button(
            icon("menu", "wide:hidden"),
            icon("sliders", "hidden wide:block"),
            rx.el.span(say("menu.title"), class_name="sr-only wide:hidden"),
            rx.el.span(say("menu.settings"), class_name="sr-only hidden wide:inline"),
            on_click=open_dialog(MENU),
            custom_attrs={"aria-haspopup": "dialog", "aria-expanded": opened_dialog() == MENU},
            class_name="px-0",
        ),
        OnDemand.create(menu, name=MENU),
        aria_label=phrase("menu.games"),
        class_name="navigation",
    )


def _links(labels: Mapping[str, Text], current: str, class_name: str) -> rx.Component:
    def link(route: str, label: Text) -> rx.Component:
        return rx.el.a(
            icon(PAGE_ICONS.get(route, "cards"), "wide:hidden"),
            show(label),
            href=route,
            custom_attrs={"aria-current": "page"} if route == current else {},
            data_dismiss="",
            class_name="pill pill-choice w-full justify-start px-3 wide:px-2.5 wide:lg:px-4",
        )

    items = (rx.el.li(link(route, label)) for route, label in labels.items())
    return rx.el.ul(*items, class_name=class_name)


def _setting(name: str) -> rx.Component:
    label, remark = SWITCHES[name]
    return rx.el.label(
        rx.el.span(show(label), rx.el.span(show(remark), class_name="block text-xs text-soft")),
        rx.el.input(
            type="checkbox",
            role="switch",
            aria_label=worded(label),
            checked=getattr(player_settings(), name),
            on_change=toggle_setting(name),
            class_name="switch",
        ),
        class_name="flex min-h-touch cursor-pointer items-center justify-between gap-loose px-2",
    )


def _language() -> rx.Component:
    """The globe is for a player who cannot read the language that the page is in."""
    choice, names = language_choice(), sorted((own_name(tag), tag) for tag in language_tags())

    def option(language: rx.vars.ArrayVar[list[str]]) -> rx.Component:
        return rx.el.option(label=language[0], value=language[1], lang=language[1])

    field = rx.el.label(
        rx.el.span(rx.el.span("🌐 ", aria_hidden="true"), say("setting.language")),
        rx.el.select(
            rx.el.option(label=phrase("setting.language_automatic"), value=""),
            rx.foreach([list(name) for name in names], option),
            value=choice.tag,
            on_change=choose_language(),
            aria_label=phrase("setting.language"),
            class_name="field w-auto bg-solid px-2",
        ),
        class_name="flex flex-wrap items-center justify-between gap-x-loose ps-2",
    )
    problem = rx.cond(choice.failed, say("setting.language_unavailable"))
    return rx.fragment(field, rx.el.p(problem, role="alert", class_name="px-2 text-xs text-bad"))
