"""The pairs board, for any faces and any number of players."""

from typing import Any

import reflex as rx

from ..bridge.messages import phrase, show
from ..bridge.pairs import CardButton, CardFace, CardGrid
from ..bridge.views import Trigger, View
from ..rules.board_view import DOWN, MATCHED, UP, BoardView


def card_board(
    view: View[BoardView],
    turn: Trigger,
    back: str | rx.Var[str] = "?",
    card_face: type[CardFace] = CardFace,
    lights: rx.vars.StringVar | None = None,
    **props: Any,
) -> rx.Component:
    """For the stage of a `game_layout`. A deck's faces need a `deck_board`."""
    props.setdefault("turnable", view.turnable)

    def card(place: rx.vars.NumberVar) -> rx.Component:
        mark, face = view.marks[place], view.faces[place]
        where = {"row": place // view.columns + 1, "column": place % view.columns + 1}
        return CardButton.create(
            rx.el.span(
                rx.el.span(show(back), translate="no", class_name="card-back"),
                card_face.create(face=face, mark=mark, round=view.round, class_name="card-face"),
                aria_hidden="true",
                class_name="card-body",
            ),
            place=place,
            aria_label=rx.match(
                mark,
                (UP, phrase("card.up", name=face.name, **where)),
                (MATCHED, phrase("card.matched", name=face.name, **where)),
                phrase("card.down", **where),
            ),
            data_state=rx.match(mark, (UP, "up"), (MATCHED, "matched"), "down"),
            turned=mark != DOWN,
            class_name="card",
            **({} if lights is None else {"data_light": lights[place]}),
        )

    return CardGrid.create(
        rx.foreach(rx.Var.range(view.marks.length()), card),
        columns=view.columns,
        marks=view.marks,
        held=view.held,
        on_turn=turn,
        custom_attrs={"role": "group"},
        aria_label=phrase("board.cards"),
        data_board="",
        class_name="board glass",
        **props,
    )
