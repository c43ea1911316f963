"""Who may make a room or enter one, and what the others are told."""

from ..llm.inputs import Visitor
from ..rules.messages import Message, Text, message
from ..rules.together.room import MOST_PEOPLE, Room
from ..rules.together.room_code import LENGTH, read_code
from ..services import running
from ..services.rooms import keeper
from ..services.schools import for_address
from ..store.rooms.keeper import NoRoomError

__all__ = ["FieldError", "admit", "checked_code", "count_new_room", "has_left", "spend"]

# For one player, and for each class behind an address. Right codes are not counted.
LIMITS = {
    "rooms": ("10/minute", "150/hour"),
    "codes": ("10/minute", "150/10 minutes"),
    "races": ("10/minute", "150/hour"),
    "racers": ("30/minute", "1000/hour"),
}

NO_CODE = message("door.no_code")
BAD_CODE = message("door.bad_code", count=LENGTH)
WRONG = message("door.wrong")
EXPIRED = message("door.expired")
UNREADABLE = message("door.unreadable")
FULL = message("door.full", count=MOST_PEOPLE)
REMOVED = message("door.removed")
TOO_MANY_CODES = message("door.too_many_codes")
TOO_MANY_ROOMS = message("door.too_many_rooms")


class FieldError(Exception):
    """A refusal, whose `message` belongs beside the form's `field`."""

    def __init__(self, field: str, reason: Text) -> None:
        super().__init__(field)
        self.field = field
        self.message = reason


def checked_code(typed: object) -> str:
    code = read_code(typed)
    if code is None:
        raise FieldError("code", BAD_CODE if isinstance(typed, str) and typed.strip() else NO_CODE)
    return code


def _why_missing(missing: NoRoomError) -> Message:
    if missing.unreadable:
        return UNREADABLE
    return EXPIRED if missing.expired else WRONG


async def count_new_room(visitor: Visitor, field: str = "theme") -> None:
    if not await spend("rooms", visitor):
        raise FieldError(field, TOO_MANY_ROOMS)


async def admit(code: str, visitor: Visitor, name: str, tab: str) -> Room:
    """Let a visitor in, or raise the reason why not. Without a name, only try the code."""
    may_try = await has_left("codes", visitor)

    def enter(room: Room, now: int) -> None:
        # Guessing ends at the limit, but nobody is shut out of a room that is theirs.
        if not (may_try or room.find(visitor.player) or room.creator == visitor.player):
            raise FieldError("code", TOO_MANY_CODES)
        if visitor.player in room.removed:
            raise FieldError("code", REMOVED)
        if name and not room.enter(visitor.player, name, tab, now):
            raise FieldError("code", FULL)

    try:
        return (await keeper().change(code, enter))[0]
    except NoRoomError as missing:
        await spend("codes", visitor)
        raise FieldError("code", _why_missing(missing) if may_try else TOO_MANY_CODES) from None


async def has_left(what: str, visitor: Visitor) -> bool:
    would_allow, (own, shared) = running.rate_limits().would_allow, LIMITS[what]
    return await would_allow(own, what, visitor.player) and await would_allow(
        for_address(shared), what, visitor.address
    )


async def spend(what: str, visitor: Visitor) -> bool:
    allow, (own, shared) = running.rate_limits().allow, LIMITS[what]
    return await allow(own, what, visitor.player) and await allow(
        for_address(shared), what, visitor.address
    )
