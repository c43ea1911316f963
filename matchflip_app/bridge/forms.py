"""A page's forms, whose fields the browser keeps until they are sent."""

import reflex as rx
from reflex.event import passthrough_event_spec

from .scripts import function, library, trigger
from .views import Trigger

__all__ = ["Form", "focus_field", "page_fields"]

SCRIPT = "page/forms.js"


class Form(rx.Component):
    """`on_send` gets the page's fields, by name."""

    library = library(SCRIPT)
    tag = "Form"

    on_send: rx.EventHandler[passthrough_event_spec(dict)]


def page_fields() -> rx.Var[dict[str, str]]:
    """Every field on the page, as it is when the event that carries this fires."""
    return function(SCRIPT, "pageFields").call().to(dict[str, str])


def focus_field(name: str) -> Trigger:
    return trigger(function(SCRIPT, "focusField").call(name))
