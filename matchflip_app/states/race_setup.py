"""Making a race of a host's form."""

import secrets

from ..llm.inputs import Visitor
from ..rules.board_view import Look
from ..rules.chance import Chance
from ..rules.decks.deck import playable
from ..rules.faces import pairs_of
from ..rules.game import Plain
from ..rules.messages import message
from ..rules.races.course import MOST_PAIRS, Course, new_course
from ..rules.races.race import DAYS, KEPT_DAYS, Race, Way, new_race
from ..rules.together.board_choice import look_of
from ..services.decks import media_at, shared_decks
from ..services.races import race_keeper
from . import admission
from .admission import FieldError
from .game import now_ms

__all__ = ["board_course", "count_new_race", "deck_course", "open_race"]

LONGEST_KEY = 64


async def count_new_race(visitor: Visitor) -> None:
    if not await admission.spend("races", visitor):
        raise FieldError("race", message("race.too_many"))


def board_course(form: Plain, board: Plain) -> Course:
    return new_course(_way(form), look_of(board), pairs_of(board["pairs"]))


async def deck_course(form: Plain) -> Course:
    """Of the deck that the browser has uploaded, which is then kept for as long as the race."""
    code = form["upload"]
    deck = await shared_decks().get(code) if isinstance(code, str) and code.isascii() else None
    if deck is None:
        raise FieldError("race", message("race.deck_lost"))
    pairs = [playable(one, deck["languages"], media_at(code)) for one in deck["pairs"][:MOST_PAIRS]]
    look: Look = {**look_of({}), "name": deck["name"], "model": deck["model"]}
    course = new_course(_way(form), look, pairs, code)
    if not course["boards"]:
        raise FieldError("race", message("race.no_fair_board"))
    if isinstance(key := form.get("key"), str) and key.isascii():
        course["upload_key"] = key[:LONGEST_KEY]
    await shared_decks().keep(code, KEPT_DAYS * 86_400)
    return course


async def open_race(form: Plain, course: Course, host: str) -> Race:
    kind = "open" if form.get("kind") == "open" else "live"
    days = next((days for days in DAYS if str(days) == form.get("days")), DAYS[-1])
    race = new_race(kind, _way(form), host, now_ms(), Chance(secrets.token_hex()), days)
    race["names_given"] = form.get("names_given") == "on"
    return await race_keeper().open(race, course)


def _way(form: Plain) -> Way:
    return "match" if form.get("way") == "match" else "play"
