"""Everybody in a race on one screen, and its podium."""

from collections.abc import Callable

import reflex as rx

from ...bridge.messages import phrase, say, show, worded
from ...bridge.races import celebrate
from ...bridge.views import Trigger, View
from ...rules.races.host_view import HostView
from ...rules.races.racer import Standing
from ..controls import icon
from .parts import racer_name, relaxed_mark, result_of

__all__ = ["COLUMN_ROOM", "podium", "standings_list"]

# The most racers that each number of columns holds, from one column up.
COLUMN_ROOM = (8, 20, 39, 72, 110, 156)


def standings_list(view: View[HostView], remove: Callable[[rx.Var[int]], Trigger]) -> rx.Component:
    """`remove` makes the trigger for a racer's number."""
    count, race = view.standings.length(), view.race
    columns = sum((rx.cond(count > room, 1, 0).to(int) for room in COLUMN_ROOM), rx.Var.create(1))

    def row(racer: View[Standing]) -> rx.Component:
        looks = {"--done": racer.found / race.pairs, "--arrival": racer.number}
        so_far = say("solo.matches_of", found=racer.found, pairs=race.pairs)
        return rx.el.li(
            rx.el.span(show(rx.cond(racer.place, racer.place, "")), class_name="racer-place"),
            racer_name(racer, "min-w-0 flex-1 truncate font-semibold"),
            relaxed_mark(racer),
            rx.el.span(
                rx.cond(racer.place, result_of(racer, race), so_far), class_name="racer-result"
            ),
            rx.el.button(
                icon("close"),
                type="button",
                on_click=remove(racer.number),
                aria_label=phrase("room.remove"),
                title=phrase("race.remove_racer", name=racer.name),
                class_name="racer-remove",
            ),
            key=racer.number,
            custom_attrs={"style": rx.Var.create(looks)},
            data_racer="",
            data_pairs=racer.found,
            data_place=rx.cond(racer.place, racer.place, None),
            class_name="racer",
        )

    shape = {"--across": columns, "--down": (count + columns - 1) // columns}
    return rx.el.div(
        rx.el.ol(
            rx.foreach(view.standings, row),
            aria_label=phrase("race.racers"),
            custom_attrs={"style": rx.Var.create(shape)},
            data_crowded=columns > 3,
            class_name="racers",
        ),
        class_name="racers-room",
    )


def podium(view: View[HostView]) -> rx.Component:
    def step(at: int) -> rx.Component:
        racer = view.standings[at]
        winner = rx.el.li(
            rx.el.span("🏆", aria_hidden="true", class_name="podium-cup"),
            racer_name(racer, "podium-name"),
            rx.el.span(
                result_of(racer, view.race), relaxed_mark(racer), class_name="podium-result"
            ),
            rx.el.span(show(racer.place), class_name="podium-block"),
            custom_attrs={"style": rx.Var.create({"--letters": worded(racer.name).length()})},
            data_step=racer.place,
        )
        return rx.cond(view.finished > at, winner)

    return rx.el.ol(
        *map(step, range(3)),
        aria_label=phrase("race.podium"),
        on_mount=celebrate(),
        data_podium="",
        class_name="podium",
    )
