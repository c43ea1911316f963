"""Which part of a file is read: a workbook's sheet, or one of Anki's sub-decks."""

from __future__ import annotations

from typing import TypedDict

from ...messages import Text, message
from .choices import Choice, choice, shortened

__all__ = ["Part", "Sheet", "deck_of", "sheet_of"]

MOST_OFFERED = 300


class Sheet(TypedDict):
    name: str
    # Only its first rows.
    rows: list[list[str]]


class Sheets(TypedDict):
    sheet: int
    choices: list[Choice]
    doubts: list[Text]


class Part(TypedDict):
    """`decks` are those to read, and `name` is the chosen one's own."""

    decks: list[str]
    name: str
    choices: list[Choice]


def sheet_of(sheets: list[Sheet], chosen: dict[str, str]) -> Sheets:
    """The first sheet that is a list, and not a page of notes."""
    widths = [[sum(bool(cell.strip()) for cell in row) for row in one["rows"]] for one in sheets]
    pairs = [sum(width > 1 for width in rows) for rows in widths]
    written = [sum(width > 0 for width in rows) for rows in widths]
    sizes = pairs if max(pairs) > 1 else written
    found = next(at for at, size in enumerate(sizes) if size * 3 > max(sizes) * 2 or not max(sizes))
    sheet = int(chosen.get("sheet", found))
    options: list[tuple[str, Text]] = [
        (str(at), one["name"]) for at, one in enumerate(sheets) if written[at]
    ]
    part: Sheets = {"sheet": sheet, "choices": [], "doubts": []}
    if len(options) > 1:
        part["choices"] = [choice("sheet", message("import.choice.sheet"), str(sheet), options)]
    if sum(size > 1 for size in sizes) > 1 and "sheet" not in chosen:
        part["doubts"] = [message("import.doubt.sheet", sheet=sheets[sheet]["name"])]
    return part


def deck_of(notes: list[tuple[str, int]], chosen: dict[str, str]) -> Part:
    """`notes` counts those of each deck, whose name is a path such as `Spanish::Verbs`."""
    totals: dict[str, int] = {}
    for deck, count in notes:
        path = deck.split("::")
        for depth in range(len(path)):
            parent = "::".join(path[: depth + 1])
            totals[parent] = totals.get(parent, 0) + count
    everything = sum(count for _, count in notes)
    whole = sorted(deck for deck in totals if totals[deck] == everything)
    parts = sorted(deck for deck in totals if deck and totals[deck] < everything)[:MOST_OFFERED]
    wanted = chosen.get("deck", "")
    decks = [deck for deck, _ in notes if not wanted or (deck + "::").startswith(wanted + "::")]
    name = (wanted or "".join(whole[-1:])).split("::")[-1]
    options: list[tuple[str, Text]] = [("", message("import.deck.all", count=everything))]
    for deck in parts:
        label = shortened(" › ".join(deck.split("::")[len(whole) :]))
        options.append((deck, message("import.deck.part", name=label, count=totals[deck])))
    offer = choice("deck", message("import.choice.deck"), wanted, options)
    return {
        "decks": decks,
        "name": "" if name == "Default" else name,
        "choices": [offer] if parts else [],
    }
