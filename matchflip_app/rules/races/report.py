"""What a race's results say: the pairs that went wrong, and the table for a spreadsheet."""

from __future__ import annotations

from typing import TypedDict, Union

from ..faces import Face, Pair
from ..messages import Message, Text, message
from .course import Course, is_twin, pairs_in
from .racer import Racer, Standing

__all__ = ["Cell", "Missed", "Mistaken", "missed_pairs", "results_table", "to_practise"]

MOST_MISTAKEN = 3

Cell = Union[str, int, float, Message]  # noqa: UP007  MicroPython has no `|` for types.


class Mistaken(TypedDict):
    """A card that `racers` took for a pair's other half."""

    face: Face
    racers: int


class Missed(TypedDict):
    """A pair that `racers` got wrong, however often each did. Twins have one of `faces`."""

    id: str
    faces: list[Face]
    racers: int
    mistaken_for: list[Mistaken]


def missed_pairs(course: Course, racers: list[Racer]) -> list[Missed]:
    """Those that most racers got wrong come first."""
    pairs = pairs_in(course)
    wrong = [0] * len(pairs)
    taken: list[dict[int, int]] = [{} for _ in pairs]
    for racer in racers:
        mistakes = [] if racer["removed"] else racer["progress"]["mistakes"]
        for number in {mistake[0] for mistake in mistakes}:
            wrong[number] += 1
        for number, other in [mistake for mistake in mistakes if len(mistake) > 1]:
            taken[number][other] = taken[number].get(other, 0) + 1

    def mistaken_for(number: int) -> list[Mistaken]:
        cards = sorted([(-count, card) for card, count in taken[number].items()])
        return [
            {"face": pairs[other]["faces"][1], "racers": -fewer}
            for fewer, other in cards[:MOST_MISTAKEN]
        ]

    return [
        {
            "id": pairs[number]["id"],
            "faces": pairs[number]["faces"][: 1 if is_twin(pairs[number]) else 2],
            "racers": wrong[number],
            "mistaken_for": mistaken_for(number),
        }
        for number in sorted(range(len(pairs)), key=lambda number: (-wrong[number], number))
        if wrong[number]
    ]


def to_practise(course: Course, missed: list[Missed]) -> list[Pair]:
    """The pairs that went wrong. One alone is no deck, so it brings its likeliest rival."""
    by_id = {pair["id"]: pair for pair in pairs_in(course)}
    pairs = [by_id[one["id"]] for one in missed]
    if len(missed) == 1:
        cards = [card["face"] for card in missed[0]["mistaken_for"]]
        others = [pair for pair in pairs_in(course) if pair not in pairs]
        pairs += ([pair for pair in others if pair["faces"][1] in cards] or others)[:1]
    return pairs


def results_table(course: Course, standings: list[Standing]) -> list[list[Cell]]:
    """A heading and a row for each racer. No cell is like 5/8, which Excel takes for a date."""
    columns = ("place", "name", "found", "pairs", "seconds", "moves", "misses", "relaxed")
    pairs = len(pairs_in(course))
    table: list[list[Cell]] = [[message(f"race.column.{column}") for column in columns]]
    for row in standings:
        relaxed: Text = message("race.yes") if row["relaxed"] else ""
        seconds = row["tenths"] / 10 if row["found"] else ""
        figures = [row["found"], pairs, seconds, row["moves"], row["misses"]]
        table.append([row["place"] or "", row["name"]] + figures + [relaxed])
    return table
