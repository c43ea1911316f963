"""A deck's sides away from the board: fanned out for a glimpse, and on sheets to cut up."""

import reflex as rx

from ...bridge.deck_editor import Printing
from ...bridge.decks import Medium, SmallCard
from ...bridge.messages import phrase, say, show
from ...bridge.views import View
from ..controls import icon

__all__ = ["fan", "picture_of", "sample_fan", "sheets"]


def picture_of(
    deck_id: rx.Var[str] | str, card: View[SmallCard], class_name: str = ""
) -> rx.Component:
    described = rx.cond(card.description, card.description, phrase("face.picture"))
    picture = Medium.create(
        element="img", deck=deck_id, medium=card.picture, alt=described, class_name=class_name
    )
    return rx.cond(card.picture, picture)


def _small_card(deck_id: rx.Var[str] | str, card: View[SmallCard]) -> rx.Component:
    is_only_sound = (card.text == "") & (card.emoji == "") & (card.picture == "")
    return rx.el.span(
        picture_of(deck_id, card),
        rx.cond(card.emoji, rx.el.i(show(card.emoji))),
        rx.cond(card.text, rx.el.b(show(card.text), dir="auto")),
        rx.cond(is_only_sound, icon("sound")),
        custom_attrs={"style": card["style"], "translate": "no"},
        class_name="small-card",
    )


def fan(
    deck_id: rx.Var[str] | str, cards: rx.Var[list[SmallCard]], class_name: str = ""
) -> rx.Component:
    """Three cards, of which those that are not given lie face down."""
    return rx.el.div(
        rx.foreach(cards, lambda card: _small_card(deck_id, card)),
        *(rx.el.span(class_name="small-card small-back") for _ in range(3)),
        aria_hidden="true",
        class_name=f"fan {class_name}",
    )


def sample_fan(class_name: str) -> rx.Component:
    faces = (rx.el.b(say("library.sample")), rx.el.i("🐶"), rx.el.b(say("library.sample_meaning")))
    cards = (rx.el.span(face, class_name="small-card") for face in faces)
    fitting = "[--lines:1] [--longest-word:2.8]"
    return rx.el.div(*cards, aria_hidden="true", class_name=f"fan {fitting} {class_name}")


def sheets(deck_id: rx.Var[str], name: rx.Var[str], printing: View[Printing]) -> rx.Component:
    """Only on paper, where they are all that the page shows."""

    def sheet(cards: rx.Var[list[SmallCard]]) -> rx.Component:
        return rx.el.section(
            rx.el.p(rx.el.bdi(show(name))),
            rx.el.div(rx.foreach(cards, lambda card: _small_card(deck_id, card))),
            data_sheet=printing.columns,
            class_name="sheet",
        )

    return rx.foreach(printing.sheets, sheet)
