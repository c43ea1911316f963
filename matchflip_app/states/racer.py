"""A racer's tab. Their run is the player's and not the tab's, and so is kept in the database."""

import json
import secrets
from contextlib import suppress
from typing import ClassVar

from ..bridge import sockets
from ..bridge.views import blank_of
from ..rules.game import Plain, Step
from ..rules.messages import message
from ..rules.races import racing
from ..rules.races.about import about, closing
from ..rules.races.challenge import compared
from ..rules.races.racer import Standing
from ..rules.races.racing import RacerPageView, RacerView
from ..services.outages import outages
from ..services.races import race_keeper, race_watch
from ..store.database import DatabaseDownError
from ..store.races.keeper import Entry, NoRaceError
from ..store.races.watch import Lookout
from .game import now_ms
from .pairs import BoardState
from .player import PlayerState
from .race_tab import RaceTabState, in_outage, patience_for, showing
from .racer_door import REMOVED, answer_door, door_at
from .saved_rounds import COMPACT, SavedRounds
from .view_vars import view_vars

__all__ = ["RacerState"]

# How often a racer who has finished looks whether their place has moved.
LOOK_SECONDS = 3
BLANK: Plain = blank_of(RacerView) | {"outcome": None, "outage": False}


class RacerState(view_vars(RacerPageView), RaceTabState, BoardState, SavedRounds):
    game: ClassVar[str] = "racer"

    # This tab's copy of its `Entry`, as JSON.
    _entry: str = "null"

    async def _keep_up(self, socket: str) -> None:
        """Hear of the start, the end and whatever else the host calls, which costs no tap."""
        code, heard = self._code, 0
        if not code:
            return
        with race_watch().following(code) as lookout:
            while sockets.is_open(socket) and self._code == code:
                await lookout.wait_for_call(heard, LOOK_SECONDS)
                if lookout.calls != heard or await self._has_moved(lookout):
                    heard = lookout.calls
                    await self._catch_up(socket, lookout)

    async def _has_moved(self, lookout: Lookout) -> bool:
        """Whether the outcome on the page is out of date. This takes no lock, and shares a read."""
        shown = sockets.connection_notes(self).get("outcome")
        if shown:
            with suppress(DatabaseDownError, NoRaceError):
                sheet, number = await lookout.sheet(), shown["own"]["number"]
                placing = racing.placing_of(sheet.race, sheet.standings, number, now_ms())
                comparison = compared(sheet.race, sheet.standings, number, now_ms())
                return (placing, comparison) != (shown["placing"], shown["comparison"])
        return False

    async def _advance(self, action: Plain, lookout: Lookout | None = None) -> Step:
        try:
            async with patience_for(action):
                await self._answer_door(action)
                if self.get_value("door")["phase"] == "inside":
                    return await self._race({**action, "outages": outages()}, lookout)
                return await self._stand_outside()
        except NoRaceError:
            self.door = door_at(field="code", problem=message("join.deleted"))
        except DatabaseDownError:
            if self._code:
                return in_outage(faces=self.get_value("_showing"), marks=self.marks)
            self.door = door_at(
                code=self.door["code"], field="code", problem=message("race.outage")
            )
        return await self._stand_outside()

    async def _answer_door(self, action: Plain) -> None:
        kind, form = action["type"], action.get("form")
        if kind == "join" and isinstance(form, dict):
            self.door = await answer_door(self, form.get("code"), form)
        # With no player, this State has expired under its page.
        elif kind in ("open", "visit") or not (self._player or kind == "close"):
            typed = action.get("code") or self.router.url.query_parameters.get("code")
            # A bare /join leads back to a race that is still to be run, and to no old result.
            typed = typed or (not self.get_value("outcome") and self._code)
            self.door = await answer_door(self, typed) if typed else door_at()
        elif kind == "close":
            self.door = door_at()
        else:
            return
        self._player, self._entry = (await self.get_state(PlayerState))._id(), "null"

    async def _stand_outside(self) -> Step:
        """Whoever is invited is told what to."""
        self._code, self._entry, view = "", "null", dict(BLANK)
        sockets.connection_notes(self).pop("outcome", None)
        if self.door["phase"] == "invited":
            race = (await race_keeper().sheet(self.door["code"])).race
            course = await race_keeper().course(race["id"])
            view |= {"race": about(race, course), "closes": closing(race, now_ms())}
        return showing(view)

    async def _race(self, action: Plain, lookout: Lookout | None) -> Step:
        """Only a step that has been stored is shown, so no second tab can scout the board."""
        keeper, code = race_keeper(), self.get_value("door")["code"]
        copy: Entry | None = json.loads(self._entry) if action["type"] != "sync" else None
        while True:
            entry = copy or await keeper.entry(code, self._player)
            race, racer, now = entry["race"], entry["racer"], now_ms()
            if racer["removed"]:
                self.door = door_at(code=code, field="code", problem=REMOVED)
                return await self._stand_outside()
            course, seed = await keeper.course(race["id"]), secrets.token_hex(16)
            step = racing.step(race, course, racer, entry["run"], action, now, seed)
            if step["saved"]["run"] != entry["run"]:
                stored = await keeper.advance(entry, **step["saved"])
            else:
                # With nothing to write, only a fresh read says that the copy was good.
                stored = None if copy else entry
            if stored:
                break
            copy = None
        outcome = None
        if step["view"]["stage"] in ("finished", "over"):
            standings = await _standings_with(stored, lookout)
            outcome = racing.outcome_of(race, course, stored["racer"], standings, now)
        sockets.connection_notes(self)["outcome"] = outcome
        self._code, self._entry = code, COMPACT.encode(stored)
        return {**step, "view": BLANK | step["view"] | {"outcome": outcome}}


async def _standings_with(entry: Entry, lookout: Lookout | None) -> list[Standing]:
    """At a race's end everybody asks at once, and shares one read unless that is behind them."""
    sheet = await lookout.sheet() if lookout else None
    if sheet is None or entry["racer"] not in sheet.racers:
        sheet = await race_keeper().sheet(entry["race"]["code"])
    return sheet.standings
