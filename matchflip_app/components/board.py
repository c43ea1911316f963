"""The pairs board, for any deck and any number of players."""

from typing import Any

import reflex as rx

from ..bridge.pairs import CardButton, CardFace, CardGrid
from ..rules.pairs_view import DOWN, MATCHED, UP


def board(
    view: Any, turn: Any, labels: Any, columns: Any = 4, back: Any = "?", pictures: Any = None
) -> rx.Component:
    """A `BoardView`, for the stage of a `game_layout`.

    `labels` gives each symbol's name, and `pictures` the address of a picture for any of them.
    """
    labels = rx.Var.create(labels).to(dict[str, str])
    pictures = rx.Var.create({} if pictures is None else pictures).to(dict[str, str])

    def card(symbol: Any, place: Any) -> rx.Component:
        mark = view.marks[place]
        where = f"Row {place // columns + 1}, column {place % columns + 1}"
        return CardButton.create(
            rx.el.span(
                rx.el.span(back, class_name="card-back"),
                CardFace.create(
                    symbol=symbol,
                    mark=mark,
                    round=view.round,
                    picture=pictures[symbol],
                    class_name="card-face",
                ),
                aria_hidden="true",
                class_name="card-body",
            ),
            place=place,
            aria_label=rx.match(
                mark,
                (UP, f"{where}: {labels[symbol]}, face up"),
                (MATCHED, f"{where}: {labels[symbol]}, matched"),
                f"{where}: face down",
            ),
            data_state=rx.match(mark, (UP, "up"), (MATCHED, "matched"), "down"),
            turned=mark != DOWN,
            class_name="card",
        )

    return CardGrid.create(
        rx.foreach(view.deck, card),
        columns=columns,
        marks=view.marks,
        turnable=view.turnable,
        held=view.held,
        on_turn=turn,
        custom_attrs={"role": "group"},
        aria_label="Cards",
        data_board="",
        class_name="board glass",
    )
