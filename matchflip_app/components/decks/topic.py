"""The form that asks a model for a deck on a topic."""

import reflex as rx

from ...bridge.deck_sharing import offer_drafted
from ...bridge.game import is_connected
from ...bridge.languages import page_language
from ...bridge.messages import phrase, say, show
from ...bridge.requests import RequestForm, Send, request_status
from ...bridge.views import Trigger, View
from ...rules.decks.topic import TopicView
from ..controls import button
from ..notices import unless_blocked

__all__ = ["topic_asking"]

TOPIC = "topic"


def topic_asking(
    view: View[TopicView], ask: Send, reset: Trigger, class_name: str = ""
) -> rx.Component:
    """Nothing shows where the server has no model."""
    request = request_status(TOPIC)
    is_drafting = (view.is_drafting & is_connected()) | (request == "sending")
    has_problem = ~is_drafting & ((request == "unsent") | view.problem.bool())
    status = rx.match(
        True,
        (is_drafting, say("topic.drafting")),
        (request == "unsent", unless_blocked(say("request.unsent"))),
        (view.problem.bool(), show(view.problem)),
        (~is_connected(), unless_blocked(say("topic.unreachable"))),
        say("topic.explanation"),
    )
    form = RequestForm.create(
        rx.el.input(type="hidden", name="page_language", value=page_language(), read_only=True),
        rx.el.label(say("topic.heading"), html_for="topic", class_name="caption mb-0 w-full"),
        rx.el.input(
            name="topic",
            placeholder=phrase("topic.example"),
            read_only=is_drafting,
            auto_complete="off",
            custom_attrs={
                "id": "topic",
                "dir": "auto",
                "enterKeyHint": "go",
                "aria-describedby": "topic-status",
            },
            class_name="field min-w-0 flex-[99_1_13rem] read-only:text-soft",
        ),
        rx.cond(
            is_drafting,
            button(say("topic.cancel"), on_click=reset, key="cancel", class_name="grow"),
            button(say("topic.ask"), type="submit", key="ask", class_name="grow"),
        ),
        rx.el.p(
            status,
            role="status",
            custom_attrs={"id": "topic-status"},
            class_name=[
                "w-full text-sm",
                rx.cond(has_problem, "text-bad", "text-soft"),
                rx.cond(is_drafting, "motion-safe:animate-pulse", ""),
            ],
        ),
        rx.cond(
            view.draft,
            rx.fragment(rx.fragment(on_mount=offer_drafted(view.draft)), on_mount=reset),
        ),
        name=TOPIC,
        ready=is_connected(),
        heard=view.heard,
        on_send=ask,
        data_topic=rx.cond(is_drafting, "drafting", "idle"),
        class_name=f"flex flex-wrap items-center gap-snug {class_name}",
    )
    return rx.fragment(
        # A new connection has lost the wait of the old one.
        rx.cond(is_connected(), rx.fragment(on_mount=reset, on_unmount=reset)),
        rx.cond(view.has_model, form),
    )
