"""The subjects that people type, such as shows, places and school topics, found by their names.

A famous subject's number is its line in the table of names, and the less known come after them. A
subject's own line is in a smaller table. All other spellings are in tables by their first letters.
"""

from __future__ import annotations

from .packs import BY_KEY
from .spelling import slips_of
from .tables import NAMES, ROUTES, SUBJECT_TABLES, need, spelling_table, subject_table, table

__all__ = ["EVERYDAY", "PLACE", "SPORT", "TITLE", "Spellings", "Subject", "is_famous"]

# Follows the spelling of a title, or of a less known subject, that is an everyday word.
EVERYDAY = "!"
# Starts the line of a subject of that kind.
PLACE, SPORT, TITLE = "@", "#", "*"
KINDS = PLACE + SPORT + TITLE
MOST_HOLDERS = 60
# This bounds what one theme can make a browser download.
MOST_TABLES = 7


def is_famous(number: int) -> bool:
    return number <= table(NAMES).count(b"\n")


class Subject:
    def __init__(self, number: int) -> None:
        line = table(subject_table(number)).split(b"\n")[number // SUBJECT_TABLES]
        self.name, key, emoji = line.decode().split("|")
        self.number = number
        self.pack = BY_KEY[key]
        self.emoji = emoji.split(" ")


class _Lines:
    """Such as "*1204 dark_lord hogwarts ": a kind, a number unless it is the line's, and spellings.

    A key is a spelling without its "_".
    """

    def __init__(self, text: bytes) -> None:
        self.keys = text.replace(b"_", b"")
        self.words = text.replace(b" ", b"_ _")


_loaded: dict[str, _Lines] = {}


class Spellings:
    """Every famous name, and the other spellings that begin as one of these `starts` does."""

    def __init__(self, starts: list[str]) -> None:
        names = [NAMES] if starts else []
        for name in map(spelling_table, starts):
            if name not in names and len(names) <= MOST_TABLES:
                names.append(name)
        # The routes are wanted next, and so come side by side with these.
        need(names + [ROUTES])
        for name in names:
            _loaded[name] = _loaded.get(name) or _Lines(table(name))
        self._tables = [_loaded[name] for name in names]

    def has_key_starting(self, start: str) -> bool:
        return self._has(" " + start)

    def number_of(self, key: str) -> int | None:
        return self._entry(key)[1]

    def kind_of(self, key: str) -> str:
        """Or "", for a subject of another kind and for no subject."""
        return self._entry(key)[0]

    def is_spelt(self, words: list[str]) -> bool:
        """Whether a spelling has just these words, and not merely their letters."""
        wanted = (" _" + "_".join(words) + "_ ").encode()
        return any(lines.words.find(wanted) >= 0 for lines in self._tables)

    def is_everyday(self, key: str) -> bool:
        return self._has(" " + key + " " + EVERYDAY)

    def near(self, key: str, most: int) -> list[tuple[int, str]]:
        return sorted(one for lines in self._tables for one in slips_of(key, lines.keys, most))

    def holding(self, word: str) -> list[list[str]]:
        """The spellings that have this word, each as its words."""
        wanted = ("_" + word + "_").encode()
        found: list[list[str]] = []
        for text in [lines.words for lines in self._tables]:
            at = text.find(wanted)
            while at >= 0 and len(found) < MOST_HOLDERS:
                end = text.find(b" ", at)
                found.append(text[text.rfind(b" ", 0, at) + 2 : end - 1].decode().split("_"))
                at = text.find(wanted, end)
        return found

    def _has(self, part: str) -> bool:
        return any(lines.keys.find(part.encode()) >= 0 for lines in self._tables)

    def _entry(self, key: str) -> tuple[str, int | None]:
        for text in [lines.keys for lines in self._tables]:
            at = text.find((" " + key + " ").encode())
            if at >= 0:
                start = text.rfind(b"\n", 0, at) + 1
                head = text[start : text.find(b" ", start)].decode()
                kind, digits = head.rstrip("0123456789"), head.lstrip(KINDS)
                return kind, int(digits) if digits else text.count(b"\n", 0, at)
        return "", None
