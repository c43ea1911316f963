"""A row's cells, without what only belongs to the list: numbers, bullets and apostrophes."""

from __future__ import annotations

from .markers import without_bold, without_number
from .table import Traits

__all__ = ["QUESTION", "cells_of", "is_rejoinable"]

# The one separator that stays with its first side.
QUESTION = "? "


def cells_of(row: list[str], traits: Traits, numbered: bool, rejoin: bool) -> list[str]:
    first = without_number(row[0]) if numbered and row else "".join(row[:1])
    cells = [first] + row[1:]
    if len(cells) == 1:
        cells = _split(first, traits["signs"])
    elif rejoin and len(cells) > 2:
        cells = [first, (traits["loose"] or " ").join(cell for cell in row[1:] if cell.strip())]
    cells = [cell.strip() for cell in cells]
    if traits["is_text"]:
        return [_as_typed(cell) if cell.startswith("'") else cell for cell in cells]
    return cells


def _split(line: str, signs: list[str]) -> list[str]:
    for sign in signs:
        first, found, second = without_bold(line.strip(" ")).partition(sign)
        if found:
            return [first + sign if sign == QUESTION else first, second]
    return [line]


def _as_typed(cell: str) -> str:
    """An export keeps `=1+1` from being a formula by writing `'=1+1`."""
    return cell[1:] if cell.lstrip("'")[:1] in ("=", "+", "-", "@") else cell


def is_rejoinable(rows: list[list[str]], loose: str) -> bool:
    """Whether cells past the second are only the second side's own commas, or padding."""
    rows = [row for row in rows if len(row) > 1]
    if _is_lined_up(rows):
        return True
    extra = [cell for row in rows for cell in row[2:] if cell.strip()]
    if not loose or not extra:
        return bool(loose) and all(len(row) == 2 for row in rows)
    if loose.endswith(" "):
        return any(len(row) == 2 for row in rows[-(len(rows) + 1) // 2 :])
    return all(cell.startswith(" ") for cell in extra)


def _is_lined_up(rows: list[list[str]]) -> bool:
    """Whether each row has as many tabs as it took to line up its second side."""
    places = [[at for at in range(1, len(row)) if row[at].strip()] for row in rows]
    return (
        all(row[0].strip() for row in rows)
        and all(len(filled) < 2 for filled in places)
        and len({at for filled in places for at in filled}) > 1
    )
