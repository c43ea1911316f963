"""The socket that an event came in on, which Reflex keeps to itself."""

from typing import Any

import reflex as rx
from reflex.state import _override_base_method
from reflex_base.event.context import EventContext
from reflex_base.registry import RegistrationContext

# Reflex invites overrides of `get_delta`, but takes any public method without this for a handler.
overrides_reflex = _override_base_method


def connection_notes(state: rx.State) -> dict[str, Any]:
    """Notes that last as long as the tab's socket, which can be longer than its State does.

    They are empty and thrown away if that socket is not in this process.
    """
    try:
        events: Any = RegistrationContext.get().app.event_namespace
        environ = events.server.get_environ(state.router.session.session_id, events.namespace)
    except (AttributeError, LookupError, RuntimeError):
        environ = None
    return {} if environ is None else environ.setdefault("matchflip.notes", {})


async def drop_connection(app: rx.App) -> None:
    """Close the present event's transport. Unlike a goodbye, that makes the page reconnect."""
    events: Any = app.event_namespace
    session = events.token_to_sid.get(EventContext.get().token)
    if transport := events.server.manager.eio_sid_from_sid(session, events.namespace):
        await events.server.eio.disconnect(transport)
