"""The types that components are written in, and what follows from a view's declaration."""

from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import reflex as rx
from reflex.event import EventSpec

__all__ = ["Content", "Trigger", "View", "blank_of"]

Fields = TypeVar("Fields", covariant=True)

if TYPE_CHECKING:

    class View(rx.Var[Fields]):
        """A TypedDict's value in the browser. A field that it does not have stops the build."""

        def __getattr__(self, name: str) -> Any: ...

        # For a field that is named like a method of Var.
        def __getitem__(self, name: str) -> Any: ...
else:
    View = rx.Var

Trigger = rx.Var | EventSpec
# A string here is a sign or an emoji. Words come from `say` and `show`.
Content = rx.Component | str


def blank_of(kind: Any) -> Any:
    """The emptiest value of a type: for a view, what there is before any host has answered."""
    origin, options = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        return {name: blank_of(field) for name, field in get_type_hints(kind).items()}
    if origin is Literal:
        return options[0]
    if origin in (Union, UnionType):
        return None if NoneType in options else blank_of(options[0])
    return (origin or kind)()
