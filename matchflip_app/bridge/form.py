"""A form whose fields the browser keeps until it is sent."""

import reflex as rx
from reflex.event import passthrough_event_spec

from .scripts import library

__all__ = ["Form"]


class Form(rx.Component):
    """`on_send` gets the fields' texts, by name."""

    library = library("page/form.js")
    tag = "Form"

    on_send: rx.EventHandler[passthrough_event_spec(dict)]
