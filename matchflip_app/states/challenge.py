"""Making a challenge of a won round, and a rematch of a challenge. Each leads to its race."""

import secrets
from collections.abc import AsyncIterator, Awaitable
from typing import Any

import reflex as rx

from ..llm.inputs import Visitor
from ..rules.chance import Chance
from ..rules.game import Plain
from ..rules.messages import MessageError, message
from ..rules.races.challenge import ChallengeView, reshuffled, won_round
from ..rules.races.course import Course
from ..rules.races.race import Race, new_race, read_code
from ..rules.races.racer import Progress, admitted, no_progress
from ..services.addresses import address_for_others
from ..services.races import race_keeper
from ..store.database import DatabaseDownError
from ..store.nicknames import BadNicknameError
from ..store.races.keeper import NoRaceError
from . import admission
from .board_orders import visitor_of
from .game import now_ms
from .player import PlayerState
from .racer_door import ROUTE
from .saved_rounds import SavedRounds
from .view_vars import view_vars

__all__ = ["ChallengeState"]


class ChallengeState(view_vars(ChallengeView), SavedRounds):
    """A browser names a round or a race, and the server reads the rest itself."""

    # The id of the round that was last made a challenge, and that challenge's code.
    _made: tuple[str, str] = ("", "")

    @rx.event
    def look(self) -> None:
        own = self.router.url.origin
        address = address_for_others(own)
        self.address = "" if address == own else address
        self.needs_name, self.is_lost, self.problem = False, False, ""

    @rx.event
    async def make(self, form: Any = None, serial: Any = None) -> AsyncIterator[Any]:
        """With no `serial`, the page has just opened, and the player has not been asked a name."""
        self._hear(serial)
        yield
        form = form if isinstance(form, dict) else {}
        if code := await self._attempt(self._challenge(form, is_asked=serial is not None)):
            yield rx.redirect(f"{ROUTE}?code={code}", replace=True)

    @rx.event
    async def rematch(self, code: Any = None, serial: Any = None) -> AsyncIterator[Any]:
        self._hear(serial)
        yield
        visitor = await visitor_of(self)
        if code := await self._attempt(_rematch(read_code(code) or "", visitor)):
            yield rx.redirect(f"{ROUTE}?code={code}")

    def _hear(self, serial: Any) -> None:
        self.heard = serial if type(serial) is int else self.heard
        self.is_lost, self.problem = False, ""
        self.needs_name = self.needs_name and serial is not None

    async def _attempt(self, work: Awaitable[str]) -> str:
        try:
            return await work
        except BadNicknameError as refusal:
            self.needs_name, self.problem = True, refusal.message
        except MessageError as refusal:
            self.problem = refusal.message
        except DatabaseDownError:
            self.problem = message("challenge.outage")
        except NoRaceError:
            self.problem = message("challenge.gone")
        return ""

    async def _challenge(self, form: Plain, is_asked: bool) -> str:
        game, round_id = form.get("game"), form.get("round")
        won = won_round(game, self._load_round(str(game)), round_id)
        if won is None:
            self.is_lost = True
            return ""
        if self._made[0] != round_id:
            player = await self.get_state(PlayerState)
            name = form.get("nickname") or ("" if is_asked else player._name())
            if not (name or is_asked):
                self.needs_name = True
                return ""
            name, visitor = player._choose_name(name), await visitor_of(self)
            race = await _open(won["course"], visitor, name, won["progress"], won["extra"])
            self._made = (str(round_id), race["code"])
        return self._made[1]


async def _open(
    course: Course, visitor: Visitor, name: str, progress: Progress, extra: Plain
) -> Race:
    """A challenge has no host: its racers are equals, and none can remove or reset another."""
    if not await admission.spend("races", visitor):
        raise MessageError(message("challenge.too_many"))
    race = new_race("challenge", "play", "", now_ms(), Chance(secrets.token_hex()))
    race["extra"] = extra
    first = admitted(race, [], visitor.player, name, now_ms())
    return await race_keeper().open(race, course, {**first, "progress": progress})


async def _rematch(code: str, visitor: Visitor) -> str:
    """A challenge has one rematch. Whoever asks first makes it, and the others join that."""
    keeper = race_keeper()
    sheet = await keeper.sheet(code)
    own = sheet.racer(visitor.player)
    if sheet.race["kind"] != "challenge" or not (own and own["progress"]["finished"]):
        raise NoRaceError
    name, extra = str(own["called"]["name"]), sheet.race["extra"]
    if "rematch" not in extra:
        course = reshuffled(await keeper.course(sheet.race["id"]), Chance(secrets.token_hex()))
        race = await _open(course, visitor, name, no_progress(), {"version": extra["version"]})
        offer = {"rematch": race["code"], "rematch_by": own["number"]}
        extra = await keeper.annotate(code, lambda stored: offer | stored)
    await keeper.join(extra["rematch"], visitor.player, name)
    return extra["rematch"]
