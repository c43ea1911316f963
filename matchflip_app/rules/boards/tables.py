"""The big tables, which come in parts so that a browser downloads only those that a theme needs.

A server makes each when it is asked for. A browser answers `MissingTablesError` by fetching and
adding the tables that it names, and then calls the rules again.
"""

from __future__ import annotations

from typing import Callable

__all__ = [
    "LOOSE_ROUTE", "NAMES", "ROUTES", "SPELLING_START", "SURE_ROUTE", "TABLE_NAMES",
    "MissingTablesError", "add", "make_with", "need", "spelling_table", "subject_table", "table",
    "word_table",
]  # fmt: skip

NAMES = "names"
# The routes of the words that name emoji or translate others. The rest are in the tables of words.
ROUTES = "routes"
# In those tables, each stands before the key of the pack that a word leads to.
SURE_ROUTE, LOOSE_ROUTE = "+", "~"
SUBJECT_TABLES, SPELLING_TABLES = 160, 127
# The first letters of a spelling, which choose its table.
SPELLING_START = 3
# Each script, from the last in Unicode: its first letter, its name, and how many tables it has.
SCRIPTS = (
    (0x1F000, "emoji", 1), (0xAC00, "hangul", 7), (0x3040, "han", 20), (0x900, "indic", 17),
    (0x590, "arabic", 19), (0x370, "cyrillic", 14), (0, "latin", 80),
)  # fmt: skip
UNSPACED = "\u3040"

_tables: dict[str, bytes] = {}
_makers: list[Callable[[str], str]] = []


class MissingTablesError(Exception):
    """Its one argument is their names, with spaces between."""


def subject_table(number: int) -> str:
    return f"subjects-{number % SUBJECT_TABLES}"


def word_table(word: str) -> str:
    """Chosen by the word's start, so that its other forms are in the same one."""
    script, count = next((name, count) for first, name, count in SCRIPTS if ord(word[0]) >= first)
    return f"{script}-{_spread(word[: 1 if word >= UNSPACED else 3]) % count}"


def spelling_table(key: str) -> str:
    return f"spellings-{_spread(key[:SPELLING_START]) % SPELLING_TABLES}"


def _spread(letters: str) -> int:
    spread = 0
    for letter in letters:
        spread = (spread * 37 + ord(letter)) % 1009
    return spread


TABLE_NAMES = (
    [NAMES, ROUTES]
    + [f"spellings-{number}" for number in range(SPELLING_TABLES)]
    + [subject_table(number) for number in range(SUBJECT_TABLES)]
    + [f"{script}-{number}" for _, script, count in SCRIPTS for number in range(count)]
)


def make_with(maker: Callable[[str], str]) -> None:
    _makers[:] = [maker]


def add(name: str, text: str) -> None:
    # MicroPython counts through a str from its start at every index.
    _tables[name] = text.encode()


def need(names: list[str]) -> None:
    """Ask for several at once, so that a browser fetches them side by side."""
    missing = sorted({name for name in names if name not in _tables})
    if missing and not _makers:
        raise MissingTablesError(" ".join(missing))
    for name in missing:
        add(name, _makers[0](name))


def table(name: str) -> bytes:
    need([name])
    return _tables[name]
