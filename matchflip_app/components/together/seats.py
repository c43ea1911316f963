"""The players round a table: their names, their seats and their pairs."""

from collections.abc import Callable

import reflex as rx

from ...bridge.messages import phrase, say, show
from ...bridge.views import View
from ...rules.messages import message
from ...rules.together.names import Named
from ...rules.together.table_view import PersonView, SeatView, TableView

__all__ = ["called", "name_and_note", "pairs_taken", "player_name", "seat_list"]


def seat_list(
    view: View[TableView], beside: Callable[[View[SeatView]], rx.Component], *extras: rx.Component
) -> rx.Component:
    """`beside` is what stands at the end of each seat."""

    def seat(player: View[SeatView]) -> rx.Component:
        return rx.el.li(
            name_and_note(player),
            beside(player),
            custom_attrs={"aria-current": player.turn},
            data_seat="",
            data_turn=player.turn,
            data_pairs=player.pairs,
            data_winner=player.winner,
            data_absent=player.absent,
            class_name="seat glass",
        )

    return rx.el.div(
        rx.el.ul(
            rx.foreach(view.seats, seat),
            *extras,
            aria_label=phrase("table.players"),
            class_name="grid grid-cols-2 gap-tight @max-large-text:grid-cols-1",
        ),
        class_name="@container",
    )


def pairs_taken(player: View[SeatView]) -> rx.Component:
    return rx.el.span(
        rx.el.span(show(player.pairs), aria_hidden="true"),
        rx.el.span(say("count.pairs", count=player.pairs), class_name="sr-only"),
        class_name="text-xl font-bold text-(--seat) tabular-nums",
    )


def name_and_note(person: View[PersonView]) -> rx.Component:
    return rx.el.span(
        player_name(person, "text-sm/[1.125rem]"),
        rx.el.span(show(person.note), class_name="one-line block text-xs/[0.875rem] text-soft"),
        class_name="min-w-0 flex-1 text-start",
    )


def player_name(player: View[Named], class_name: str = "") -> rx.Component:
    """A long name may be shortened, but never the number that tells it from its namesake's."""
    name = rx.el.bdi(show(player.name), translate="no", class_name="one-line min-w-0")
    return rx.el.span(
        rx.cond(player.namesake > 1, say("seat.namesake", name=name, number=player.namesake), name),
        class_name=f"flex font-semibold *:[span]:whitespace-pre {class_name}",
    )


def called(player: View[Named]) -> rx.Var:
    """The name, as an argument of a message."""
    numbered = message("seat.namesake", name=player.name, number=player.namesake)
    return rx.cond(player.namesake > 1, numbered, player.name)
