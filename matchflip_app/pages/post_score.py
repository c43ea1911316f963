"""The "Post score" piece, for the end of any game."""

from typing import Any

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.game import host_status, on_device
from ..components.post_score import post_form, remark, unranked_remark
from ..states.player import PlayerState
from ..states.posting import PostingState


def post_score(game: str, round_id: Any, unranked: Any = "") -> rx.Component:
    """For inside a `game_host`, while its round is finished. `game` is its State's name for it."""
    if not has_server():
        return remark("Posting a score needs a server, and this edition has none.")
    state: Any = PostingState
    form = post_form(
        state.posting,
        round_id,
        PlayerState.nickname != "",
        look=state.look(game, round_id).temporal,
        post=lambda fields: state.post(game, round_id, fields).temporal,
    )
    waiting = remark("Posting a score needs the server. Reconnecting…")
    return rx.cond(
        on_device(),
        remark("Unranked, because a ranked round needs the server."),
        rx.cond(
            unranked, unranked_remark(unranked), rx.cond(host_status() == "live", form, waiting)
        ),
    )
