"""What the States offered, and the model client that they shared, as released."""

from collections.abc import Awaitable, Callable, Generator
from contextlib import contextmanager
from copy import copy
from dataclasses import fields
from functools import cache
from typing import Any

from ..llm.events import Made
from ..llm.inputs import BoardSpec, Visitor
from ..rules.boards.board import PAIR_COUNTS
from ..rules.boards.text import tidy
from ..rules.game import Plain
from ..rules.together.board_choice import chosen_difficulty
from ..rules.together.door import door_at
from ..rules.together.room import Room
from ..services import models
from ..services.settings import Settings
from ..states import admission, board_orders
from . import shapes
from .english import english
from .models import Setup, Studio, old_event


@cache
def studio() -> Studio | None:
    """It shares its connection, budget and work in hand with the app's own client."""
    client = models.model_client()
    return client and shapes.recast(copy(client), Studio)


def model_setup(chosen: Settings) -> Setup | None:
    if setup := models.model_setup(chosen):
        kept = [one.name for one in fields(setup) if one.name != "timeouts"]
        return Setup(**{name: getattr(setup, name) for name in kept})
    return None


def order_of(form: Plain) -> BoardSpec:
    return BoardSpec(tidy(form["theme"]), PAIR_COUNTS[chosen_difficulty(form)])


async def make(
    order: BoardSpec, visitor: Visitor, socket: str, on_pair: Callable[[int], Awaitable[None]]
) -> Made | None:
    made = await board_orders.board_for(order, visitor, socket, on_pair)
    return made and old_event(made)


def door(phase: Any = "outside", code: str = "", **details: Any) -> Plain:
    return {**door_at(phase, code), "arrived": 0, **details}


class RefusalError(Exception):
    """Its message is for the player, beside the form's `field`."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def _refusing() -> Generator[None]:
    try:
        yield
    except admission.FieldError as refusal:
        raise RefusalError(refusal.field, english(refusal.message)) from None


checked_code = _refusing()(admission.checked_code)


async def count_new_room(visitor: Visitor) -> None:
    with _refusing():
        await admission.count_new_room(visitor)


async def admit(code: str, visitor: Visitor, name: str, tab: str) -> Room:
    with _refusing():
        return await admission.admit(code, visitor, name, tab)


def deck_of(state: Any) -> list[str]:
    return shapes.deck(_board(state))


def labels_of(state: Any) -> dict[str, str]:
    return shapes.labels(_board(state))


def name_of(state: Any) -> str:
    return english(state.get_value("look")["name"])


def colours_of(state: Any) -> list[str]:
    return state.get_value("look")["colours"]


def back_of(state: Any) -> str:
    return state.get_value("look")["back"]


def is_apart(state: Any) -> bool:
    return state.unsaved


def _board(state: Any) -> Plain:
    """The var `faces` holds only the news."""
    return {"marks": state.marks, "faces": state.get_value("_showing")}
