"""Asking the model for a draft of a deck on a topic."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import reflex as rx

from ..bridge import sockets
from ..llm.errors import Cause, ModelError
from ..llm.inputs import Visitor
from ..rules.boards.text import tidy
from ..rules.decks.deck import Deck
from ..rules.decks.topic import TopicView, topic_refusal
from ..rules.messages import message
from ..services.models import model_client
from . import errands
from .board_orders import has_model, model_language, visitor_of
from .view_vars import view_vars

__all__ = ["TopicState"]

TICKET = "topic"


class TopicState(view_vars(TopicView), rx.State):
    @rx.event
    def reset_form(self) -> None:
        """The form has come, gone, been cancelled, or taken its draft."""
        errands.drop_unless(self.router.session.session_id, "")
        self.has_model, self.is_drafting, self.problem, self.draft = has_model(), False, "", None

    @rx.event(background=True)
    async def ask(self, form: Any = None, serial: Any = None) -> None:
        topic: Any = form.get("topic") if isinstance(form, dict) else None
        socket = self.router.session.session_id
        async with self:
            self.heard = serial if type(serial) is int else self.heard
            self.problem, visitor = topic_refusal(topic), await visitor_of(self)
            if self.problem or errands.running_ticket(socket):
                return
        with errands.running(socket, TICKET, partial(sockets.is_open, socket)) as errand:
            async with self:
                self.is_drafting = not errand.is_dropped
            language = model_language(form.get("page_language"))
            outcome = await errand.next(_drafting(tidy(topic), visitor, language))
            async with self:
                if errand.is_dropped:
                    return
                self.is_drafting = False
                if isinstance(outcome, Cause):
                    self.problem = message("topic.failed", cause=outcome.message)
                else:
                    self.draft = outcome


async def _drafting(topic: str, visitor: Visitor, language: str) -> AsyncIterator[Deck | Cause]:
    client = model_client()
    try:
        yield await client.deck(topic, visitor, language) if client else Cause.GONE
    except ModelError as error:
        yield error.cause
