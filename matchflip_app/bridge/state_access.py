"""What the States need of Reflex's own, and have no public way to ask for."""

from typing import Any, TypeVar

from reflex.state import _override_base_method

S = TypeVar("S")

# Without this, Reflex takes an override of one of its own methods for an event handler.
overrides_reflex = _override_base_method


@overrides_reflex
def _class_name(cls: type) -> str:
    return cls.__name__.lower()


# For a State's `get_name`. Every frame carries the name, and stored rounds are filed under it.
short_name: Any = classmethod(_class_name)


def unproxied(state: S) -> S:
    """The State behind a background task's `self`, for use inside `async with self` only.

    The proxy's checks on each attribute cost more than a whole step of a game.
    """
    return getattr(state, "__wrapped__", state)
