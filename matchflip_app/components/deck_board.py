"""The pairs board for any faces: words, pictures and sounds."""

import reflex as rx

from ..bridge.deck_media import DeckFace, VoiceOfTurns, board_media, cut_text
from ..bridge.messages import say, show
from ..bridge.views import Trigger, View
from ..rules.board_view import BoardView
from .board import card_board
from .notices import notice, notices

__all__ = ["beside_the_board", "deck_board"]


def deck_board(
    view: View[BoardView],
    turn: Trigger,
    back: str | rx.Var[str] = "?",
    wide: bool | rx.Var[bool] = True,
    lights: rx.vars.StringVar | None = None,
) -> rx.Component:
    """For the stage of a `game_layout`, inside a `MediaReady`. `wide` is the rules' `is_wide`.

    The layout's extras need a `beside_the_board`.
    """
    is_ready = board_media().ready
    return rx.fragment(
        VoiceOfTurns.create(marks=view.marks, faces=view.faces),
        card_board(
            view,
            turn,
            back,
            DeckFace,
            lights,
            turnable=rx.cond(is_ready, view.turnable, 0),
            aria_busy=~is_ready,
            data_wide=wide,
        ),
    )


def beside_the_board() -> rx.Component:
    """The whole of a text that its card has no room for, and word of media that did not load."""
    whole = rx.el.p(
        show(cut_text()),
        custom_attrs={"dir": "auto"},
        translate="no",
        aria_hidden="true",
        data_whole_text="",
        class_name="whole-text",
    )
    missing = notice(say("board.media_missing"), class_name="passing")
    return rx.fragment(rx.cond(cut_text(), whole), notices(rx.cond(board_media().missing, missing)))
