"""`/daily`: one board a day, the same for everyone."""

import reflex as rx

from ..bridge.daily import Alarm, wall_clock
from ..bridge.edition import has_server
from ..bridge.game import act, game_view, host_status
from ..bridge.messages import say
from ..bridge.page import OnDemand, open_dialog, opened_dialog
from ..bridge.pairs import pairs_actions, solo_host
from ..bridge.views import View, blank_of
from ..components.controls import button
from ..components.daily import (
    calendar_link,
    daily_heading,
    day_summary,
    give_up_dialog,
    is_practice,
    needs_server,
    ranked_result_dialog,
    share_button,
)
from ..components.layout import game_layout
from ..components.notices import notice, notices, unless_blocked
from ..components.progress import recorded_win
from ..components.solo import is_under_way, peek_button, restart_button, solo_board, solo_stats
from ..components.theme_board import board_colours
from ..components.win_dialog import size_up_link, win_dialog
from ..rules.games import classic, daily
from ..rules.games.daily import DailyView
from ..rules.messages import message
from ..rules.progress_view import DAILY, PRACTICE
from ..states.daily import DailyState
from .page import Page
from .post_score import post_score

RESULT = "ranked result"


def daily_page() -> rx.Component:
    if not has_server():
        return needs_server(say("daily.no_server"))
    view = game_view(DailyView)
    return solo_host(
        rx.cond(
            (host_status() == "unreachable") & (view.date == ""),
            needs_server(unless_blocked(say("daily.unreachable"))),
            _game(view),
        ),
        rules=None,
        state=DailyState,
        blank=blank_of(DailyView) | classic.step(None, None, 0, "")["view"] | {"ranked": True},
        expected=daily.EXPECTED,
        dealing=(),
    )


def _game(view: View[DailyView]) -> rx.Component:
    actions = pairs_actions()
    posting = post_score(DailyState.game, view.first_id)
    board = rx.cond(view.ranked, DAILY, PRACTICE)
    won = win_dialog(
        view,
        actions.restart,
        day_summary(view, recorded_win(view.result, board, board, day=view.day)),
        rx.cond(view.first_id, posting),
        tools=(share_button(view), calendar_link("tool")),
        size_up=size_up_link,
    )
    result_button = button(
        say("daily.result_button"),
        on_click=open_dialog(RESULT),
        class_name="pill-game",
    )
    return game_layout(
        rx.cond(opened_dialog() != RESULT, won),
        OnDemand.create(ranked_result_dialog(view, posting), name=RESULT),
        give_up_dialog(view, act("give up"), act("play on")),
        notices(rx.cond(view.unsaved & (host_status() == "live"), notice(say("daily.unsaved")))),
        Alarm.create(left=view.next_board, on_ring=act("open", local=wall_clock())),
        title=daily_heading(view),
        stats=solo_stats(view, is_timed=~is_practice(view)),
        stage=solo_board(view, actions.turn, view.look.back),
        controls=[
            rx.cond(is_practice(view), peek_button(view, actions.peek)),
            rx.cond(view.first_id.bool() & ~view.result, result_button),
            restart_button(actions.restart, view.free & is_under_way(view)),
            calendar_link("pill glass"),
        ],
        colours=board_colours(view.look),
        data_tinted=view.date != "",
        data_daily=view.date,
        data_ranked=~is_practice(view),
    )


PAGE = Page(
    route="/daily",
    label=message("daily.label"),
    title=message("daily.page_title"),
    description=message("daily.description"),
    render=daily_page,
)
