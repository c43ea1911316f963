"""The "Your races" piece."""

from typing import Any

import reflex as rx

from ..bridge.challenge import KeepAsking
from ..bridge.edition import has_server
from ..bridge.game import is_connected
from ..components.races.my_races import my_races
from ..states.race_list import RaceListState

__all__ = ["race_list"]


def race_list(class_name: str = "") -> rx.Component:
    """Nothing shows in a browser that has been in no race."""
    if not has_server():
        return rx.fragment()
    state: Any = RaceListState
    return rx.fragment(
        rx.cond(is_connected(), KeepAsking.create(on_ask=state.look.temporal)),
        rx.cond(state.races.length() > 0, my_races(state.races, class_name)),
    )
