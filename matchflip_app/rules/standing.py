"""What a player is told about a finished round and the leaderboard."""

from __future__ import annotations

from typing import TypedDict

from .rankings import DAILY, Finish

UNRANKED = {
    "peek": "Unranked, because of the Peek.",
    "hint": "Unranked, because you asked for a hint.",
    "relaxed": "Unranked, because Relaxed was on.",
    "copied": "Unranked, because this round was open in a second tab.",
    "shared": "Unranked, because the server did not deal this board.",
    "practice": "Practice rounds are unranked.",
}


class Entry(TypedDict):
    """A row as any player may see it, so without the player's id."""

    rank: int
    nickname: str
    score: int
    moves: int
    seconds: int
    own: bool


class Place(TypedDict):
    """Where a player stands with a round, or would if they posted it."""

    rank: int
    players: int
    best: int
    posted: bool


class Posting(TypedDict):
    """How the round with this `id` stands. `stage` is "open", "posting", "posted" or "closed".

    `problem` is what kept the last try from working, and `naming` whether that was the nickname.
    """

    id: str
    stage: str
    message: str
    problem: str
    naming: bool


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number:,}{ending or 'th'}"


def describe(finish: Finish, place: Place) -> str:
    is_daily = finish["rankings"][0].startswith(DAILY)
    where = f"{ordinal(place['rank'])} of {place['players']:,}" + ("" if is_daily else " this week")
    # The daily's ranked round is also told of after practice, so it goes by its score.
    subject = f"Your daily score, {finish['score']}," if is_daily else "This"
    if place["best"] > finish["score"]:
        standing = f"Your best, {place['best']}, is {where}."
    else:
        standing = f"{subject} {'is' if place['posted'] else 'would be'} {where}."
    return ("Posted. " if place["posted"] else "") + standing
