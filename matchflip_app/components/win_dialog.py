"""The end of a solo round: its score, the coach, and the ways on."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ..bridge.game import act
from ..bridge.messages import Showable, say, show
from ..bridge.page import reopen_ending
from ..bridge.progress import latest_news
from ..bridge.views import Trigger, View
from ..rules.messages import message
from ..rules.solo import SoloView
from .controls import action_button, button, button_row, icon, tool_row
from .dialog import dialog
from .review import review_bar

SizeUp = Callable[[rx.Var[str], rx.Component], rx.Component]


def win_dialog(
    view: View[SoloView],
    play_again: Trigger | None,
    *extras: rx.Component,
    buttons: tuple[rx.Component, ...] = (),
    tools: tuple[rx.Component, ...] = (),
    size_up: SizeUp | None = None,
) -> rx.Component:
    """For a `game_layout`'s extras. Open while the view has a result. `extras` follow the coach.

    `buttons` stand beside "Play Again", or alone without `play_again`, and `tools` under them.
    `size_up` makes the control that starts a board of a difficulty, from that and its label.
    """
    result = view.result
    sentence = say(
        "win.sentence",
        pairs=message("count.pairs", count=result.pairs),
        moves=message("count.moves", count=result.moves),
        time=message("count.seconds", count=result.seconds),
    )
    figures = rx.el.div(
        figure_row(
            figure(say("win.score"), result.score, "text-3xl/8 text-gold", data_stat="score"),
            figure(say("win.lapses"), result.lapses, data_stat="lapses"),
            figure(say("win.par"), result.par),
        ),
        _coach(view, size_up),
        class_name="ending-figures",
    )
    stars = rx.el.div(*(icon("star") for _ in range(3)), class_name="ending-figures ending-stars")
    if play_again is not None:
        again = action_button(
            icon("play", "fill-current"), say("game.again"), on_click=play_again, data_autofocus=""
        )
        buttons = (again, *buttons)
    ways = [*extras, button_row(*buttons), *([tool_row(*tools)] if tools else [])]
    ending = dialog(
        say("win.title"),
        rx.cond(result.relaxed, say("win.relaxed"), sentence),
        rx.cond(result.relaxed, stars, figures),
        rx.el.div(*ways, class_name="ending-ways"),
        crest=_milestone(result.id),
        data_game_keys="",
        data_ending="",
    )
    reopen = rx.el.button(
        icon("trophy"),
        say("win.reopen"),
        type="button",
        on_click=reopen_ending(),
        class_name="pill pill-second reopen",
    )
    return rx.cond(view.review, review_bar(view), rx.cond(result, rx.fragment(ending, reopen)))


def figure_row(*figures: rx.Component) -> rx.Component:
    return rx.el.dl(*figures, class_name="figure-row")


def figure(label: rx.Component, value: Showable, colour: str = "", **props: Any) -> rx.Component:
    return rx.el.div(
        rx.el.dt(label, class_name="caption mb-0"),
        rx.el.dd(show(value), class_name=f"font-bold tabular-nums {colour}", **props),
        class_name="flex-1 px-1 text-2xl",
    )


def size_up_link(size: rx.Var[str], label: rx.Component) -> rx.Component:
    """For a game of one size. The themes' form has the others."""
    return rx.el.a(label, href=f"/themes?difficulty={size}", class_name="pill pill-second")


def _milestone(round_id: rx.Var[str]) -> rx.Component:
    news = latest_news()
    ribbon = rx.el.p(icon("medal"), show(news.milestone), data_milestone="", class_name="ribbon")
    is_due = (news.id == round_id) & news.milestone.bool()
    return rx.el.div(rx.cond(is_due, ribbon), role="status", class_name="dialog-crest")


def _coach(view: View[SoloView], size_up: SizeUp | None) -> rx.Component:
    result, news = view.result, latest_news()
    is_perfect, is_news = result.lapses == 0, news.id == result.id
    memory = rx.cond(is_perfect, say("coach.perfect"), say("coach.lapses", count=result.lapses))
    over_par = rx.cond(is_perfect, say("coach.unlucky"), say("coach.over_par", count=result.par))
    luck = rx.cond(
        result.moves < result.par,
        say("coach.under_par"),
        rx.cond(result.moves == result.par, say("coach.on_par"), over_par),
    )
    trend = rx.el.p(show(news.trend), data_trend="", class_name="text-gold")
    offers = [
        rx.cond(view.reviewable > 0, button(say("review.open"), on_click=act("review", number=1)))
    ]
    if size_up:
        size: Any = {"id": f"difficulty.{news.size_up}", "args": {}}
        bigger = size_up(news.size_up, say("coach.size_up", size=size))
        offers.append(rx.cond(is_news & (news.size_up != ""), bigger))
    return rx.el.div(
        rx.el.div(
            rx.el.p(memory, class_name=rx.cond(is_perfect, "font-semibold text-good", "")),
            rx.cond(is_news & news.trend.bool(), trend, rx.el.p(luck, class_name="text-soft")),
        ),
        *offers,
        class_name="coach",
    )
