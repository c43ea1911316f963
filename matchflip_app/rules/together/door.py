"""Where a tab stands on its way into a room."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..messages import Text
from .room_view import RoomView

__all__ = ["Door", "DoorView", "Phase", "RoomPageView", "door_at"]

Phase = Literal["outside", "invited", "making", "inside"]


class Door(TypedDict):
    """A tab that is `invited` has followed a link, and lacks only a nickname.

    One that is `making` waits for a model's board. `problem` belongs beside the form's `field`.
    """

    phase: Phase
    code: str
    field: str
    problem: Text
    link: str


class DoorView(TypedDict):
    door: Door


class RoomPageView(RoomView, DoorView):
    pass


def door_at(
    phase: Phase = "outside", code: str = "", field: str = "", problem: Text = "", link: str = ""
) -> Door:
    return {"phase": phase, "code": code, "field": field, "problem": problem, "link": link}
