"""The way into a room: what is asked of a visitor, and what is refused."""

from typing import Any, Literal, TypedDict

from ..llm.inputs import Visitor
from ..rules.together.room import MOST_PEOPLE, Room
from ..rules.together.room_code import LENGTH, read_code
from ..services import running
from ..services.rooms import keeper
from ..store.rooms.keeper import NoRoomError

# For one player and for one address, which a whole class may share. Right codes are not counted.
LIMITS = {"rooms": ("10/minute", "150/hour"), "codes": ("10/minute", "150/10 minutes")}

NO_CODE = "Type the room’s code first, or create a room."
BAD_CODE = f"That is not a room code. A code has {LENGTH} letters and digits, and no vowels."
WRONG = "No room has that code. Check it, and try again."
EXPIRED = "That room has expired, after an hour with nobody playing."
FULL = f"That room is full: it has {MOST_PEOPLE} people."
TOO_MANY_CODES = "Too many wrong codes. Wait a few minutes, and try again."
TOO_MANY_ROOMS = "Too many new rooms. Wait a few minutes, and try again."


class Door(TypedDict):
    """Where a tab stands. One that is `invited` has followed a link, and lacks only a nickname.

    `problem` belongs beside the form's `field`. `arrived` counts the pairs that a model has made.
    """

    phase: Literal["outside", "invited", "making", "inside"]
    code: str
    field: str
    problem: str
    arrived: int
    link: str


def door(phase: Any = "outside", code: str = "", **details: Any) -> Door:
    blank = {"field": "", "problem": "", "arrived": 0, "link": ""}
    filled: Any = {"phase": phase, "code": code, **blank, **details}
    return filled


class RefusalError(Exception):
    """Its message is for the player, beside the form's `field`."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def checked_code(typed: Any) -> str:
    code = read_code(typed)
    if code is None:
        raise RefusalError(
            "code", BAD_CODE if isinstance(typed, str) and typed.strip() else NO_CODE
        )
    return code


async def count_new_room(visitor: Visitor) -> None:
    if not await _spend("rooms", visitor):
        raise RefusalError("theme", TOO_MANY_ROOMS)


async def admit(code: str, visitor: Visitor, name: str, tab: str) -> Room:
    """Let a visitor in, or raise the reason why not. Without a name, only try the code."""
    may_try = await _has_left("codes", visitor)

    def enter(room: Room, now: int) -> None:
        # Guessing ends at the limit, but nobody is shut out of a room that they are in.
        if not may_try and not room.find(visitor.player):
            raise RefusalError("code", TOO_MANY_CODES)
        if name and not room.enter(visitor.player, name, tab, now):
            raise RefusalError("code", FULL)

    try:
        return (await keeper().change(code, enter))[0]
    except NoRoomError as missing:
        await _spend("codes", visitor)
        reason = EXPIRED if missing.expired else WRONG
        raise RefusalError("code", reason if may_try else TOO_MANY_CODES) from None


async def _has_left(what: str, visitor: Visitor) -> bool:
    would_allow, (own, shared) = running.rate_limits().would_allow, LIMITS[what]
    return await would_allow(own, what, visitor.player) and await would_allow(
        shared, what, visitor.address
    )


async def _spend(what: str, visitor: Visitor) -> bool:
    allow, (own, shared) = running.rate_limits().allow, LIMITS[what]
    return await allow(own, what, visitor.player) and await allow(shared, what, visitor.address)
