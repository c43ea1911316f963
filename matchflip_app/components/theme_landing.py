"""Before a theme board is played: the form, recent boards, and pairs as they arrive."""

from collections.abc import Callable

import reflex as rx

from ..bridge.forms import Form
from ..bridge.messages import phrase, say, show, worded
from ..bridge.themes import RecentBoard, folded, recent_boards
from ..bridge.views import Trigger, View
from ..rules.faces import Symbol, emoji_name
from ..rules.games.themed import ThemedView
from ..rules.messages import message
from .controls import action_button, button
from .layout import heading, panel, scrolling_layout
from .theme_picker import built_in_offer, difficulty_choice, theme_field

Replay = Callable[[rx.Var[str]], Trigger]


def theme_landing(
    view: View[ThemedView], create: Trigger, replay: Replay, *more: rx.Component
) -> rx.Component:
    """It is only hidden in the other phases, so that all its fields keep what they hold."""
    return scrolling_layout(
        heading(say("themes.label"), say("themes.subtitle"), tab_index=-1),
        panel(
            Form.create(
                theme_field(view.problem, theme=view.order.theme),
                rx.el.div(
                    difficulty_choice(),
                    rx.cond(view.paints, _pictures_switch()),
                    action_button(say("themes.create"), type="submit", class_name="min-h-12"),
                    class_name="grid content-between gap-panel",
                ),
                on_send=create,
                class_name="grid gap-panel short:grid-cols-2",
            )
        ),
        rx.cond(recent_boards().length() > 0, _recent(replay)),
        rx.cond(view.phase == "landing", rx.fragment(*more)),
        hidden=view.phase != "landing",
        data_landing="",
    )


def _pictures_switch() -> rx.Component:
    return rx.el.label(
        rx.el.span(
            say("themes.pictures"),
            rx.el.span(say("themes.pictures_remark"), class_name="block text-xs text-soft"),
        ),
        rx.el.input(
            type="checkbox",
            role="switch",
            name="pictures",
            aria_label=phrase("themes.pictures"),
            class_name="switch",
        ),
        class_name="flex min-h-touch cursor-pointer items-center justify-between gap-loose",
    )


def _recent(replay: Replay) -> rx.Component:
    def entry(board: View[RecentBoard]) -> rx.Component:
        difficulty = message(f"difficulty.{board.difficulty}")
        return rx.el.li(
            rx.el.button(
                rx.el.span(
                    rx.el.span(show(board.name), class_name="block font-semibold"),
                    rx.el.span(
                        rx.cond(
                            folded(worded(board.name))
                            == folded(phrase("board.name", name=board.theme)),
                            show(difficulty),
                            say("themes.recent_board", difficulty=difficulty, theme=board.theme),
                        ),
                        class_name="block text-xs text-soft",
                    ),
                    class_name="min-w-0 grow basis-[7rem] wrap-anywhere",
                ),
                rx.el.span(
                    show(board.sample), aria_hidden="true", class_name="text-lg whitespace-nowrap"
                ),
                type="button",
                on_click=replay(board.code),
                class_name="flex size-full min-h-13 flex-wrap items-center gap-x-snug rounded-tile "
                "bg-well px-3 py-1.5 text-start transition hover:bg-raised active:scale-98",
            ),
            class_name="min-w-0",
        )

    return panel(
        rx.el.h2(say("themes.recent"), class_name="caption"),
        rx.el.ul(rx.foreach(recent_boards(), entry), class_name="grid gap-tight sm:grid-cols-2"),
        data_recent="",
    )


def theme_loading(view: View[ThemedView], cancel: Trigger, hurry: Trigger) -> rx.Component:
    def arrived(pair: View[Symbol]) -> rx.Component:
        return rx.el.li(
            rx.el.span(show(pair.emoji), role="img", aria_label=worded(emoji_name(pair))),
            title=worded(emoji_name(pair)),
            data_preview="",
            class_name="preview animate-arrive bg-linear-140 from-face-from to-face-to",
        )

    def awaited(_: rx.Var[int]) -> rx.Component:
        return rx.el.li(
            aria_hidden="true", class_name="preview bg-raised motion-safe:animate-pulse"
        )

    count, wanted = view.arrived.length(), view.order.count
    return scrolling_layout(
        heading(
            say("themes.loading"),
            rx.el.span(show(view.order.theme), class_name="block wrap-anywhere"),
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
                rx.el.p(
                    say("themes.arrived", arrived=count, count=wanted),
                    role="status",
                    class_name="font-semibold",
                ),
                button(say("themes.cancel"), on_click=cancel),
                class_name="mt-4 flex flex-wrap items-center justify-between gap-snug short:mt-2",
            ),
            built_in_offer(hurry),
            class_name="my-auto wide:my-0",
        ),
    )
