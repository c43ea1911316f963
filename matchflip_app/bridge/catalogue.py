"""The catalogue of messages: gettext files in messages/, compiled for the browser to format."""

import json
from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages.pofile import read_po

__all__ = ["Entry", "arguments_of", "catalogue", "catalogue_modules", "is_first"]

FOLDER = Path(__file__).parents[1] / "messages"

# What `/` can say, by the first part of an entry's id. The rest comes with the other pages.
FIRST_AREAS = {
    "app", "board", "card", "classic", "coach", "count", "dialog", "difficulty", "error", "face",
    "game", "host", "list", "menu", "news", "nickname", "ordinal", "pause", "posting", "progress",
    "request", "review", "round", "setting", "share", "solo", "standing", "streak", "unranked",
    "win",
}  # fmt: skip

# A pattern, or one for each of the language's plural categories, chosen by the argument `count`.
Entry = str | dict[str, str]


@cache
def catalogue(language: str = "en") -> dict[str, Entry]:
    with (FOLDER / f"{language}.po").open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    # Gettext numbers its plural forms, where browsers name them.
    index_of, category_of = c2py(messages.plural_expr), Locale.parse(language).plural_form
    indexes = {category_of(count): index_of(count) for count in range(200)}
    entries: dict[str, Entry] = {}
    for entry in messages:
        forms = entry.string or ""
        if not isinstance(entry.id, str):
            entries[entry.id[0]] = {category: forms[at] for category, at in indexes.items()}
        elif entry.id:
            entries[entry.id] = str(forms)
    return entries


def arguments_of(entry: str) -> set[str]:
    """The names of the arguments that an entry takes. A `KeyError` if there is no such entry."""
    found = catalogue()[entry]
    patterns = [found] if isinstance(found, str) else found.values()
    names = {name for pattern in patterns for _, name, _, _ in Formatter().parse(pattern) if name}
    return names if isinstance(found, str) else names | {"count"}


def is_first(entry: str) -> bool:
    """Whether `/` downloads an entry. Its navigation has each page's label or title."""
    area, _, name = entry.partition(".")
    return area in FIRST_AREAS or name in ("label", "title")


def catalogue_modules(language: str = "en") -> dict[str, str]:
    """The text of a language's two modules, by file name."""
    entries = catalogue(language)
    first = {key: entry for key, entry in entries.items() if is_first(key)}
    rest = {key: entry for key, entry in entries.items() if key not in first}
    parts = {f"{language}.js": first, f"{language}.rest.js": rest}
    return {name: f"export default {json.dumps(part)};\n" for name, part in parts.items()}
