"""A deck on this device: Play, Match or Practice. No server hosts it."""

from __future__ import annotations

from typing import Any

from ..chance import Chance
from ..decks.visit import MATCH, PLAY, PRACTICE, Source, Visit
from ..decks.visit_view import seen_and_heard
from ..game import Plain, Step, read_action
from ..messages import message

__all__ = ["step"]


def step(saved: Any, action: Any, now: int, seed: str) -> Step:
    """Its view is a `DeckView`."""
    visit, action, chance = Visit.restore(saved), read_action(action), Chance(seed)
    kind, ended = action["type"], visit.ended
    if kind == "bring":
        visit = _brought(visit, action)
    elif kind == "deal":
        visit.deal(action, chance)
    elif kind == "next":
        visit.move_on()
    elif kind == "resize":
        visit.resize(action.get("size"))
    elif kind == "more":
        visit.learn_more()
    elif kind == "restart":
        visit.restart(chance)
    else:
        visit.play(action, now, chance)
    view, effects = seen_and_heard(visit, now)
    if visit.ended not in ("", ended) and visit.number:
        effects.append({"kind": "win", "say": message("practice.done")})
    return {"saved": visit.save(), "view": view, "effects": effects, "wake": visit.wake}


def _brought(visit: Visit, action: Plain) -> Visit:
    """The page has opened a deck. A round of it goes on, and after a reload so does a result."""
    source, way, day = _source_in(action.get("source")), action.get("way"), action.get("day")
    if source is None or type(day) is not int:
        return visit
    if way not in (MATCH, PRACTICE) or (way == PRACTICE and not source["id"]):
        way = PLAY
    is_same = (source, way) == (visit.source, visit.way)
    is_fresh = way != PRACTICE or day == visit.sitting.day
    is_wanted = visit.is_under_way or visit.next_at or action.get("reloaded") is True
    if is_same and is_fresh and is_wanted:
        return visit
    kept = action.get("kept")
    return Visit.begin(source, way, day, kept if isinstance(kept, dict) else {})


def _source_in(value: Any) -> Source | None:
    kinds = {"id": str, "key": str, "edition": int, "name": str, "languages": list}
    if not isinstance(value, dict) or any(type(value.get(at)) is not kinds[at] for at in kinds):
        return None
    source: Any = {field: value[field] for field in kinds}
    return source if [type(tag) for tag in source["languages"]] == [str, str] else None
