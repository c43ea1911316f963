"""What a player is told about a finished round and the leaderboard."""

from __future__ import annotations

from typing import TypedDict

from .messages import Message, Text, message
from .rankings import DAILY, Finish

UNRANKED_REASONS = ("peek", "pause", "hint", "relaxed", "copied", "shared", "small", "practice")


class Entry(TypedDict):
    """A row as any player may see it, so without the player's id. A rude `nickname` is empty."""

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
    message: Text
    problem: Text
    naming: bool


class PostingView(TypedDict):
    """`heard` is the serial of the last request that reached the server."""

    posting: Posting
    heard: int


class LeaderboardView(TypedDict):
    """One ranking, or the `problem` with reading it.

    `reply` is what came of the player's last change to their nickname or entries, which may have
    been `refused`, or still be `changing`. `heard` is as in a `PostingView`.
    """

    game: str
    period: str
    entries: list[Entry]
    players: int
    loading: bool
    problem: Text
    changing: bool
    reply: Text
    refused: bool
    heard: int


def why_unranked(reason: str) -> Message:
    return message(f"unranked.{reason}")


def standing_of(finish: Finish, place: Place) -> Message:
    is_daily, score = finish["rankings"][0].startswith(DAILY), finish["score"]
    if place["players"] == 1:
        return _alone(is_daily, place["posted"])
    if is_daily:
        where = message("standing.place_today", rank=place["rank"], players=place["players"])
        # The daily's ranked round is also told of after practice, so it goes by its score.
        stands = message("standing.daily", score=score, place=where)
        would_stand = message("standing.daily_if_posted", score=score, place=where)
    else:
        where = message("standing.place_this_week", rank=place["rank"], players=place["players"])
        stands = message("standing.round", place=where)
        would_stand = message("standing.round_if_posted", place=where)
    if place["best"] > score:
        stands = would_stand = message("standing.best", best=place["best"], place=where)
    return message("standing.posted", standing=stands) if place["posted"] else would_stand


def _alone(is_daily: bool, posted: bool) -> Message:
    if posted:
        return message("standing.posted", standing=message("standing.alone"))
    return message("standing.nobody_today") if is_daily else message("standing.nobody_this_week")
