"""Where a table's pairs are: below which titles and headings, and in which columns."""

from __future__ import annotations

from typing import TypedDict

from ...messages import Text, message
from .cells import cells_of, is_rejoinable
from .choices import Choice, choice, shortened
from .headings import (
    ASIDE,
    BACK,
    EXPORTED,
    FRONT,
    LIKELY,
    SURE,
    UNLIKELY,
    heading_odds,
    is_title,
    role_of,
)
from .markers import is_numbered, lines_above
from .markup import has_cloze, looks_like_html, side_of_html
from .table import Traits, is_blank, is_rule, plain_traits

__all__ = ["Plan", "Planned", "plan_of"]

MOST_TITLES = 8


class Plan(TypedDict):
    traits: Traits
    # The rows above this one are titles, but for the headings, if there are any.
    start: int
    headings: int | None
    # The same column twice gives equal pairs.
    columns: list[int]
    numbered: bool
    rejoin: bool
    is_html: bool


class Planned(TypedDict):
    plan: Plan
    title: str
    choices: list[Choice]
    doubts: list[Text]


def plan_of(rows: list[list[str]], given: Traits, chosen: dict[str, str]) -> Planned:
    """The plan for a table that starts with `rows`. `given` may leave out any trait."""
    traits = plain_traits()
    traits.update(given)
    written = [row for row in rows if not is_blank(row)]
    numbered = not traits["is_notes"] and written[:1] != [EXPORTED] and is_numbered(written)
    rejoin = not traits["is_notes"] and is_rejoinable(written, traits["loose"])
    table = [[] if is_blank(row) else cells_of(row, traits, numbered, rejoin) for row in rows]
    choices: list[Choice] = []
    doubts: list[Text] = []

    top, odds = lines_above(rows) if numbered else 0, 0
    if not top and not traits["is_notes"]:
        top, odds = _top(table)
    if top + 1 < len(rows) and is_rule("".join(rows[top + 1])) and len(rows[top + 1]) > 1:
        odds = SURE
    has_headings = chosen.get("headings", "yes" if odds >= LIKELY else "no") == "yes"
    start = top + has_headings
    first = table[top] if top < len(table) else []
    if not traits["is_notes"]:
        choices.append(_headings_choice(has_headings))
        if odds in (UNLIKELY, LIKELY) and "headings" not in chosen:
            row = shortened(" · ".join(cell for cell in first if cell))
            if has_headings:
                doubts.append(message("import.doubt.headings", row=row))
            else:
                doubts.append(message("import.doubt.first_pair", row=row))
    body = [row for row in table[start:] if row]

    is_html = chosen.get("html", "yes" if traits["is_html"] else "no") == "yes"
    if traits["is_html"] is None and looks_like_html("".join("".join(row) for row in body)):
        choices.append(_html_choice(is_html))
        if "html" not in chosen:
            doubts.append(message("import.doubt.html"))
    are_gaps = any(has_cloze(cell) for row in body for cell in row[:4])
    if is_html:
        body = [[_gist(cell, not traits["is_text"]) for cell in row] for row in body]

    names = first if has_headings else traits["names"]
    width = max([len(row) for row in body] + [len(names)])
    cells = [[row[at] for row in body if at < len(row) and row[at]] for at in range(width)]
    names = names + [""] * (width - len(names))
    usable = [at for at in range(width) if cells[at] and at not in traits["hidden"]]
    likely = _likely(usable, cells, names)
    found = _sides(likely, names)
    columns = [int(chosen.get("first", found[0])), int(chosen.get("second", found[1]))]
    if len(usable) > 1:
        options: list[tuple[str, Text]] = [
            (str(at), shortened(names[at], 30) or _example(at, cells[at][0])) for at in usable
        ]
        choices.append(choice("first", message("import.choice.first"), str(columns[0]), options))
        choices.append(choice("second", message("import.choice.second"), str(columns[1]), options))
    is_untouched = not any(name in chosen for name in ("separator", "first", "second"))
    if usable and is_untouched and not are_gaps:
        if found[0] == found[1]:
            doubts.append(message("import.doubt.one_column"))
        elif not any(names) and not traits["is_notes"]:
            # Such as two lists side by side.
            are_alike = len(usable) > 2 and likely == usable
            if are_alike or (traits["loose"] and _is_ragged(body)):
                doubts.append(message("import.doubt.columns"))

    plan: Plan = {
        "traits": traits,
        "start": start,
        "headings": top if has_headings else None,
        "columns": columns,
        "numbered": numbered,
        "rejoin": rejoin,
        "is_html": is_html,
    }
    titles = ["".join(row) for row in rows[:top] if _filled(row) == 1 and not is_blank(row)]
    title = titles[0].strip("#*:\t ") if titles else ""
    return {"plan": plan, "title": title, "choices": choices, "doubts": doubts}


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _top(table: list[list[str]]) -> tuple[int, int]:
    """The first row below any titles, and the odds that it is the headings."""
    written = [at for at in range(len(table)) if table[at]]
    if not written:
        return 0, 0
    is_wide = sum(_filled(table[at]) > 1 for at in written) * 3 > len(written)
    odds: dict[int, int] = {}
    for place, at in enumerate(written[:MOST_TITLES]):
        if is_wide and (_filled(table[at]) < 2 or _is_detail(table, at)):
            continue
        is_set_apart = not odds or not table[at - 1] or place == 1
        if is_set_apart:
            odds[at] = heading_odds(table[at], [table[below] for below in written[place + 1 :]])
            if odds[at] == SURE:
                return at, SURE
    top = min(odds) if odds else written[0]
    if not is_wide and len(written) > 3:
        is_set_apart = written[1] > top + 1 and written[2] == written[1] + 1
        if is_set_apart or is_title(table[top][0], [table[at][0] for at in written[1:]]):
            return written[1], odds.get(written[1], 0)
    return top, odds.get(top, 0)


def _is_detail(table: list[list[str]], at: int) -> bool:
    """Such as "Exported:, 3 May", in a few lines that stand apart from the table."""
    labels = sum(bool(row) and row[0].endswith(":") for row in table)
    return table[at][0].endswith(":") and labels < 5 and not all(table[at : at + 5])


def _gist(html: str, has_media: bool) -> str:
    side = side_of_html(html)
    medium = side.get("picture") or side.get("sound") or ""
    return side.get("text", "").strip() or (medium if has_media else "")


def _likely(usable: list[int], cells: list[list[str]], names: list[str]) -> list[int]:
    """The columns that could be a side."""
    if not usable:
        return [0]
    fullest = max(len(cells[at]) for at in usable)
    likely = [at for at in usable if len(cells[at]) * 2 >= fullest]
    likely = likely if len(likely) > 1 else usable[:]
    for at in likely[:]:
        role = role_of(names[at])
        is_aside = role == ASIDE or (at == likely[0] and _is_index(cells[at]))
        is_copy = at != likely[0] and cells[at] == cells[likely[0]]
        if len(likely) > 2 and (is_aside or is_copy) and role not in (FRONT, BACK):
            likely.remove(at)
    return likely


def _sides(likely: list[int], names: list[str]) -> list[int]:
    roles = [role_of(name) for name in names] or [""]
    fronts = [at for at in likely if roles[at] == FRONT]
    backs = [at for at in likely if roles[at] == BACK]
    if fronts and backs:
        return [fronts[0], backs[0]]
    if backs and backs[0] != likely[0]:
        return [likely[0], backs[0]]
    return (likely + likely)[:2]


def _is_index(cells: list[str]) -> bool:
    """Row numbers, or a category that many rows share."""
    numbers = [cell.rstrip(".)") for cell in cells]
    if all(0 < len(number) < 10 and not number.strip("0123456789") for number in numbers):
        return all(int(after) == int(before) + 1 for before, after in zip(numbers, numbers[1:]))
    return len(set(cells)) * 3 <= len(cells)


def _is_ragged(body: list[list[str]]) -> bool:
    """A second side may have lost its end at a comma."""
    widths = {len(row) for row in body if len(row) > 1}
    return 2 in widths and any(_filled(row) > 2 for row in body)


def _example(column: int, cell: str) -> Text:
    return message("import.column", number=column + 1, example=shortened(cell, 24))


def _headings_choice(has_headings: bool) -> Choice:
    options: list[tuple[str, Text]] = [
        ("no", message("import.headings.no")),
        ("yes", message("import.headings.yes")),
    ]
    value = "yes" if has_headings else "no"
    return choice("headings", message("import.choice.headings"), value, options)


def _html_choice(is_html: bool) -> Choice:
    options: list[tuple[str, Text]] = [
        ("no", message("import.html.no")),
        ("yes", message("import.html.yes")),
    ]
    return choice("html", message("import.choice.html"), "yes" if is_html else "no", options)
