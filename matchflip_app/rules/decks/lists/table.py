"""What is known of a table before its rows are looked at."""

from __future__ import annotations

from typing import TypedDict

__all__ = ["Traits", "is_blank", "is_rule", "plain_traits"]


class Traits(TypedDict):
    """Columns count from 0."""

    # What splits a row that is still one cell: the first of these that it holds.
    signs: list[str]
    # The separator, if a second side may hold it too with no quotes around.
    loose: str
    # Text files keep a formula from a spreadsheet with an apostrophe.
    is_text: bool
    # None where the file does not say.
    is_html: bool | None
    # Anki's rows are all notes, with no title or headings among them.
    is_notes: bool
    names: list[str]
    # Columns that are no side, such as a note's id or its tags.
    hidden: list[int]
    deck_column: int | None


def plain_traits() -> Traits:
    return {
        "signs": [],
        "loose": "",
        "is_text": False,
        "is_html": None,
        "is_notes": False,
        "names": [],
        "hidden": [],
        "deck_column": None,
    }


def is_blank(row: list[str]) -> bool:
    """What a chat draws around a list, a code fence or a table's rule, counts as nothing too."""
    text = "".join(row).strip()
    if len(row) == 1 and not text.strip(",; "):
        return True
    return not text or (text.startswith("```") and " " not in text) or is_rule(text)


def is_rule(text: str) -> bool:
    return "---" in text and not text.strip("-:| ")
