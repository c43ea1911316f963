"""`/daily`: one board a day, the same for everyone."""

from typing import Any

import reflex as rx

from ..bridge.daily import Alarm, wall_clock
from ..bridge.edition import has_server
from ..bridge.game import act, game_host, game_view, host_status
from ..bridge.pairs import FORESEE_PAIRS, pairs_actions
from ..components.board import board
from ..components.daily import (
    daily_heading,
    day_summary,
    give_up_dialog,
    needs_server,
    share_button,
)
from ..components.layout import game_layout
from ..components.notices import notice, notices
from ..components.progress import recorded_win
from ..components.solo import peek_button, restart_button, solo_stats
from ..components.theme_board import board_colours
from ..components.win_dialog import win_dialog
from ..rules import classic
from ..rules.daily import DailyView
from ..states.daily import DailyState
from .page import Page
from .post_score import post_score


class HostedView(DailyView):
    """`apart` is whether the database is down, and `address` the site's public one, if set."""

    apart: bool
    address: str


BLANK = classic.step(None, None, 0, "")["view"] | {
    "date": "", "name": "", "colours": [], "back": "", "labels": {}, "ranked": True, "first": "",
    "first_id": "", "asking": False, "next_board": 0, "share": "", "apart": False, "address": "",
    "peek": False,
}  # fmt: skip


def daily_page() -> rx.Component:
    if not has_server():
        return needs_server("The daily board needs a server, and this edition has none.")
    view = game_view(HostedView)
    return game_host(
        rx.cond(
            (host_status() == "unreachable") & (view.date == ""),
            needs_server("The daily board needs the server. Reconnecting…"),
            _game(),
        ),
        rules=None,
        state=DailyState,
        blank=BLANK,
        foresee=FORESEE_PAIRS,
        dealing=(),
    )


def _game() -> rx.Component:
    view, actions = game_view(HostedView), pairs_actions()
    # The browser draws a "restart" ahead of the answer, so one that will be refused is named apart.
    restart: Any = rx.cond(view.first == "playing", "ask to restart", "restart")
    outage = notice("The score database is down. Play on, and post when it is back.")
    return game_layout(
        win_dialog(
            view,
            actions.restart,
            day_summary(view, recorded_win(view.result, DailyState.game, "Daily")),
            rx.cond(view.first_id, post_score(DailyState.game, view.first_id)),
            buttons=(share_button(view),),
        ),
        give_up_dialog(view, act("give up"), act("play on")),
        notices(rx.cond(view.apart & (host_status() == "live"), outage)),
        Alarm.create(left=view.next_board, on_ring=act("open", local=wall_clock())),
        title=daily_heading(view),
        stats=solo_stats(view),
        stage=board(view, actions.turn, view.labels, back=view.back),
        controls=[
            rx.cond(~view.ranked, peek_button(view, actions.peek)),
            restart_button(act(restart)),
        ],
        colours=board_colours(view),
        data_tinted=view.date != "",
        data_daily=view.date,
        data_ranked=view.ranked,
    )


PAGE = Page(
    route="/daily",
    label="Daily",
    title="Daily board · Match Flip",
    description="One memory board a day, the same for everyone. Your first round is ranked.",
    render=daily_page,
)
