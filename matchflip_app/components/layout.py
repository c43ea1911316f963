"""The frames that pages are laid out in."""

from collections.abc import Mapping
from typing import Any

import reflex as rx

from ..bridge.views import Content
from .notices import host_notice


def heading(title: Content, subtitle: Content, **props: Any) -> rx.Component:
    """A page's name and the line under it, clear of a small screen's menu button."""
    return rx.el.header(
        rx.el.h1(
            title,
            class_name="bg-linear-to-r from-white to-accent bg-clip-text pe-12 text-3xl "
            "font-extrabold tracking-tight wrap-break-word text-transparent wide:pe-0 "
            "wide:text-4xl/[2.75rem]",
            **props,
        ),
        rx.el.p(subtitle, class_name="mt-1 text-sm text-soft wide:mt-0 wide:text-base"),
        class_name="shaded min-w-0 ps-1 pt-1 wide:pt-0",
    )


def stat(label: Content, name: str, value: Content, *over: rx.Component) -> rx.Component:
    """`name` is its page hook, and `over` a control that covers it."""
    return rx.el.div(
        rx.el.dt(label, class_name="caption mb-0"),
        rx.el.dd(
            rx.el.span(value, data_stat=name),
            *over,
            class_name="text-xl/[1.5rem] font-bold tabular-nums",
        ),
        class_name="glass relative flex-1 rounded-tile px-1 py-2 text-center wide:w-[5.5rem] "
        "wide:flex-none",
    )


def stat_strip(*stats: rx.Component) -> rx.Component:
    return rx.el.dl(*stats, class_name="flex flex-wrap gap-snug wide:flex-nowrap")


def game_layout(
    *extras: rx.Component,
    title: rx.Component,
    stats: rx.Component,
    stage: rx.Component,
    controls: list[rx.Component],
    columns: int | rx.Var[int] = 4,
    rows: int | rx.Var[int] = 4,
    colours: Mapping[str, str | rx.Var] | None = None,
    **props: Any,
) -> rx.Component:
    """A whole game on one screen, inside a `game_host`.

    The stage gets the room that is left, as a size container shaped like `columns` by `rows`.
    `colours` sets variables of the theme, such as `--color-back-from`.
    """
    variables = rx.Var.create({"--columns": columns, "--rows": rows, **(colours or {})})
    return rx.el.main(
        rx.el.div(title, class_name="game-title"),
        rx.el.div(stats, class_name="game-stats"),
        rx.el.div(stage, class_name="game-stage"),
        rx.el.div(*controls, class_name="game-controls"),
        host_notice(),
        *extras,
        class_name="page game-layout",
        custom_attrs={"style": variables},
        **props,
    )


def scrolling_layout(*children: rx.Component, **props: Any) -> rx.Component:
    """A column of panels that may be taller than the screen.

    On a large screen, `data_broad` gives it room for `columns`, and `data_centred` the middle.
    """
    return rx.el.main(*children, class_name="page scrolling-layout", **props)


def panel(*children: Content, class_name: str = "", **props: Any) -> rx.Component:
    return rx.el.section(
        *children, class_name=f"glass rounded-panel p-panel wide:p-section {class_name}", **props
    )
