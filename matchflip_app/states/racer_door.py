"""A tab's way into a race: by its address, or by a code."""

import reflex as rx

from ..bridge.views import blank_of
from ..llm.inputs import Visitor
from ..rules.game import Plain
from ..rules.messages import MessageError, Text, message
from ..rules.races.challenge import challenger_in
from ..rules.races.race import read_code
from ..rules.races.racer import check_door
from ..rules.races.racing import Door
from ..rules.together import room_code
from ..services.races import race_keeper
from ..store.nicknames import BadNicknameError, checked_nickname
from ..store.races.keeper import NoRaceError, Sheet
from . import admission, board_orders
from .admission import FieldError
from .game import now_ms
from .player import PlayerState

__all__ = ["REMOVED", "ROUTE", "answer_door", "door_at"]

ROUTE = "/join"

REMOVED = message("join.removed")


def door_at(phase: str = "outside", code: str = "", field: str = "", problem: Text = "") -> Door:
    given = {"phase": phase, "code": code, "field": field, "problem": problem}
    return blank_of(Door) | given


async def answer_door(state: rx.State, typed: object, form: Plain | None = None) -> Door:
    """Where a code leads. Without a `form`, only somebody who is in the race already gets in."""
    door = door_at(code=read_code(typed) or room_code.read_code(typed) or "")
    visitor = await board_orders.visitor_of(state)
    try:
        if room_code.read_code(typed):
            await _try_room(state, door["code"], visitor, form)
            return {**door, "phase": "room"}
        sheet = await _find(typed, visitor)
        racer = sheet.racer(visitor.player)
        door["challenger"] = challenger_in(sheet.race, sheet.standings)
        if racer and racer["removed"]:
            raise FieldError("code", REMOVED)
        if racer is None:
            check_door(sheet.race, sheet.racers, now_ms())
            door["phase"], door["names_given"] = "invited", sheet.race["names_given"]
            if form is None:
                return door
            await _join(state, sheet, visitor, form)
    except FieldError as refusal:
        return {**door, "field": refusal.field, "problem": refusal.message}
    except BadNicknameError as refusal:
        return {**door, "field": "nickname", "problem": refusal.message}
    except MessageError as refusal:
        return door_at(code=door["code"], field="code", problem=refusal.message)
    return {**door, "phase": "inside"}


async def _try_room(state: rx.State, code: str, visitor: Visitor, form: Plain | None) -> None:
    """A room lets in whoever brings a nickname, so one that was typed here is kept."""
    try:
        await admission.admit(code, visitor, "", "")
    except FieldError as refusal:
        is_wrong = refusal.message == admission.WRONG
        raise FieldError("code", message("join.wrong") if is_wrong else refusal.message) from None
    if form and form.get("nickname"):
        (await state.get_state(PlayerState))._choose_name(form["nickname"])


async def _find(typed: object, visitor: Visitor) -> Sheet:
    code = read_code(typed)
    if code is None:
        is_typed = isinstance(typed, str) and typed.strip()
        raise FieldError("code", message("join.bad_code") if is_typed else message("join.no_code"))
    may_try = await admission.has_left("codes", visitor)
    try:
        sheet = await race_keeper().sheet(code)
    except NoRaceError:
        await admission.spend("codes", visitor)
        reason = message("join.wrong") if may_try else admission.TOO_MANY_CODES
        raise FieldError("code", reason) from None
    # Guessing ends at the limit, but nobody is shut out of a race that they are in.
    if not (may_try or sheet.racer(visitor.player)):
        raise FieldError("code", admission.TOO_MANY_CODES)
    return sheet


async def _join(state: rx.State, sheet: Sheet, visitor: Visitor, form: Plain) -> None:
    """Only a nickname that has got in is kept."""
    name = "" if sheet.race["names_given"] else checked_nickname(form.get("nickname"))
    if not await admission.spend("racers", visitor):
        raise FieldError("code", message("join.too_many"))
    await race_keeper().join(sheet.race["code"], visitor.player, name)
    if name:
        (await state.get_state(PlayerState))._choose_name(name)
