"""Messages as finished English, which is what released functions give."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import wraps
from string import Formatter
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list

from ..bridge.catalogue import arguments_of, catalogue
from ..rules.messages import MessageError, message

__all__ = ["english", "in_english", "raising"]

LOCALE = Locale("en", "GB")


def english(text: Any) -> str:
    """What the browser makes of a `Text` or a number in English."""
    if not isinstance(text, dict):
        return "" if text is None else str(text)
    entry, args = catalogue()[text["id"]], text["args"]
    pattern = entry if isinstance(entry, str) else entry[LOCALE.plural_form(args["count"])]
    return "".join(
        words + (_styled(args[name], style or "") if name else "")
        for words, name, style, _ in Formatter().parse(pattern)
    )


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


def _styled(value: Any, style: str) -> str:
    match style:
        case "number":
            return f"{value:,}"
        case "ordinal":
            return english(message(f"ordinal.{LOCALE.ordinal_form(value)}", number=value))
        case "name":
            return f"\u2068{english(value)}\u2069"
        case "names":
            return format_list([_styled(name, "name") for name in value], locale=LOCALE)
        case "list":
            return english(message("list.separator")).join(map(english, value))
        case "date":
            return format_date(date(1970, 1, 1) + timedelta(value), "d MMM y", LOCALE)
    return english(value)
