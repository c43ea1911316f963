"""The end of a board of Play or Match, and of a sitting of practice."""

import reflex as rx

from ...bridge.deck_play import keep_copy
from ...bridge.game import act
from ...bridge.messages import say
from ...bridge.views import View
from ...rules.decks.visit_view import DeckView
from ...rules.messages import message
from ..controls import action_button, button, button_row, icon, tool, tool_row
from ..dialog import dialog
from ..progress import recorded_day, recorded_win
from ..win_dialog import figure, figure_row, win_dialog
from .playing import back_or_keep, cover, deck_address

__all__ = ["match_dialog", "play_dialog", "sitting_cover"]


def play_dialog(view: View[DeckView]) -> rx.Component:
    """Bests are kept for each deck and number of pairs."""
    source, result = view.source, view.result
    return win_dialog(
        view,
        None,
        recorded_win(result, f"deck:{source.key}", source.name, result.pairs.to_string()),
        buttons=(_way_on(view),),
        tools=_other_ways(view),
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
            button_row(_way_on(view)),
            tool_row(*_other_ways(view)),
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
            class_name="flex w-full flex-wrap gap-row",
        ),
        data_sitting_over="",
    )


def _seconds(tenths: rx.vars.NumberVar) -> rx.Var:
    return rx.Var.create(message("race.seconds", whole=tenths // 10, tenth=tenths % 10))


def _way_on(view: View[DeckView]) -> rx.Component:
    return action_button(
        icon("play", "fill-current"),
        rx.cond(view.is_whole, say("game.again"), say("deck_play.next")),
        on_click=act(rx.cond(view.is_whole, "restart", "next")),
        data_autofocus="",
    )


def _other_ways(view: View[DeckView]) -> tuple[rx.Component, ...]:
    back = rx.el.a(icon("back"), say("deck_play.back"), href=deck_address(view), class_name="tool")
    return (
        rx.cond(~view.is_whole, tool("again", say("game.again"), on_click=act("restart"))),
        rx.cond(
            view.source.id, back, tool("download", say("deck_play.keep"), on_click=keep_copy())
        ),
    )
