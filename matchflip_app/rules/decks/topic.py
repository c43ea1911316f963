"""What a page knows of a deck that a model is asked to draft."""

from __future__ import annotations

from typing import TypedDict

from ..boards.text import tidy
from ..messages import Text, message
from .deck import LONGEST_NAME, Deck

__all__ = ["TopicView", "topic_refusal"]


class TopicView(TypedDict):
    """`draft` is there only until the page has taken it."""

    has_model: bool
    heard: int
    is_drafting: bool
    problem: Text
    draft: Deck | None


def topic_refusal(topic: object) -> Text:
    """Why `topic` is no topic, or "" if it is one. It may become the deck's name."""
    if not isinstance(topic, str):
        return message("topic.missing")
    if len(topic) > 20 * LONGEST_NAME or len(tidy(topic)) > LONGEST_NAME:
        return message("topic.too_long", most=LONGEST_NAME)
    return "" if tidy(topic) else message("topic.missing")
