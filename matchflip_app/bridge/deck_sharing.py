"""Sharing a deck from the browser's library, and a model's draft into it."""

from typing import Literal, TypedDict

import reflex as rx

from ..rules.messages import Text
from .edition import has_server
from .scripts import function, hook, trigger
from .views import Trigger, View

__all__ = ["SharingView", "offer_drafted", "sharing_step", "sharing_view"]

SCRIPT = "decks/sharing.js"


class SharingView(TypedDict):
    """`doing` is the step that is under way. `is_stale` is for an upload older than the deck.

    `embed_code` is the HTML that shows the link on another site, if the server allows any to.
    """

    stage: Literal[
        "opening", "asking", "uploaded", "withdrawing", "in_link", "as_file", "withdrawn", "failed",
        "embedding",
    ]  # fmt: skip
    doing: str
    name: str
    pairs: int
    media: int
    link: str
    embed_code: str
    is_stale: bool
    news: Text
    problem: Text


def sharing_view() -> View[SharingView]:
    return hook(SCRIPT, "useSharing", SharingView)


def sharing_step(step: str, deck_id: rx.Var[str]) -> Trigger:
    return trigger(function(SCRIPT, "takeStep").call(step, deck_id, has_server()))


def offer_drafted(deck: rx.Var) -> Trigger:
    """Shows a deck with no media in the import's preview."""
    draft = deck.to(dict).merge(rx.Var("({ media: new Map() })").to(dict))
    return trigger(function("decks/importing.js", "offerDraft").call(draft))
