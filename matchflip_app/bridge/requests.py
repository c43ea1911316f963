"""Requests to a State outside a game's host, which say so when they go unanswered."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

import reflex as rx
from reflex.event import EventSpec, passthrough_event_spec

from .scripts import hook, library
from .views import View

__all__ = ["RequestForm", "Send", "request_status", "served_view"]

SCRIPT = "host/requests.js"

Fields = TypeVar("Fields")
Send = Callable[[View[dict[str, str]], rx.Var[int]], EventSpec]


class RequestForm(rx.Component):
    """A form that sends its fields and a serial, which the State publishes at once as `heard`.

    Nothing is sent unless it is `ready`. Forms with one `name` share one status.
    """

    library = library(SCRIPT)
    tag = "RequestForm"

    name: rx.Var[str]
    ready: rx.Var[bool]
    heard: rx.Var[int]
    on_send: rx.EventHandler[passthrough_event_spec(dict[str, str], int)]


def request_status(name: str) -> rx.Var[str]:
    """It is "sending" until the State has heard, "unsent" if it did not, and otherwise false."""
    return hook(SCRIPT, "useRequests", dict[str, str])[name]


def served_view(state: type[rx.State], view_type: type[Fields]) -> View[Fields]:
    """The view that a State's vars were made from."""
    fields: Any = rx.Var.create({name: getattr(state, name) for name in get_type_hints(view_type)})
    return fields.to(view_type)
