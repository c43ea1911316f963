"""The "Post score" piece, for the end of any game."""

from typing import Any

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.game import are_sockets_blocked, on_device
from ..bridge.messages import say
from ..bridge.requests import served_view
from ..components.post_score import posting_form, remark, unranked_remark
from ..rules.standing import PostingView
from ..states.leaderboard import LeaderboardState
from ..states.player import PlayerState
from ..states.posting import PostingState


def post_score(game: str, round_id: rx.Var[str], unranked: str | rx.Var[str] = "") -> rx.Component:
    """For inside a `game_host`, while its round is finished. `game` is its State's name for it."""
    if not has_server():
        return remark(say("posting.no_server"))
    state: Any = PostingState
    form = posting_form(
        served_view(PostingState, PostingView),
        round_id,
        rx.Var.create(PlayerState.nickname),
        look=state.look(game, round_id).temporal,
        post=lambda fields, serial: state.post(game, round_id, fields, serial).temporal,
    )
    return rx.cond(
        on_device(),
        remark(rx.cond(are_sockets_blocked(), say("unranked.blocked"), say("unranked.device"))),
        rx.cond(LeaderboardState.is_on, rx.cond(unranked, unranked_remark(unranked), form)),
    )
