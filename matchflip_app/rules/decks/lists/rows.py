"""What each row becomes: a pair, or a reason why not."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from ...messages import Text, message
from ..deck import LONGEST_TEXT, Side, is_filled
from .cells import cells_of
from .choices import shortened
from .markup import has_cloze, side_of_html, with_gap
from .plan import Plan
from .table import is_blank

__all__ = ["LONGEST_CELL", "Entry", "entry_of", "read_rows", "with_media"]

# With all its markup.
LONGEST_CELL = 10_000
MEDIA = ("picture", "sound")


class Entry(TypedDict):
    """A row that is left out has a `reason`, and a pair a `key` that only its repeats share.

    Until `with_media`, a picture or a sound is the name that the file has for it.
    """

    row: int
    sides: NotRequired[list[Side]]
    key: NotRequired[str]
    text: NotRequired[str]
    reason: NotRequired[Text]


def read_rows(rows: list[list[str]], offset: int, plan: Plan) -> list[Entry]:
    """A slice of a table, which has `offset` rows before it. Blank rows give nothing."""
    entries: list[Entry] = []
    for place, row in enumerate(rows):
        at = offset + place
        if at == plan["headings"] or is_blank(row):
            continue
        cells = cells_of(row, plan["traits"], plan["numbered"], plan["rejoin"])
        if at < plan["start"]:
            entries.append(_skipped(at + 1, cells, message("import.skipped.title")))
        else:
            entries.append(_read(at + 1, cells, plan))
    return entries


def _read(row: int, cells: list[str], plan: Plan) -> Entry:
    texts = [cells[at] if at < len(cells) else "" for at in plan["columns"]]
    if len(texts[0]) > LONGEST_CELL or len(texts[1]) > LONGEST_CELL:
        return _skipped(row, texts, message("import.skipped.long", most=LONGEST_TEXT))
    if has_cloze(texts[0]):
        if "::image-occlusion:" in texts[0]:
            return _skipped(row, [], message("import.skipped.occlusion"))
        texts = with_gap(texts[0])
    sides: list[Side] = [
        side_of_html(text) if plan["is_html"] else {"text": text} for text in texts
    ]
    if not texts[0] and not texts[1]:
        return _skipped(row, cells, message("import.skipped.empty"))
    return entry_of(row, sides)


def entry_of(row: int, sides: list[Side]) -> Entry:
    sides = [_tidy(sides[0]), _tidy(sides[1])]
    texts = [sides[0].get("text", ""), sides[1].get("text", "")]
    if len(texts[0]) > LONGEST_TEXT or len(texts[1]) > LONGEST_TEXT:
        return _skipped(row, texts, message("import.skipped.long", most=LONGEST_TEXT))
    if not sides[0] or not sides[1]:
        return _skipped(row, texts, message("import.skipped.one_side"))
    key = "\t".join(texts + [side.get(part, "") for side in sides for part in MEDIA])
    return {"row": row, "sides": sides, "key": key}


def _tidy(side: Side) -> Side:
    tidy: Side = {}
    if text := " ".join(side.get("text", "").split()):
        tidy["text"] = text
    if sound := side.get("sound"):
        tidy["sound"] = sound
    if picture := side.get("picture"):
        tidy["picture"] = picture
        if description := shortened(side.get("description", ""), LONGEST_TEXT):
            tidy["description"] = description
    return tidy


def with_media(entries: list[Entry], opened: dict[str, dict[str, Text]]) -> list[Entry]:
    """Entries with media's ids. `opened` has, by part and name, an id or why there is none."""
    return [_with_media(entry, opened) for entry in entries]


def _with_media(entry: Entry, opened: dict[str, dict[str, Text]]) -> Entry:
    if "sides" not in entry:
        return entry
    for side in entry["sides"]:
        reason, label = "", side.get("description") or side.get("picture") or side.get("sound", "")
        for part in MEDIA:
            if name := str(side.pop(part, "")):
                result = opened[part][name]
                if isinstance(result, str):
                    side[part] = result
                else:
                    reason = result
        if not is_filled(side):
            texts = [one.get("text", "") for one in entry["sides"]]
            return _skipped(entry["row"], texts + [label], reason)
    return entry_of(entry["row"], entry["sides"])


def _skipped(row: int, cells: list[str], reason: Text) -> Entry:
    text = shortened(" · ".join(cell[:100] for cell in cells[:6] if cell))
    return {"row": row, "text": text, "reason": reason}
