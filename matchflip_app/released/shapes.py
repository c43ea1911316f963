"""Today's views and objects in their released shapes."""

from collections.abc import Mapping
from typing import Any, TypeVar

from ..rules.game import Plain, Step
from .english import english, in_english

__all__ = ["BOARD", "SOLO", "deck", "labels", "old_step", "old_view", "recast"]

Kind = TypeVar("Kind")

BOARD = ("round", "marks", "turnable", "held", "moves", "matches")
SOLO = (*BOARD, "timer", "peek", "result")


def deck(view: Mapping[str, Any]) -> list[str]:
    """Each card's symbol, which is empty while it is down."""
    faces = [view["faces"].get(str(place), {}) for place in range(len(view["marks"]))]
    return [face.get("emoji", face.get("text", "")) for face in faces]


def labels(view: Mapping[str, Any]) -> dict[str, str]:
    """The name of each symbol that shows."""
    symbols = deck(view)
    return {symbols[int(place)]: english(face["name"]) for place, face in view["faces"].items()}


def old_view(view: Mapping[str, Any], fields: tuple[str, ...], **changed: Any) -> Plain:
    return in_english({field: view[field] for field in fields} | {"deck": deck(view)} | changed)


def old_step(step: Step, fields: tuple[str, ...], **changed: Any) -> Step:
    """The release refused in silence."""
    return {
        "saved": in_english(step["saved"]),
        "view": old_view(step["view"], fields, **changed),
        "effects": in_english([one for one in step["effects"] if one["kind"] != "refused"]),
        "wake": step["wake"],
    }


def recast(instance: object, kind: type[Kind]) -> Kind:
    """The same object, with the methods of a subclass or a base of its class."""
    instance.__class__ = kind
    assert isinstance(instance, kind)
    return instance
