"""Opens, joins, steers and clears races.

A tap writes its racer's row and nothing else, and only if the tab's copy of that row was still
good. Whatever the host does that bears on a racer spoils their copies, so no tap outruns it.
"""

import secrets
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypedDict

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select

from ...rules.chance import Chance
from ...rules.game import Plain, is_index
from ...rules.races.course import Course
from ...rules.races.race import Race, new_code, steered
from ...rules.races.racer import (
    Progress,
    Racer,
    Standing,
    admitted,
    no_progress,
    standings,
    with_given_names,
)
from ..database import Database
from ..tables import racers, races, upsert
from .batches import Batches

__all__ = ["Entry", "NoRaceError", "Pulse", "RaceKeeper", "Sheet"]

COURSES_IN_MEMORY = 256

RACER = (racers.c.player, racers.c.number, racers.c.called, racers.c.removed, racers.c.progress)
WRITE_RUN = (
    racers.update()
    .where(
        racers.c.race == bindparam("of_race"),
        racers.c.player == bindparam("of_player"),
        racers.c.revision == bindparam("after"),
    )
    .values(revision=racers.c.revision + 1, news=racers.c.news + bindparam("told"))
)
RACERS_NEWS = select(func.sum(racers.c.news)).where(racers.c.race == races.c.id).scalar_subquery()
PULSES = select(
    races.c.code, races.c.calls, races.c.news + func.coalesce(RACERS_NEWS, 0), races.c.ends
).where(races.c.code.in_(bindparam("codes", expanding=True)), races.c.expires > bindparam("now"))


class NoRaceError(Exception):
    """There never was such a race, or it has been deleted."""


class Entry(TypedDict):
    """All that one racer's taps need. A tab keeps it between them."""

    race: Race
    racer: Racer
    run: Plain | None
    revision: int


@dataclass(frozen=True)
class Sheet:
    """A race with all its racers, the removed ones too, in the order of their arrival."""

    race: Race
    racers: list[Racer]

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.racers, self.race["way"])

    def racer(self, player: str) -> Racer | None:
        return next((racer for racer in self.racers if racer["player"] == player), None)


class Pulse(NamedTuple):
    """`call` changes with what racers must hear of, and `news` with what a host's page shows."""

    call: tuple[int, bool]
    news: int


class RaceKeeper:
    """Every method raises `DatabaseDownError` during an outage."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock
        self._steps = Batches(database, WRITE_RUN)
        self._courses: OrderedDict[str, Course] = OrderedDict()

    async def open(self, race: Race, course: Course, first: Racer | None = None) -> Race:
        """Store a new race, under another code if its own is taken. `first` is in it already."""

        def store(connection: Connection) -> Race:
            stored = race.copy()
            insert = upsert(connection, races).on_conflict_do_nothing(index_elements=["code"])
            fixed = {"id": race["id"], "course": course, "calls": 0, "news": 0}
            while not connection.scalar(
                insert.values(**fixed, **_columns(stored)).returning(races.c.id)
            ):
                stored["code"] = new_code(Chance(secrets.token_hex()))
            if first:
                _add(connection, race["id"], first)
            return stored

        return await self._database.write(store)

    async def course(self, race_id: str) -> Course:
        if race_id not in self._courses:
            query = select(races.c.course).where(races.c.id == race_id)
            course = await self._database.read(lambda connection: connection.scalar(query))
            if course is None:
                raise NoRaceError
            self._courses[race_id] = course
            if len(self._courses) > COURSES_IN_MEMORY:
                self._courses.popitem(last=False)
        self._courses.move_to_end(race_id)
        return self._courses[race_id]

    async def sheet(self, code: str) -> Sheet:
        return await self._database.read(lambda connection: self._sheet(connection, code))

    async def pulses(self, codes: Collection[str]) -> dict[str, Pulse]:
        """One question for any number of races. Those that are gone are left out."""
        now = self._now()
        asked = {"codes": list(codes), "now": now}
        rows = await self._database.read(lambda connection: connection.execute(PULSES, asked).all())
        return {code: Pulse((calls, now >= ends), news) for code, calls, news, ends in rows}

    async def join(self, code: str, player: str, nickname: str) -> None:
        """Add a racer, unless they are one already, or raise the rules' `MessageError`."""

        def add(connection: Connection) -> None:
            sheet = self._sheet(connection, code, to_change=True)
            race, others = sheet.race, sheet.racers
            if sheet.racer(player) is None:
                _add(connection, race["id"], admitted(race, others, player, nickname, self._now()))

        await self._database.write(add)

    async def entry(self, code: str, player: str) -> Entry:
        query = (
            select(*RACER, races.c.record, racers.c.run, racers.c.revision)
            .join_from(racers, races)
            .where(races.c.code == code, racers.c.player == player, self._is_kept())
        )
        row = await self._database.read(lambda connection: connection.execute(query).first())
        if row is None:
            raise NoRaceError
        return {"race": row.record, "racer": _racer(row), "run": row.run, "revision": row.revision}

    async def advance(self, entry: Entry, run: Plain, progress: Progress) -> Entry | None:
        """Store a racer's step from `entry`. None if that was no longer as stored."""
        racer, before = entry["racer"], entry["racer"]["progress"]
        change = {
            "of_race": entry["race"]["id"],
            "of_player": racer["player"],
            "after": entry["revision"],
            "told": int(any(before[of] != progress[of] for of in ("begun", "found", "finished"))),
            "run": run,
            "progress": progress,
        }
        if not await self._steps.write(change):
            return None
        ahead: Racer = {**racer, "progress": progress}
        return {**entry, "racer": ahead, "run": run, "revision": entry["revision"] + 1}

    async def steer(self, code: str, player: str, action: Plain) -> None:
        """Take an action of the host's. To anybody else, there is no such race."""

        def change(connection: Connection) -> None:
            sheet = self._sheet(connection, code, to_change=True)
            if sheet.race["host"] != player:
                raise NoRaceError
            race = steered(sheet.race, action, self._now())
            _store(connection, race, is_call=_pass_on(connection, sheet, race, action))

        await self._database.write(change)

    async def annotate(self, code: str, revise: Callable[[Plain], Plain]) -> Plain:
        """Replace a challenge's `extra` with what `revise` makes of it, and return that."""

        def change(connection: Connection) -> Plain:
            race = self._sheet(connection, code, to_change=True).race
            race["extra"] = revise(race["extra"])
            _store(connection, race, is_call=True)
            return race["extra"]

        return await self._database.write(change)

    async def delete(self, code: str, player: str) -> list[Course]:
        """Delete a race for its host, with all its names and results. Gives what it was run on."""
        sheet = await self.sheet(code)
        if sheet.race["host"] != player:
            raise NoRaceError
        return await self._delete(races.c.id == sheet.race["id"])

    async def clear_expired(self) -> list[Course]:
        return await self._delete(~self._is_kept())

    async def _delete(self, which: ColumnElement[bool]) -> list[Course]:
        removal = delete(races).where(which).returning(races.c.id, races.c.course)
        gone = await self._database.write(lambda connection: connection.execute(removal).all())
        for race_id, _ in gone:
            self._courses.pop(race_id, None)
        return [course for _, course in gone]

    def _sheet(self, connection: Connection, code: str, to_change: bool = False) -> Sheet:
        query = select(races.c.record).where(races.c.code == code, self._is_kept())
        race = connection.scalar(query.with_for_update() if to_change else query)
        if race is None:
            raise NoRaceError
        return Sheet(race, _racers(connection, race["id"]))

    def _is_kept(self) -> ColumnElement[bool]:
        return races.c.expires > self._now()

    def _now(self) -> int:
        return round(self._clock() * 1000)


def _store(connection: Connection, race: Race, is_call: bool) -> None:
    counts = {"calls": races.c.calls + int(is_call), "news": races.c.news + 1}
    update = races.update().where(races.c.id == race["id"])
    connection.execute(update.values(**_columns(race), **counts))


def _pass_on(connection: Connection, sheet: Sheet, race: Race, action: Plain) -> bool:
    """Change the racers' rows to suit the host's action. Returns whether any was."""
    before, everyone = sheet.race, sheet.racers

    def change(*which: ColumnElement[bool], **fields: Any) -> bool:
        update = racers.update().where(racers.c.race == race["id"], *which)
        connection.execute(update.values(revision=racers.c.revision + 1, **fields))
        return True

    if action["type"] in ("remove", "put back"):
        number, removed = action.get("number"), action["type"] == "remove"
        is_known = is_index(number, len(everyone) + 1)
        return is_known and change(racers.c.number == number, removed=removed)
    if race["heat"] != before["heat"]:
        return change(run=None, progress=no_progress())
    if race["names_given"] and not before["names_given"]:
        for racer in with_given_names(race, everyone):
            change(racers.c.player == racer["player"], called=racer["called"])
        return True
    return (race["starts"], race["ends"]) != (before["starts"], before["ends"]) and change()


def _columns(race: Race) -> dict[str, Any]:
    return {"code": race["code"], "ends": race["ends"], "expires": race["expires"], "record": race}


def _add(connection: Connection, race_id: str, racer: Racer) -> None:
    connection.execute(racers.insert().values(race=race_id, revision=0, news=1, **racer))


def _racers(connection: Connection, race_id: str) -> list[Racer]:
    query = select(*RACER).where(racers.c.race == race_id).order_by(racers.c.number)
    return [_racer(row) for row in connection.execute(query)]


def _racer(row: Sequence[Any]) -> Racer:
    player, number, called, removed, progress = row[: len(RACER)]
    return {
        "player": player,
        "number": number,
        "called": called,
        "removed": removed,
        "progress": progress,
    }
