"""Reaching the State of the token that a tab had before Reflex gave it a new one."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import reflex as rx
from reflex_base.event.context import EventContext

S = TypeVar("S", bound=rx.State)

TOKEN = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def is_other_tab(token: Any) -> bool:
    own = EventContext.get().token
    return isinstance(token, str) and token != own and TOKEN.fullmatch(token) is not None


@asynccontextmanager
async def other_tab(token: str, state_class: type[S]) -> AsyncIterator[S]:
    """Lock another tab's State. Unlike `App.modify_state`, this sends that tab nothing."""
    manager = EventContext.get().state_manager
    async with manager.modify_state(rx.BaseStateToken(ident=token, cls=state_class)) as root:
        yield await root.get_state(state_class)
        # Only a cleaned State counts as changed, and is stored again.
        root._clean()
