"""The catalogue of messages: gettext files in messages/, compiled for the browser to format."""

import json
from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

__all__ = [
    "PACK_AREA", "Entry", "arguments_of", "catalogue", "catalogue_modules", "entry_of", "id_of",
    "is_first", "language_tags", "read_catalogue",
]  # fmt: skip

FOLDER = Path(__file__).parents[1] / "messages"

# What `/` can say, by the first part of an entry's id. The rest comes with the other pages.
FIRST_AREAS = {
    "app", "board", "card", "classic", "coach", "count", "dialog", "difficulty", "error", "face",
    "game", "host", "list", "menu", "news", "nickname", "ordinal", "pause", "posting", "progress",
    "request", "review", "round", "setting", "share", "solo", "standing", "streak", "unranked",
    "win",
}  # fmt: skip
# The packs' names are here for translators. In English, a board has its own.
PACK_AREA = "pack."

# A pattern, or one for each of the language's plural categories, chosen by the argument `count`.
Entry = str | dict[str, str]


@cache
def language_tags() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


@cache
def read_catalogue(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def catalogue(language: str = "en") -> dict[str, Entry]:
    messages = read_catalogue(language)
    return {id_of(entry): entry_of(entry, messages) for entry in messages if entry.id}


def id_of(entry: Message) -> str:
    return entry.id if isinstance(entry.id, str) else entry.id[0]


def entry_of(entry: Message, messages: Catalog) -> Entry:
    forms = entry.string or ""
    if isinstance(forms, str):
        return forms
    indexes = _form_indexes(str(messages.locale), messages.plural_expr)
    # Russian's "other" is for fractions only, and gettext has no form for it.
    return {"other": forms[-1]} | {category: forms[at] for category, at in indexes.items()}


@cache
def _form_indexes(language: str, formula: str) -> dict[str, int]:
    """Gettext numbers its plural forms, where browsers name them."""
    index_of, category_of = c2py(formula), Locale.parse(language).plural_form
    return {category_of(count): index_of(count) for count in range(200)}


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
    entries = {
        key: one for key, one in catalogue(language).items() if not key.startswith(PACK_AREA)
    }
    first = {key: entry for key, entry in entries.items() if is_first(key)}
    rest = {key: entry for key, entry in entries.items() if key not in first}
    parts = {f"{language}.js": first, f"{language}.rest.js": rest}
    return {name: f"export default {json.dumps(part)};\n" for name, part in parts.items()}
