"""The board of Match, with all its cards face up."""

from typing import Any

import reflex as rx

from ..bridge.deck_media import DeckFace, FittedLists, VoiceOfTaps, board_media, in_lists
from ..bridge.messages import phrase, worded
from ..bridge.pairs import CardButton, CardGrid
from ..bridge.views import Trigger, View
from ..rules.board_view import MATCHED, UP
from ..rules.match_view import OPEN, WRONG, MatchView

__all__ = ["match_board"]


def match_board(view: View[MatchView], tap: Trigger) -> rx.Component:
    """For the stage of a `game_layout`, inside a `MediaReady`. `tap` sends "turn" with a place.

    The layout takes the view's columns and rows, and a `beside_the_board`.
    """
    layout, count = view.layout, view.marks.length()

    def cards(first: int | rx.Var, end: rx.Var, listed: bool) -> rx.Component:
        places = rx.Var.range(first, end)  # pyright: ignore[reportArgumentType]
        return rx.foreach(places, lambda place: _card(view, place, listed))

    shares = rx.Var.create(
        {"--fronts": f"{layout.shares[0]}fr", "--backs": f"{layout.shares[1]}fr"}
    )
    lists = _grid(
        view,
        tap,
        FittedLists.create(
            rx.el.div(cards(0, layout.fronts, True)),
            rx.el.div(cards(layout.fronts, count, True)),
            faces=view.faces,
            custom_attrs={"style": shares},
            class_name="match-lists",
        ),
        move=in_lists(layout.fronts),
        class_name="match-board listed",
    )
    squares = _grid(view, tap, cards(0, count, False), class_name="match-board board glass")
    return rx.fragment(
        VoiceOfTaps.create(faces=view.faces), rx.cond(layout.shares.length() > 0, lists, squares)
    )


def _grid(view: View[MatchView], tap: Trigger, cards: rx.Component, **props: Any) -> rx.Component:
    is_ready = board_media().ready
    return CardGrid.create(
        cards,
        columns=view.columns,
        marks=view.marks,
        free=OPEN + UP + WRONG,
        turnable=rx.cond(is_ready, view.turnable, 0),
        on_turn=tap,
        custom_attrs={"role": "group"},
        aria_label=phrase("board.cards"),
        aria_busy=~is_ready,
        data_board="",
        data_wide=view.layout.wide,
        **props,
    )


def _card(view: View[MatchView], place: rx.Var, listed: bool) -> rx.Component:
    mark, face = view.marks[place], view.faces[place]
    is_matched = mark == MATCHED
    return CardButton.create(
        DeckFace.create(
            face=face,
            mark=mark,
            round=view.round,
            listed=listed,
            aria_hidden="true",
            class_name="card-face",
        ),
        place=place,
        aria_label=rx.cond(is_matched, phrase("match.matched", name=face.name), worded(face.name)),
        custom_attrs={"aria-pressed": mark == UP, "lang": face.language},
        data_state=rx.cond(is_matched, "matched", "up"),
        data_answer=place >= view.layout.fronts,
        data_wrong=mark == WRONG,
        turned=mark == UP,
        class_name="card",
    )
