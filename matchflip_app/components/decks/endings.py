"""The end of a board of Play or Match, and of a sitting of practice."""

import reflex as rx

from ...bridge.game import act
from ...bridge.messages import say
from ...bridge.views import View
from ...rules.decks.visit_view import DeckView
from ...rules.messages import message
from ..controls import action_button, button, icon
from ..dialog import dialog
from ..progress import recorded_day, recorded_win
from ..win_dialog import figure, figure_row, win_dialog
from .playing import back_or_keep, cover

__all__ = ["match_dialog", "play_dialog", "sitting_cover"]


def play_dialog(view: View[DeckView]) -> rx.Component:
    """Bests are kept for each deck and number of pairs."""
    source, result = view.source, view.result
    return win_dialog(
        view,
        None,
        recorded_win(result, f"deck:{source.key}", source.name, result.pairs.to_string()),
        buttons=_ways_on(view),
    )


def match_dialog(view: View[DeckView]) -> rx.Component:
    result = view.match_result
    pairs = message("count.pairs", count=result.pairs)
    figures = figure_row(
        figure(say("solo.time"), _seconds(result.time), "text-gold", data_stat="score"),
        figure(say("match.misses"), result.misses),
        rx.cond(
            result.best > 0, figure(say("match.best"), _seconds(result.best), data_stat="best")
        ),
    )
    return rx.cond(
        result,
        dialog(
            rx.cond(result.is_best, say("match.new_best"), say("win.title")),
            rx.cond(
                result.misses > 0,
                say("match.with_misses", pairs=pairs, count=result.misses),
                say("match.flawless", pairs=pairs),
            ),
            figures,
            recorded_day(result.id),
            rx.el.div(*_ways_on(view), class_name="flex flex-wrap justify-center gap-2"),
            data_game_keys="",
        ),
    )


def sitting_cover(view: View[DeckView]) -> rx.Component:
    sitting = view.sitting
    tried = sitting.right + sitting.wrong
    next_time = rx.cond(
        sitting.next_in == 1, say("practice.tomorrow"), say("practice.later", count=sitting.next_in)
    )
    ring = rx.el.div(
        icon("check", "size-10 text-good"),
        custom_attrs={
            "style": rx.Var.create({"--right": rx.cond(tried > 0, sitting.right / tried, 1)})
        },
        class_name="practice-ring",
    )
    more = button(say("practice.more"), on_click=act("more"), class_name="grow")
    return cover(
        ring,
        rx.cond(tried > 0, say("practice.done"), say("practice.nothing_due")),
        rx.el.div(
            rx.cond(tried > 0, rx.el.p(say("practice.score", right=sitting.right, count=tried))),
            rx.cond(sitting.next_in > 0, rx.el.p(next_time, class_name="text-soft")),
            class_name="text-balance",
        ),
        rx.cond(tried > 0, recorded_day(view.ended)),
        rx.el.div(
            back_or_keep(view, "pill-action grow"),
            rx.cond(sitting.has_new, more),
            class_name="flex w-full flex-wrap gap-2.5",
        ),
        data_sitting_over="",
    )


def _seconds(tenths: rx.vars.NumberVar) -> rx.Var:
    return rx.Var.create(message("count.seconds", count=tenths / 10))


def _ways_on(view: View[DeckView]) -> tuple[rx.Component, ...]:
    first = {"data_autofocus": "", "class_name": "px-8"}
    return (
        rx.cond(
            view.is_whole,
            action_button(say("game.again"), on_click=act("restart"), **first),
            rx.fragment(
                rx.el.div(
                    action_button(say("deck_play.next"), on_click=act("next"), **first),
                    class_name="w-full short:w-auto",
                ),
                button(say("game.again"), on_click=act("restart"), class_name="px-3.5"),
            ),
        ),
        back_or_keep(view, "glass px-3.5"),
    )
