"""The leaderboard, as a section of `/scores`."""

from typing import Any

import reflex as rx

from ..bridge.daily import wall_clock
from ..bridge.edition import has_server
from ..bridge.game import is_connected
from ..bridge.messages import say
from ..bridge.requests import served_view
from ..components.leaderboard import leaderboard_panel, own_entries, plain_line, ranking
from ..components.notices import unless_blocked
from ..rules.standing import LeaderboardView
from ..states.leaderboard import LeaderboardState
from ..states.player import PlayerState


def leaderboard_section() -> rx.Component:
    if not has_server():
        return leaderboard_panel(plain_line(say("leaderboard.no_server")))
    state: Any = LeaderboardState
    view = served_view(LeaderboardState, LeaderboardView)
    waiting = plain_line(
        unless_blocked(say("leaderboard.unreachable")), "animate-arrive [animation-delay:1s]"
    )
    connected = ranking(
        view,
        choose=lambda chosen, serial: (
            state.show(chosen.game, chosen.period, wall_clock(), serial).temporal
        ),
        on_mount=state.show("", "", wall_clock()).temporal,
    )
    own = own_entries(
        view,
        rx.Var.create(PlayerState.nickname),
        rename=lambda fields, serial: state.rename(fields, serial).temporal,
        delete=lambda _, serial: state.delete_entries(serial).temporal,
    )
    shown = rx.fragment(
        rx.cond(is_connected() & state.is_on, connected, waiting),
        rx.cond(state.is_on & PlayerState.nickname, own),
    )
    is_off = state.is_on.is_not_none() & ~state.is_on
    return leaderboard_panel(rx.cond(is_off, plain_line(say("leaderboard.off")), shown))
