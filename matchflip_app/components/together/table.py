"""A table in play, in a room or on one device: whose turn it is, the board and the result."""

import reflex as rx

from ...bridge.messages import phrase, say, show
from ...bridge.page import close_dialog, opened_dialog
from ...bridge.together import enter_screen
from ...bridge.views import Content, Trigger, View
from ...rules.board_view import Look
from ...rules.messages import message
from ...rules.together.table_view import SeatView, TableView
from ..controls import action_button, button
from ..deck_board import beside_the_board, deck_board
from ..dialog import dialog
from ..layout import game_layout
from ..theme_board import board_colours
from .seats import called, pairs_taken, player_name, seat_list

# The dialog that a player can open at a table. The result waits for it to close.
TABLE_DIALOG = "table"


def board_name(look: View[Look], from_deck: bool | rx.Var[bool] = False) -> rx.Component:
    """A board's name and, if a model made it, the model's."""
    source = rx.cond(look.model, "model", rx.cond(from_deck, "deck", "built-in"))
    name = rx.el.bdi(show(look.name), data_board_name="", data_source=source)
    return rx.cond(look.model, say("table.board_by", name=name, model=look.model), name)


def table_screen(
    view: View[TableView],
    *extras: rx.Component,
    subtitle: list[rx.Component],
    controls: list[rx.Component],
    turn: Trigger,
    rematch: Trigger,
    may_rematch: rx.Var[bool],
    leave: Trigger,
    instead: Content = "",
    ask_to_leave: Trigger | None = None,
) -> rx.Component:
    """A table on one screen, inside a `MediaReady`.

    `instead` stands in the result where a rematch cannot.
    `ask_to_leave`, if given, takes the place of `leave` while a game is under way.
    """
    # The result has these buttons too.
    unless_result = "px-3 [main:has([data-result][open])_&]:hidden"
    leaving = button(say("table.leave"), on_click=leave, class_name=unless_result)
    if ask_to_leave is not None:
        asking = button(say("table.leave"), on_click=ask_to_leave, class_name=unless_result)
        has_begun = (view.moves > 0) | (view.faces.keys().length() > 0)
        leaving = rx.cond(has_begun & ~view.over, asking, leaving)
    again = action_button(
        say("table.rematch"), on_click=rematch, data_autofocus="", class_name="px-8"
    )
    again_later = action_button(say("table.rematch"), on_click=rematch, class_name=unless_result)
    result = _result(
        view, rx.cond(may_rematch, again, instead), button(say("table.leave"), on_click=leave)
    )
    return game_layout(
        rx.cond(view.over & (opened_dialog() != TABLE_DIALOG), result),
        rx.fragment(on_mount=enter_screen()),
        beside_the_board(),
        *extras,
        title=rx.el.header(
            _status(view),
            rx.el.p(*subtitle, class_name="one-line pe-12 text-sm text-soft wide:pe-0"),
            class_name="shaded @container ps-1",
        ),
        stats=rx.el.div(seat_list(view, pairs_taken), class_name="wide:w-[19rem]"),
        stage=deck_board(view, turn, view.look.back, wide=view.wide),
        controls=[leaving, *controls, rx.cond(view.over & may_rematch, again_later)],
        columns=view.columns,
        rows=view.rows,
        colours=board_colours(view.look),
        data_tinted=view.look.colours.length() > 0,
    )


def leave_dialog(leave: Trigger) -> rx.Component:
    return dialog(
        say("device.ask_leave"),
        say("device.leave_costs"),
        rx.el.div(
            action_button(say("solo.play_on"), data_dismiss="", data_autofocus=""),
            button(say("table.leave"), on_click=leave),
            class_name="flex flex-wrap justify-center gap-snug",
        ),
        on_close=close_dialog(),
    )


def _status(view: View[TableView]) -> rx.Component:
    """It takes the room of the longest name's turn, so that the board stands still."""

    def room_for(player: View[SeatView]) -> rx.Component:
        return rx.el.span(
            data_words=phrase("table.turn", name=called(player)),
            class_name="invisible before:content-[attr(data-words)]",
        )

    return rx.el.div(
        rx.el.h1(show(view.status)),
        rx.foreach(view.seats, room_for),
        class_name="grid min-h-8 items-end pe-12 text-xl/[1.5rem] font-extrabold wrap-anywhere "
        "*:[grid-area:1/1] wide:pe-0 wide:text-2xl",
    )


def _result(view: View[TableView], *buttons: rx.Component) -> rx.Component:
    def row(player: View[SeatView]) -> rx.Component:
        return rx.el.li(
            player_name(player, "min-w-0 flex-1 text-start"),
            rx.cond(player.winner, rx.el.span("🏆", role="img", aria_label=phrase("table.winner"))),
            pairs_taken(player),
            data_winner=player.winner,
            class_name="seat glass",
        )

    return dialog(
        rx.el.span(show(view.status), class_name="block wrap-anywhere"),
        say(
            "table.found",
            pairs=message("count.pairs", count=view.matches),
            moves=message("count.moves", count=view.moves),
        ),
        rx.el.ul(
            rx.foreach(view.seats, row), class_name="@container grid gap-tight short:grid-cols-2"
        ),
        rx.el.div(*buttons, class_name="flex flex-wrap items-center justify-center gap-snug"),
        data_result="",
    )
