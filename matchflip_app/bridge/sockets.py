"""A tab's socket, as the process that holds it sees it. Reflex has no hook for a disconnect."""

from typing import Any

from reflex_base.registry import RegistrationContext


def _events() -> Any:
    return RegistrationContext.get().app.event_namespace


def is_open(session_id: str) -> bool:
    events = _events()
    return events.server.manager.is_connected(session_id, events.namespace)


async def hang_up(session_id: str) -> None:
    """Close the socket, so that its page says that it is reconnecting, and does."""
    await _events().disconnect(session_id)
