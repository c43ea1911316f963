"""What a player sees and hears of a deck in play."""

from __future__ import annotations

from typing import Any, TypedDict

from .. import solo
from ..game import Effect
from ..match_view import MatchView, match_effects, match_view
from ..messages import Text, message
from .dealing import faces_of, is_wide, media_of
from .sitting import SittingView
from .visit import MATCH, PRACTICE, Source, Visit, Writes

__all__ = ["DeckView", "MatchResult", "seen_and_heard"]


class MatchResult(TypedDict):
    """Times are in tenths of a second. `best` is 0 while there is none."""

    id: str
    pairs: int
    time: int
    misses: int
    best: int
    is_best: bool


class DeckView(solo.SoloView, MatchView):
    """Play has a `result`, Match a `match_result`, and a sitting that is over is `ended`.

    `is_whole` says that the board has all of the deck. `wants` and `writes` are for the library.
    """

    source: Source
    way: str
    size: int
    is_whole: bool
    media: list[str]
    has_sounds: bool
    problem: Text
    match_result: MatchResult | None
    sitting: SittingView
    ended: str
    wants: int
    writes: Writes


def seen_and_heard(visit: Visit, now: int) -> tuple[DeckView, list[Effect]]:
    pairs, effects = visit.pairs, []
    view: Any = dict(solo.FRESH)
    view.update({"round": visit.number, "columns": 4, "rows": 4, "marks": "", "misses": 0})
    view["layout"] = {"fronts": 0, "shares": [], "wide": is_wide(pairs)}
    if visit.face_down:
        step = solo.to_step(visit.face_down, pairs, now)
        view.update(step["view"])
        effects = step["effects"]
    elif visit.face_up:
        view.update(match_view(visit.face_up, pairs, now))
        effects = match_effects(visit.face_up, pairs)
    if visit.wants or not visit.round:
        view["turnable"] = 0
    for field in ("source", "way", "size", "is_whole", "problem", "ended", "wants", "writes"):
        view[field] = getattr(visit, field)
    view["media"] = media_of(pairs)
    view["has_sounds"] = any("sound" in face for face in faces_of(pairs))
    view["match_result"], view["sitting"] = _match_result(visit), visit.sitting.view()
    return view, [_in_practice(effect) for effect in effects] if visit.way == PRACTICE else effects


def _match_result(visit: Visit) -> MatchResult | None:
    round_ = visit.face_up
    if visit.way != MATCH or round_ is None or not round_.won:
        return None
    return {
        "id": round_.id,
        "pairs": round_.pair_count,
        "time": round_.elapsed(0) // 100,
        "misses": round_.misses,
        "best": visit.bests.get(str(round_.pair_count), 0) // 100,
        "is_best": visit.is_best,
    }


def _in_practice(effect: Effect) -> Effect:
    """The confetti is kept for the end of the sitting."""
    return {"kind": "match", "say": message("round.win")} if effect["kind"] == "win" else effect
