"""A page's forms, whose fields the browser keeps until they are sent."""

import reflex as rx

from .scripts import function, trigger
from .views import Trigger

__all__ = ["focus_field", "page_fields"]

SCRIPT = "page/forms.js"


def page_fields() -> rx.Var[dict[str, str]]:
    """Every field on the page, as it is when the event that carries this fires."""
    return function(SCRIPT, "pageFields").call().to(dict[str, str])


def focus_field(name: str) -> Trigger:
    return trigger(function(SCRIPT, "focusField").call(name))
