"""Before a theme board is played: the form, recent boards, and pairs as they arrive."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ..bridge.themes import ThemeForm, recent_boards
from .controls import action_button, button
from .layout import heading, panel, scrolling_layout
from .theme_picker import difficulty_choice, theme_field


def landing(view: Any, create: Any, replay: Callable[[Any], Any], is_opening: Any) -> rx.Component:
    """It is only hidden in the other phases, so that all its fields keep what they hold."""
    return scrolling_layout(
        heading("Themes", "Type anything, and play a board made for it.", tab_index=-1),
        panel(
            ThemeForm.create(
                theme_field(view.problem, theme=view.order.theme),
                rx.el.div(
                    difficulty_choice(),
                    rx.cond(view.paints, _pictures_switch()),
                    # Until the page's scripts run, the browser itself would send the form.
                    action_button(
                        "Create board", type="submit", disabled=is_opening, class_name="min-h-12"
                    ),
                    class_name="grid content-between gap-4",
                ),
                on_send=create,
                class_name="grid gap-4 short:grid-cols-2",
            )
        ),
        rx.cond(recent_boards().length() > 0, _recent(replay)),
        hidden=view.phase != "landing",
        data_landing="",
    )


def _pictures_switch() -> rx.Component:
    return rx.el.label(
        rx.el.span(
            "Pictures",
            rx.el.span(
                "Painted for the cards while you play", class_name="block text-xs text-soft"
            ),
        ),
        rx.el.input(
            type="checkbox",
            role="switch",
            name="pictures",
            aria_label="Pictures",
            class_name="switch",
        ),
        class_name="flex min-h-11 cursor-pointer items-center justify-between gap-3",
    )


def _recent(replay: Callable[[Any], Any]) -> rx.Component:
    def entry(board: Any) -> rx.Component:
        return rx.el.li(
            rx.el.button(
                rx.el.span(
                    rx.el.span(board.name, class_name="block truncate font-semibold"),
                    rx.el.span(
                        rx.el.span(board.difficulty, class_name="capitalize"),
                        f" · {board.theme}",
                        class_name="block truncate text-xs text-soft",
                    ),
                    class_name="min-w-0 flex-1",
                ),
                rx.el.span(
                    board.sample, aria_hidden="true", class_name="text-lg whitespace-nowrap"
                ),
                type="button",
                on_click=replay(board.code),
                class_name="flex min-h-13 w-full items-center gap-2 rounded-tile bg-white/5 px-3 "
                "text-left transition hover:bg-white/10 active:scale-98",
            ),
            class_name="min-w-0",
        )

    return panel(
        rx.el.h2("Recent boards", class_name="caption"),
        rx.el.ul(rx.foreach(recent_boards(), entry), class_name="grid gap-1.5 sm:grid-cols-2"),
        data_recent="",
    )


def loading(view: Any, cancel: Any) -> rx.Component:
    def arrived(pair: Any) -> rx.Component:
        return rx.el.li(
            rx.el.span(pair.emoji, role="img", aria_label=pair.label),
            title=pair.label,
            data_preview="",
            class_name="preview animate-arrive bg-linear-140 from-face-from to-face-to",
        )

    def awaited(_: Any) -> rx.Component:
        return rx.el.li(
            aria_hidden="true", class_name="preview bg-white/8 motion-safe:animate-pulse"
        )

    count, wanted = view.arrived.length(), view.order.count
    return scrolling_layout(
        heading(
            "Dreaming it up…",
            rx.el.span(view.order.theme, class_name="block truncate"),
            tab_index=-1,
        ),
        panel(
            rx.el.ul(
                rx.foreach(view.arrived, arrived),
                rx.foreach(rx.Var.range(wanted - count), awaited),
                data_count=wanted,
                class_name="previews",
            ),
            rx.el.div(
                rx.el.p(f"{count} of {wanted} pairs", role="status", class_name="font-semibold"),
                button("Cancel", on_click=cancel),
                class_name="mt-4 flex items-center justify-between short:mt-2",
            ),
            class_name="my-auto wide:my-0",
        ),
    )
