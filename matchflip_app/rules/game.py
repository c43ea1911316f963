"""What every game's entry point takes and gives.

    step(saved, action, now, seed) -> Step

`saved` is what the last step returned, or None. `action` is whatever a browser sent. `now` is in
milliseconds, and `seed` is fresh secret text for any dealing that the step may need.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

from .messages import Text

# MicroPython cannot subscript `dict`.
if TYPE_CHECKING:
    Plain = dict[str, Any]
else:
    Plain = dict


class Effect(TypedDict):
    """Something that just happened. `kind` picks a sound, and `say` is read to screen readers.

    The kind "refused" is also shown, so that no input goes astray without a sign.
    """

    kind: str
    say: Text


class Expectation(TypedDict):
    """What a browser draws for an action until the host has answered it.

    Unless all the view's fields in `needs` are true, nothing. One that `deals` is the next round.
    """

    needs: list[str]
    deals: bool
    view: Plain


class Step(TypedDict):
    """A host stores `saved`, publishes `view` and `effects`, and steps again at `wake`."""

    saved: Plain
    view: Any
    effects: list[Effect]
    wake: int | None


def read_action(action: Any) -> Plain:
    """Anything that is no action becomes one that only settles what is due."""
    if isinstance(action, dict) and isinstance(action.get("type"), str):
        return action
    return {"type": "wake"}


def is_index(value: Any, size: int) -> bool:
    """Whether `value` is a whole number below `size`. True is an int, but no index."""
    return type(value) is int and 0 <= value < size


def save_fields(source: Any, fields: tuple[str, ...], version: int) -> Plain:
    saved = {field: getattr(source, field) for field in fields}
    saved["version"] = version
    return saved


def restore_fields(target: Any, fields: tuple[str, ...], version: int, saved: Any) -> bool:
    """Fill `target` from what `save_fields` returned. False for anything else.

    A field that was not saved keeps its default, so that adding one loses no stored round.
    """
    if not isinstance(saved, dict) or saved.get("version") != version:
        return False
    known = [field for field in fields if field in saved]
    for field in known:
        value = saved[field]
        setattr(target, field, list(value) if isinstance(value, list) else value)
    return bool(known)
