"""Messages as finished English, for where no browser is there to word them."""

from datetime import date, timedelta
from string import Formatter
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list

from ..rules.messages import message
from .catalogue import catalogue

__all__ = ["LOCALE", "english"]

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
