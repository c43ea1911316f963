"""A race's own small record, and what its host can do to it. Times are Unix milliseconds."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from ..chance import Chance
from ..game import Plain, is_index
from ..together.room_code import ALPHABET, LONGEST_TYPED

__all__ = [
    "CODE_LENGTH",
    "DAYS",
    "KEPT_DAYS",
    "MOST_RACERS",
    "Kind",
    "Race",
    "Stage",
    "Way",
    "new_code",
    "new_race",
    "read_code",
    "stage_of",
    "steered",
]  # fmt: skip

VERSION = 1
MOST_RACERS = 200
# One longer than a room's, which tells the two apart.
CODE_LENGTH = 6
COUNTDOWN_MS = 5000
DAY_MS = 86_400_000
LESSON_MS = 3 * 3_600_000
DAYS = (1, 3, 7, 14)
KEPT_DAYS = 30
SWITCHES = ("door_closed", "standings_hidden", "names_given")

Kind = Literal["live", "open", "challenge"]
Way = Literal["play", "match"]
Stage = Literal["waiting", "countdown", "running", "over"]


class Race(TypedDict):
    """`host` is a player's id. `heat` counts up with each "race again".

    `starts` is None until a live race is started. After `expires`, nothing of it is kept. `extra`
    is a challenge's own.
    """

    version: int
    id: str
    code: str
    kind: Kind
    way: Way
    host: str
    heat: int
    days: int
    starts: int | None
    ends: int
    expires: int
    door_closed: bool
    standings_hidden: bool
    names_given: bool
    extra: Plain


def new_code(chance: Chance) -> str:
    return "".join([ALPHABET[chance.below(len(ALPHABET))] for _ in range(CODE_LENGTH)])


def read_code(typed: Any) -> str | None:
    """The code in what a player typed, whatever its case or spaces. None if it can be no race's."""
    if not isinstance(typed, str) or len(typed) > LONGEST_TYPED:
        return None
    code = "".join(typed.split()).upper()
    return code if len(code) == CODE_LENGTH and all(sign in ALPHABET for sign in code) else None


def new_race(
    kind: Kind, way: Way, host: str, now: int, chance: Chance, days: int = DAYS[-1]
) -> Race:
    race: Race = {
        "version": VERSION,
        "id": chance.identifier(),
        "code": new_code(chance),
        "kind": kind,
        "way": way,
        "host": host,
        "heat": 1,
        "days": days,
        "starts": None,
        "ends": now,
        "expires": now + KEPT_DAYS * DAY_MS,
        "door_closed": False,
        "standings_hidden": False,
        "names_given": False,
        "extra": {},
    }
    _open(race, now)
    return race


def stage_of(race: Race, now: int) -> Stage:
    if now >= race["ends"]:
        return "over"
    if race["starts"] is None:
        return "waiting"
    return "countdown" if now < race["starts"] else "running"


def steered(race: Race, action: Plain, now: int) -> Race:
    """The race after an action of its host's. That names its heat, so a late one does nothing."""
    race, kind, stage = race.copy(), action["type"], stage_of(race, now)
    if not is_index(action.get("round"), 2**31) or action["round"] != race["heat"]:
        return race
    if kind == "start" and stage == "waiting":
        race["starts"] = now + COUNTDOWN_MS
        race["ends"] = min(now + LESSON_MS, race["expires"])
    elif kind == "end" and stage != "over":
        race["ends"] = now
    elif kind == "again" and stage != "waiting":
        race["heat"] += 1
        _open(race, now)
    elif kind == "switch" and action.get("name") in SWITCHES:
        race[action["name"]] = action.get("on") is True
    return race


def _open(race: Race, now: int) -> None:
    is_live = race["kind"] == "live"
    race["starts"] = None if is_live else now
    race["ends"] = min(now + (LESSON_MS if is_live else race["days"] * DAY_MS), race["expires"])
