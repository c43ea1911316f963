"""The end of a solo round: its figures, its score, and the coach."""

from typing import Any

import reflex as rx

from ..rules.solo import Result
from .controls import action_button
from .dialog import dialog


def win_dialog(
    view: Any, play_again: Any, *extras: rx.Component, buttons: tuple[rx.Component, ...] = ()
) -> rx.Component:
    """Open while a `SoloView` has a result. `extras` stand under the coach."""
    result = view.result.to(Result)
    return rx.cond(
        view.result,
        dialog(
            "You win",
            f"You cleared all {result.pairs} pairs in {result.moves} moves and {result.seconds}s.",
            rx.el.div(
                rx.el.dl(
                    _figure("SCORE", result.score, "text-gold", data_stat="score"),
                    _figure("LAPSES", result.lapses, data_stat="lapses"),
                    _figure("PAR", result.par),
                    class_name="flex divide-x divide-edge rounded-tile bg-white/5 py-2.5",
                ),
                _coach(result),
                class_name="grid items-center gap-3 short:grid-cols-2",
            ),
            *extras,
            rx.el.div(
                action_button(
                    "Play Again", on_click=play_again, data_autofocus="", class_name="px-8"
                ),
                *buttons,
                class_name="flex flex-wrap justify-center gap-2",
            ),
        ),
    )


def _figure(label: str, value: Any, colour: str = "", **props: Any) -> rx.Component:
    return rx.el.div(
        rx.el.dt(label, class_name="caption mb-0"),
        rx.el.dd(value, class_name=f"text-2xl font-bold tabular-nums {colour}", **props),
        class_name="flex-1",
    )


def _coach(result: Any) -> rx.Component:
    memory = rx.match(
        result.lapses,
        (0, "Perfect memory! You never forgot a card."),
        (1, "Just 1 lapse: a miss on a card you had seen."),
        f"{result.lapses} lapses: misses on cards you had seen.",
    )
    luck = rx.cond(
        result.moves < result.par,
        "Under par, so luck was with you too.",
        rx.cond(
            result.moves == result.par,
            "That is right on par.",
            rx.cond(
                result.lapses == 0,
                "The moves over par were only bad luck.",
                f"With no lapses, it takes about {result.par} moves.",
            ),
        ),
    )
    return rx.el.div(
        rx.el.p(memory, class_name=rx.cond(result.lapses == 0, "font-semibold text-good", "")),
        rx.el.p(luck, class_name="text-soft"),
        class_name="text-sm text-balance",
    )
