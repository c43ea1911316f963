"""The end of a solo round: its figures, its score, and the coach."""

from typing import Any

import reflex as rx

from ..bridge.messages import Showable, say, show
from ..bridge.views import Trigger, View
from ..rules.messages import message
from ..rules.solo import Result, SoloView
from .controls import action_button
from .dialog import dialog


def win_dialog(
    view: View[SoloView],
    play_again: Trigger | None,
    *extras: rx.Component,
    buttons: tuple[rx.Component, ...] = (),
) -> rx.Component:
    """Open while the view has a result. `extras` stand under the coach.

    Without `play_again`, the `buttons` are all that there are.
    """
    result = view.result
    sentence = say(
        "win.sentence",
        pairs=message("count.pairs", count=result.pairs),
        moves=message("count.moves", count=result.moves),
        time=message("count.seconds", count=result.seconds),
    )
    figures = figure_row(
        figure(say("win.score"), result.score, "text-gold", data_stat="score"),
        figure(say("win.lapses"), result.lapses, data_stat="lapses"),
        figure(say("win.par"), result.par),
    )
    if play_again is not None:
        again = action_button(
            say("game.again"), on_click=play_again, data_autofocus="", class_name="px-8"
        )
        buttons = (again, *buttons)
    return rx.cond(
        result,
        dialog(
            say("win.title"),
            sentence,
            rx.el.div(
                figures, _coach(result), class_name="grid items-center gap-3 short:grid-cols-2"
            ),
            *extras,
            rx.el.div(*buttons, class_name="flex flex-wrap justify-center gap-2"),
            data_game_keys="",
        ),
    )


def figure_row(*figures: rx.Component) -> rx.Component:
    return rx.el.dl(
        *figures, class_name="flex flex-wrap divide-x divide-edge rounded-tile bg-white/5 py-2.5"
    )


def figure(label: rx.Component, value: Showable, colour: str = "", **props: Any) -> rx.Component:
    return rx.el.div(
        rx.el.dt(label, class_name="caption mb-0"),
        rx.el.dd(show(value), class_name=f"text-2xl font-bold tabular-nums {colour}", **props),
        class_name="flex-1 px-1",
    )


def _coach(result: View[Result]) -> rx.Component:
    is_perfect = result.lapses == 0
    memory = rx.cond(is_perfect, say("coach.perfect"), say("coach.lapses", count=result.lapses))
    over_par = rx.cond(is_perfect, say("coach.unlucky"), say("coach.over_par", count=result.par))
    luck = rx.cond(
        result.moves < result.par,
        say("coach.under_par"),
        rx.cond(result.moves == result.par, say("coach.on_par"), over_par),
    )
    return rx.el.div(
        rx.el.p(memory, class_name=rx.cond(is_perfect, "font-semibold text-good", "")),
        rx.el.p(luck, class_name="text-soft"),
        class_name="text-sm text-balance",
    )
