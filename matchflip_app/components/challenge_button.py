"""The offer to challenge a friend, for a win dialog's tools."""

import reflex as rx

from ..bridge.challenge import ChallengeButton
from ..bridge.edition import has_server
from ..bridge.game import on_device
from ..bridge.messages import say
from .controls import icon

__all__ = ["challenge_button"]


def challenge_button(game: str, round_id: rx.Var[str]) -> rx.Component:
    """For inside a `game_host`. Only a round that the server has judged can be a challenge."""
    if not has_server():
        return rx.fragment()
    offer = ChallengeButton.create(
        icon("flag"), say("challenge.title"), game=game, round=round_id, class_name="tool"
    )
    return rx.cond(~on_device(), offer)
