"""A tab's socket, as the process that holds it sees it. Reflex keeps all of this to itself."""

from typing import Any

import reflex as rx
from reflex_base.event.context import EventContext
from reflex_base.registry import RegistrationContext


def _events() -> Any:
    return RegistrationContext.get().app.event_namespace


def is_open(session_id: str, events: Any = None) -> bool:
    events = events or _events()
    return events.server.manager.is_connected(session_id, events.namespace)


def socket_of(tab: str, events: Any = None) -> str | None:
    """Reflex's `token_to_sid` would copy every tab's entry to answer this."""
    record = (events or _events())._token_manager.token_to_socket.get(tab)
    return record.sid if record else None


def socket_here(tab: str, events: Any = None) -> str | None:
    session = socket_of(tab, events)
    return session if session is not None and is_open(session, events) else None


def is_here(tab: str) -> bool:
    """Whether the tab has an open socket in this process, be it a newer one."""
    return socket_here(tab) is not None


async def hang_up(session_id: str) -> None:
    """Close the socket, so that its page says that it is reconnecting, and does after a pause."""
    await _events().disconnect(session_id)


async def drop_connection(app: rx.App) -> None:
    """Close the present event's transport, which makes its page reconnect at once."""
    events: Any = app.event_namespace
    session = socket_of(EventContext.get().token, events)
    if transport := events.server.manager.eio_sid_from_sid(session, events.namespace):
        await events.server.eio.disconnect(transport)


def connection_notes(state: rx.State) -> dict[str, Any]:
    """Notes that last as long as the tab's socket, which can be longer than its State does.

    They are empty and thrown away if that socket is not in this process.
    """
    try:
        events = _events()
        environ = events.server.get_environ(state.router.session.session_id, events.namespace)
    except (AttributeError, LookupError, RuntimeError):
        environ = None
    return {} if environ is None else environ.setdefault("matchflip.notes", {})
