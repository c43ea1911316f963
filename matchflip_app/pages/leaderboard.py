"""The leaderboard, as a section of `/scores`."""

from typing import Any

import reflex as rx

from ..bridge.daily import wall_clock
from ..bridge.edition import has_server
from ..bridge.game import is_connected
from ..components.controls import button
from ..components.leaderboard import choices, leaderboard_panel, own_corner, plain_line, standings
from ..rules.rankings import ALL_TIME, DAILY, GAMES, SIMON, WEEK
from ..states.leaderboard import LeaderboardState
from ..states.player import PlayerState

PERIODS = {WEEK: "This week", ALL_TIME: "All time"}
GAME_NAMES = {game: "Today’s daily" if game == DAILY else game.capitalize() for game in GAMES}
# Two even rows or one: wrapping would leave a game alone on the second at some widths.
GAME_ROWS = "grid grid-cols-4 *:first:col-span-2 sm:flex"


def leaderboard_section() -> rx.Component:
    if not has_server():
        return leaderboard_panel(
            plain_line("The leaderboard needs a server, and this edition has none.")
        )
    waiting = plain_line(
        "The leaderboard needs the server. Reconnecting…", "animate-arrive [animation-delay:1s]"
    )
    return leaderboard_panel(rx.cond(is_connected(), _connected(), waiting))


def _show(game: str = "", period: str = "") -> Any:
    handler: Any = LeaderboardState.show
    return handler(game, period, wall_clock()).temporal


def _connected() -> rx.Component:
    state: Any = LeaderboardState
    trouble = rx.el.div(
        plain_line(state.problem), button("Try again", on_click=_show()), class_name="text-center"
    )
    return rx.el.div(
        choices("Game", GAME_NAMES, state.game, lambda game: _show(game=game), GAME_ROWS),
        rx.cond(
            state.game != DAILY,
            choices("Period", PERIODS, state.period, lambda period: _show(period=period)),
        ),
        rx.el.div(rx.cond(state.problem, trouble), role="status", class_name="empty:-mt-3"),
        rx.cond(
            state.problem == "",
            standings(state.entries, state.players, state.game != SIMON, state.loading),
        ),
        rx.cond(
            PlayerState.nickname,
            own_corner(
                PlayerState.nickname,
                state.reply,
                state.refused,
                rename=state.rename.temporal,
                delete=state.delete_entries.temporal,
            ),
        ),
        on_mount=_show(),
        class_name="flex flex-col gap-3",
    )
