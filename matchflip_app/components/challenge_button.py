"""The offer to challenge a friend, for a win dialog."""

import reflex as rx

from ..bridge.challenge import ChallengeButton
from ..bridge.edition import has_server
from ..bridge.game import on_device
from ..bridge.messages import say

__all__ = ["challenge_button"]


def challenge_button(game: str, round_id: rx.Var[str]) -> rx.Component:
    """For inside a `game_host`. Only a round that the server has judged can be a challenge."""
    if not has_server():
        return rx.fragment()
    offer = ChallengeButton.create(
        say("challenge.title"),
        game=game,
        round=round_id,
        # On a small screen it takes two lines, and so stays beside "Play Again".
        class_name="pill glass max-w-[6.25rem] px-3 text-sm/[1rem] min-[25rem]:max-w-full",
    )
    return rx.cond(~on_device(), offer)
