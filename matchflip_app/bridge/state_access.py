"""What the States need of Reflex's own, and have no public way to ask for."""

from dataclasses import replace
from typing import Any, TypeVar

from reflex.event import Event
from reflex.state import _override_base_method
from reflex_base.event.context import EventContext
from reflex_base.utils.format import format_event_handler

S = TypeVar("S")

# Without this, Reflex takes an override of one of its own methods for an event handler.
overrides_reflex = _override_base_method


@overrides_reflex
def _class_name(cls: type) -> str:
    return cls.__name__.lower()


# For a State's `get_name`. Every frame carries the name, and stored rounds are filed under it.
short_name: Any = classmethod(_class_name)


async def start_task(handler: Any) -> None:
    """Start a background event for the present tab, as if its page had sent it.

    Returned from a handler instead, the two events would refer to each other. Every move would
    then leave garbage that only a full collection frees, which stops all players for 50 ms or more.
    """
    with replace(EventContext.get(), txid="") as parentless:
        await parentless.enqueue(Event(name=format_event_handler(handler)))


def unproxied(state: S) -> S:
    """The State behind a background task's `self`, for use inside `async with self` only.

    The proxy's checks on each attribute cost more than a whole step of a game.
    """
    return getattr(state, "__wrapped__", state)
