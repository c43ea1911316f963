"""A State's vars, made from the declaration of the view that it publishes."""

from copy import deepcopy
from functools import partial
from types import new_class
from typing import Any, get_type_hints

import reflex as rx

from ..bridge.views import blank_of

__all__ = ["view_vars"]


def view_vars(view_type: type) -> type[Any]:
    """A mixin with a var for each field of the view, so that only changes travel."""
    fields = get_type_hints(view_type)
    namespace: dict[str, Any] = {
        name: rx.field(default_factory=partial(deepcopy, blank_of(kind)))
        for name, kind in fields.items()
    }
    namespace["__annotations__"] = {name: rx.Field[kind] for name, kind in fields.items()}
    namespace["__module__"] = __name__
    name = f"{view_type.__name__}Vars"
    return new_class(name, (rx.State,), {"mixin": True}, lambda body: body.update(namespace))
