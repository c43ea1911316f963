"""Messages as finished English, which is what released functions give."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from ..bridge.catalogue import arguments_of, catalogue
from ..bridge.english import LOCALE, english
from ..rules.messages import MessageError

__all__ = ["LOCALE", "english", "in_english", "raising"]


def in_english(value: Any) -> Any:
    """Plain data with each message in it in English, or a function whose results are."""
    if callable(value):
        return wraps(value)(lambda *args, **named: in_english(value(*args, **named)))
    if isinstance(value, list | tuple):
        return type(value)(map(in_english, value))
    if not isinstance(value, dict):
        return value
    return english(value) if _is_message(value) else {k: in_english(v) for k, v in value.items()}


@contextmanager
def raising(kind: Callable[[str], Exception]) -> Generator[None]:
    """In this block or function, a `MessageError` becomes a `kind` with its English."""
    try:
        yield
    except MessageError as refusal:
        raise kind(english(refusal.message)) from None


def _is_message(value: dict[Any, Any]) -> bool:
    """A result may repeat what a browser sent, which could only look like one."""
    if value.keys() != {"id", "args"} or not isinstance(value["args"], dict):
        return False
    return str(value["id"]) in catalogue() and arguments_of(value["id"]) <= value["args"].keys()
