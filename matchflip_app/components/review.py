"""The coach's walk through a won round's lapses, which the board itself shows."""

import reflex as rx

from ..bridge.game import act
from ..bridge.messages import phrase, say, show
from ..bridge.views import View
from ..rules.solo import SoloView
from .controls import action_button, button, icon

__all__ = ["review_bar"]


def review_bar(view: View[SoloView]) -> rx.Component:
    """It takes the place of the title and the counters. Past the last lapse is the result."""
    number, count = view.review.number, view.reviewable
    steps = rx.el.div(
        button(
            icon("back"),
            on_click=act("review", number=number - 1),
            aria_label=phrase("review.back"),
            class_name="px-0",
        ),
        rx.el.span(
            say("solo.matches_of", found=number, pairs=count),
            class_name="min-w-8 grow text-center text-soft tabular-nums",
        ),
        action_button(
            rx.cond(number < count, say("review.next"), say("review.done")),
            on_click=act("review", number=number + 1),
            auto_focus=True,
        ),
        class_name="flex items-center gap-snug",
    )
    return rx.el.section(
        rx.el.p(show(view.review.told), role="status", class_name="grow pe-11 wide:pe-0"),
        steps,
        aria_label=phrase("review.title"),
        data_review=number,
        class_name="over-header glass review",
    )
