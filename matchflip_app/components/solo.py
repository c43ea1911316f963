"""The stats, the stage and the controls of a solo round of pairs."""

import reflex as rx

from ..bridge.game import act
from ..bridge.messages import phrase, say, show
from ..bridge.page import (
    OnDemand,
    Shortcut,
    close_dialog,
    focus_first,
    open_dialog,
    player_settings,
)
from ..bridge.pairs import Ticking
from ..bridge.views import Trigger, View
from ..rules.board_view import UP
from ..rules.solo import SoloView
from .board import card_board
from .controls import action_button, button, button_row, icon
from .dialog import dialog
from .layout import stat, stat_strip

RESTARTING = "restart"


def solo_stats(view: View[SoloView], is_timed: bool | rx.Var[bool] = False) -> rx.Component:
    """Relaxed has no clock, unless the round `is_timed` all the same."""
    matches = say("solo.matches_of", found=view.matches, pairs=view.marks.length() // 2)
    pause = pause_button(view.paused, view.result.bool())
    clock = stat(say("solo.time"), "time", Ticking.create(timer=view.timer), pause)
    return stat_strip(
        stat(say("solo.moves"), "moves", show(view.moves)),
        stat(say("solo.matches"), "matches", matches),
        rx.cond(~player_settings().relaxed | is_timed, clock),
    )


def solo_board(view: View[SoloView], turn: Trigger, back: str | rx.Var[str] = "?") -> rx.Component:
    """The board, and what takes its place during a pause."""
    cost = rx.cond(view.timer.elapsed > 0, say("pause.unranked"), say("pause.not_begun"))
    board = card_board(view, turn, back, lights=view.lights)
    return rx.fragment(board, rx.cond(view.paused, pause_cover(cost)))


def pause_cover(sentence: rx.Component) -> rx.Component:
    """It hides the board that it follows."""
    return rx.el.section(
        rx.el.h2(say("pause.title"), class_name="text-3xl font-extrabold"),
        rx.el.p(sentence, class_name="text-balance text-soft"),
        action_button(say("pause.resume"), on_click=act("resume"), class_name="px-8"),
        on_unmount=focus_first("[data-card][tabindex='0']"),
        data_paused="",
        class_name="board-cover glass",
    )


def peek_button(view: View[SoloView], peek: Trigger) -> rx.Component:
    return rx.fragment(
        button(
            for_non_readers("eye"),
            rx.cond(view.peek, say("solo.peek"), say("solo.peek_used")),
            disabled=~view.peek,
            on_click=peek,
            aria_keyshortcuts="P",
            class_name="pill-game",
        ),
        Shortcut.create(letter="p", on_press=peek),
    )


def restart_button(restart: Trigger, is_at_stake: bool | rx.Var[bool] = False) -> rx.Component:
    """With Relaxed on, it asks before it ends a round that `is_at_stake`."""
    press = rx.cond(player_settings().relaxed & is_at_stake, open_dialog(RESTARTING), restart)
    question = dialog(
        say("solo.ask_restart"),
        say("solo.restart_costs"),
        action_button(
            icon("play", "size-8 fill-current"),
            say("solo.play_on"),
            data_dismiss="",
            data_autofocus="",
            class_name="min-h-18 text-xl",
        ),
        button_row(button(icon("again"), say("solo.restart"), on_click=restart, data_dismiss="")),
        on_close=close_dialog(),
    )
    return rx.fragment(
        action_button(
            for_non_readers("again"),
            say("solo.restart"),
            on_click=press.to(rx.EventChain),
            aria_keyshortcuts="R",
            class_name="pill-game",
        ),
        Shortcut.create(letter="r", on_press=press.to(rx.EventChain)),
        OnDemand.create(question, name=RESTARTING),
    )


def is_under_way(view: View[SoloView]) -> rx.Var[bool]:
    return ((view.moves > 0) | view.marks.contains(UP)) & ~view.result


def for_non_readers(picture: str) -> rx.Component:
    return rx.cond(player_settings().relaxed, icon(picture))


def pause_button(paused: rx.Var[bool], is_over: rx.Var[bool]) -> rx.Component:
    """It lies over the whole panel."""
    return rx.el.button(
        rx.cond(paused, icon("play"), icon("pause")),
        type="button",
        aria_label=phrase("pause.button"),
        title=phrase("pause.explanation"),
        custom_attrs={"aria-pressed": paused},
        disabled=is_over,
        on_click=act(rx.cond(paused, "resume", "pause")),
        class_name="pause-button",
    )
