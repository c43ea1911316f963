"""Somebody in a race: their name, how far they are, and where that puts them."""

from __future__ import annotations

from typing import TypedDict

from ..chance import Chance
from ..messages import MessageError, Text, message
from ..together.names import Named, called, named
from .race import MOST_RACERS, Race, Way, stage_of

__all__ = [
    "Progress", "Racer", "Standing", "admitted", "check_door", "no_progress", "standings",
    "with_given_names",
]  # fmt: skip

ANIMALS = 40


class Progress(TypedDict):
    """`time` is in milliseconds, with Match's penalties, as of the last match.

    A mistake is a pair's number, and that of the pair that it was mistaken for. Where no answer
    was given, as with a forgotten place in Play or two fronts in Match, it is the first alone.
    """

    begun: bool
    finished: bool
    found: int
    moves: int
    misses: int
    time: int
    relaxed: bool
    mistakes: list[list[int]]


class Racer(TypedDict):
    """`number` counts arrivals, and is how a view names a racer. No view holds a `player`."""

    player: str
    number: int
    called: Named
    removed: bool
    progress: Progress


class Standing(TypedDict):
    """`place` is 0 until the racer has finished, and `tenths` are those of a second."""

    number: int
    name: Text
    place: int
    begun: bool
    found: int
    moves: int
    misses: int
    tenths: int
    relaxed: bool


def no_progress() -> Progress:
    return {
        "begun": False,
        "finished": False,
        "found": 0,
        "moves": 0,
        "misses": 0,
        "time": 0,
        "relaxed": False,
        "mistakes": [],
    }


def check_door(race: Race, racers: list[Racer], now: int) -> None:
    """Raise a `MessageError` that says why nobody new can join, if that is so."""
    if stage_of(race, now) == "over":
        raise MessageError(message("join.over"))
    if race["door_closed"]:
        raise MessageError(message("join.door_closed"))
    if len([racer for racer in racers if not racer["removed"]]) >= MOST_RACERS:
        raise MessageError(message("join.full", count=MOST_RACERS))


def admitted(race: Race, racers: list[Racer], player: str, nickname: str, now: int) -> Racer:
    """The newcomer beside `racers`, or a `MessageError`."""
    check_door(race, racers, now)
    number = len(racers) + 1
    name = _animals(race)[number % ANIMALS] if race["names_given"] or not nickname else nickname
    return {
        "player": player,
        "number": number,
        "called": named(name, [racer["called"] for racer in racers]),
        "removed": False,
        "progress": no_progress(),
    }


def with_given_names(race: Race, racers: list[Racer]) -> list[Racer]:
    """Everyone, under the name that they would have been given on arriving."""
    animals, renamed = _animals(race), [racer.copy() for racer in racers]
    for racer in renamed:
        lap, number = (racer["number"] - 1) // ANIMALS, racer["number"]
        racer["called"] = {"name": animals[number % ANIMALS], "namesake": lap + 1}
    return renamed


def standings(racers: list[Racer], way: Way) -> list[Standing]:
    """Those who have finished, best first, and then the others by how far they are.

    Results that read the same share a place.
    """

    def result(racer: Racer) -> tuple[int, int]:
        progress = racer["progress"]
        return progress["moves"] if way == "play" else 0, progress["time"] // 100

    def order(racer: Racer) -> tuple[bool, int, tuple[int, int], int]:
        progress = racer["progress"]
        so_far = result(racer) if progress["found"] else (0, 0)
        return not progress["finished"], -progress["found"], so_far, racer["number"]

    rows: list[Standing] = []
    place, last = 0, None
    for racer in sorted([racer for racer in racers if not racer["removed"]], key=order):
        if result(racer) != last:
            place, last = len(rows) + 1, result(racer)
        rows.append(_standing(racer, place if racer["progress"]["finished"] else 0))
    return rows


def _standing(racer: Racer, place: int) -> Standing:
    progress = racer["progress"]
    return {
        "number": racer["number"],
        "name": called(racer["called"]),
        "place": place,
        "begun": progress["begun"],
        "found": progress["found"],
        "moves": progress["moves"],
        "misses": progress["misses"],
        "tenths": progress["time"] // 100,
        "relaxed": progress["relaxed"],
    }


def _animals(race: Race) -> list[Text]:
    return [
        message(f"race.animal.{at}") for at in Chance(race["id"]).shuffled(list(range(ANIMALS)))
    ]
