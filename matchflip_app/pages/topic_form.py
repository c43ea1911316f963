"""The "From a topic" piece of `/decks`."""

from typing import Any

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.requests import served_view
from ..components.decks.topic import topic_asking
from ..rules.decks.topic import TopicView
from ..states.topic import TopicState

__all__ = ["topic_form"]


def topic_form(class_name: str = "") -> rx.Component:
    """`class_name` is for the form, which is there only where a model is set up."""
    if not has_server():
        return rx.fragment()
    state: Any = TopicState
    return topic_asking(
        served_view(TopicState, TopicView),
        ask=lambda fields, serial: state.ask(fields, serial).temporal,
        reset=state.reset_form.temporal,
        class_name=class_name,
    )
