"""A table in play, in a room or on one device: the seats, the board and the result."""

from typing import Any

import reflex as rx

from ...bridge.together import enter_screen
from ..board import card_board
from ..controls import action_button, button
from ..dialog import dialog
from ..layout import game_layout
from ..theme_board import board_colours


def seats(view: Any, *extras: rx.Component, scored: bool = True) -> rx.Component:
    def seat(player: Any) -> rx.Component:
        pairs = rx.el.span(
            player.pairs,
            rx.el.span(" pairs", class_name="sr-only"),
            class_name="text-xl font-bold text-(--seat) tabular-nums",
        )
        return rx.el.li(
            rx.el.span(
                _name(player, "text-sm/[1.125rem]"),
                rx.el.span(player.note, class_name="block truncate text-xs/[0.875rem] text-soft"),
                class_name="min-w-0 flex-1",
            ),
            pairs if scored else rx.fragment(),
            custom_attrs={"aria-current": player.turn},
            data_seat="",
            data_turn=player.turn,
            data_pairs=player.pairs,
            data_winner=player.winner,
            data_absent=player.absent,
            class_name="seat glass",
        )

    return rx.el.ul(
        rx.foreach(view.seats, seat),
        *extras,
        aria_label="Players",
        class_name="grid grid-cols-2 gap-1.5",
    )


def board_name(look: Any) -> rx.Component:
    """A board's name and, for a theme's, who made it."""
    maker = rx.cond(look.model, f", by {look.model}", ", built in")
    return rx.fragment(
        rx.el.bdi(
            look.name, data_board_name="", data_source=rx.cond(look.model, "model", "built-in")
        ),
        rx.cond(look.colours.length() > 0, maker, ""),
    )


def table_screen(
    view: Any,
    *extras: rx.Component,
    subtitle: list[Any],
    controls: list[Any],
    turn: Any,
    rematch: Any,
    may_rematch: Any,
    leave: Any,
    instead: Any = "",
) -> rx.Component:
    """A `TableView` on one screen. `instead` stands in the result where a rematch cannot."""
    look = view.look
    again = action_button("Rematch", on_click=rematch, data_autofocus="", class_name="px-8")
    # The result has these buttons too.
    unless_result = "px-3.5 [main:has(dialog[open])_&]:hidden"
    again_later = action_button("Rematch", on_click=rematch, class_name=unless_result)
    return game_layout(
        rx.cond(
            view.over,
            _result(view, rx.cond(may_rematch, again, instead), button("Leave", on_click=leave)),
        ),
        rx.fragment(on_mount=enter_screen()),
        *extras,
        title=rx.el.header(
            rx.el.h1(view.status, class_name="truncate text-2xl font-extrabold"),
            rx.el.p(*subtitle, class_name="truncate text-sm text-soft"),
            class_name="pr-12 pl-1 wide:pr-0",
        ),
        stats=rx.el.div(seats(view), class_name="wide:w-76"),
        stage=card_board(view, turn, look.back),
        controls=[
            button("Leave", on_click=leave, class_name=unless_result),
            *controls,
            rx.cond(view.over & may_rematch, again_later),
        ],
        columns=look.columns,
        rows=look.rows,
        colours=board_colours(look),
        data_tinted=look.colours.length() > 0,
    )


def _name(player: Any, class_name: str = "") -> rx.Component:
    return rx.el.bdi(
        player.name, class_name=f"block w-fit max-w-full truncate font-semibold {class_name}"
    )


def _result(view: Any, *buttons: Any) -> rx.Component:
    total = view.marks.length() // 2

    def row(player: Any) -> rx.Component:
        return rx.el.li(
            rx.el.span(_name(player), class_name="min-w-0 flex-1"),
            rx.cond(player.winner, rx.el.span("🏆", role="img", aria_label="winner")),
            rx.el.span(player.pairs, class_name="text-xl font-bold text-(--seat) tabular-nums"),
            data_winner=player.winner,
            class_name="seat glass",
        )

    return dialog(
        rx.el.span(view.status, class_name="block text-3xl wrap-anywhere short:text-xl"),
        f"All {total} pairs were found in {view.moves} moves.",
        rx.el.ul(rx.foreach(view.seats, row), class_name="grid gap-1.5 short:grid-cols-2"),
        rx.el.div(*buttons, class_name="flex flex-wrap items-center justify-center gap-2"),
    )
