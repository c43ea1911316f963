"""What a player reads or hears, with no language in it: an entry of the catalogue and arguments."""

from __future__ import annotations

from typing import Any, TypedDict, Union

__all__ = ["Message", "MessageError", "Text", "message"]


class Message(TypedDict):
    """An argument is a number, a `Text`, or a list of those."""

    id: str
    args: dict[str, Any]


# A string is shown as it is: a player's own words, a pack's, or nothing.
Text = Union[str, Message]  # noqa: UP007  MicroPython has no `|` for types.


def message(entry: str, **args: Any) -> Message:
    return {"id": entry, "args": args}


class MessageError(Exception):
    """A refusal that the player is told of."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason["id"])
        self.message = reason
