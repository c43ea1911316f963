"""News for a page that does not go through its State, whose lock costs far more than a send."""

from collections.abc import Mapping

import reflex as rx
from reflex_base.constants.state import FIELD_MARKER
from reflex_base.event.context import EventContext

__all__ = ["push_vars"]


async def push_vars(state_class: type[rx.State], values: Mapping[str, object]) -> None:
    """Give the present event's page these values of a State's vars. The State keeps its own."""
    delta = {name + FIELD_MARKER: value for name, value in values.items()}
    await EventContext.get().emit_delta({state_class.get_full_name(): delta})
