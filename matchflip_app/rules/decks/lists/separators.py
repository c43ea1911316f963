"""How a text is cut into rows and cells."""

from __future__ import annotations

from typing import TypedDict

from ...messages import Text, message
from .cells import QUESTION
from .choices import Choice, choice
from .markers import is_numbered, without_bold, without_number
from .table import Traits, is_blank, plain_traits

__all__ = ["Layout", "as_lines", "layout_of"]

LINES_LOOKED_AT = 60
NONE, NEXT_LINE = "none", "line"
# Between the cells of a table, which may be in quotes.
IN_TABLES = ("\t", ";", ",", "|")
# Between two sides that someone typed. Of two in one line, the earlier here is meant.
SPACED = (" = ", " – ", " — ", " - ", " → ", " ↔ ", " -> ", " => ", ": ")
GAP = "  "
TIGHT = ("=", "＝", "→", "：", "—", "–", ":", "，", GAP, QUESTION)
TYPED = SPACED + TIGHT
# A list of hyphenated words or of times of day has these in each line, too.
UNSURE = ("-", ":")
NOT_IN_A_SIGN = "\"'`()[]{}<.?!\n"
NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
NOT_SIDES = ("guid column", "notetype column", "deck column", "tags column")
ANKI_KEYS = ("separator", "html", "columns", "deck", "notetype", "tags", "if matches") + NOT_SIDES


class Layout(TypedDict):
    # Lines at the top that tell a program how to read the rest.
    preamble: int
    # What ends a card, if not a line's end: see `as_lines`.
    card_end: str
    separator: str
    # What a CSV parser is to split at, or "" if each line stays one cell.
    delimiter: str
    traits: Traits
    name: str
    choices: list[Choice]
    doubts: list[Text]


def layout_of(start: str, is_table_file: bool, chosen: dict[str, str]) -> Layout:
    """The layout of the text that begins with `start`. A table file is named .csv or .tsv."""
    lines = start.split("\n")
    told, preamble = _preamble(lines)
    body = "\n".join(lines[preamble : preamble + LINES_LOOKED_AT]).strip("\n")
    lines = _outside_quotes(body)
    if is_numbered([[line] for line in lines]):
        lines = [without_number(line) for line in lines]
    lines = [without_bold(line) for line in lines]
    card_end, found, rival = "", told.get("separator") or told.get("sep"), ""
    if found:
        found = NAMED.get(found.lower(), found)
    elif cards := _cards_in_one_line(body):
        found, card_end = cards
    elif _is_labelled(lines):
        found = NEXT_LINE
    else:
        found, rival = _likeliest(lines, is_table_file)
        if found == NONE and _is_in_twos(body):
            found = NEXT_LINE
    separator = chosen.get("separator", found)
    traits = _traits(told, separator)
    delimiter = ""
    if separator == NEXT_LINE:
        card_end, traits["signs"] = NEXT_LINE, ["\t"]
    elif separator == NONE:
        # No text has this, so only a cell's quotes are taken off.
        delimiter = "\x1f"
    elif not card_end and (separator in IN_TABLES or (told and separator == found)):
        delimiter = separator
        if separator in (",", ";") and not traits["is_notes"]:
            if _is_always_spaced(lines, separator):
                delimiter, traits["signs"] = separator + " ", [separator]
            traits["loose"] = delimiter
    else:
        traits["signs"] = [separator] + _stand_ins(lines, separator)
    doubts: list[Text] = []
    if rival and "separator" not in chosen:
        doubts.append(message("import.doubt.separator", used=_name(found), other=_name(rival)))
    return {
        "preamble": preamble,
        "card_end": card_end,
        "separator": separator,
        "delimiter": delimiter,
        "traits": traits,
        "name": told.get("deck", "").split("::")[-1],
        "choices": [_choice(lines, found, separator)],
        "doubts": doubts,
    }


def as_lines(text: str, card_end: str, separator: str) -> str:
    """The text with one card to a line."""
    if card_end == NEXT_LINE:
        sides = [line.replace("\t", " ") for line in text.split("\n") if not is_blank([line])]
        if _is_labelled([without_bold(side) for side in sides[:LINES_LOOKED_AT]]):
            sides = [without_bold(side).split(":", 1)[-1] for side in sides]
        return "\n".join("\t".join(sides[at : at + 2]) for at in range(0, len(sides), 2))
    if separator == NONE or separator not in text:
        return text.replace(card_end, "\n")
    cards: list[list[str]] = []
    for piece in text.replace("\n", " ").split(card_end):
        # Nothing is quoted, so a piece with no second side is the rest of the last one's.
        if separator in piece or not cards:
            cards.append([piece])
        elif piece.strip():
            cards[-1].append(piece)
    return "\n".join(card_end.join(pieces) for pieces in cards)


def _preamble(lines: list[str]) -> tuple[dict[str, str], int]:
    """What Anki's `#key:value` lines and Excel's `sep=;` say, and how many lines they are."""
    told: dict[str, str] = {}
    for count, line in enumerate(lines):
        key, _, value = line[1:].partition(":")
        if line.startswith("#") and key.lower() in ANKI_KEYS:
            told[key.lower()] = value.strip(" ") or value
        elif line.strip('"').lower().startswith("sep=") and not count:
            told["sep"] = line.strip('"')[4:5]
        else:
            return told, count
    return told, len(lines)


def _traits(told: dict[str, str], separator: str) -> Traits:
    traits = plain_traits()
    traits["is_text"] = True
    traits["is_notes"] = any(key in told for key in ANKI_KEYS)
    if "html" in told:
        traits["is_html"] = told["html"].lower().startswith("true")
    if "columns" in told:
        traits["names"] = told["columns"].split(separator)
    for key in NOT_SIDES:
        number = told.get(key, "").strip("\t,;")
        if number and len(number) < 4 and not number.strip("0123456789"):
            traits["hidden"].append(int(number) - 1)
            if key == "deck column":
                traits["deck_column"] = int(number) - 1
    return traits


def _outside_quotes(text: str) -> list[str]:
    """The text's rows, with a letter in place of each cell that is in quotes."""
    pieces = text.replace('""', "").split('"')
    kept, at = [pieces[0]], 1
    while at < len(pieces):
        before = kept[-1].rstrip(" ")[-1:]
        after = pieces[at + 1].lstrip(" ")[:1] if at + 1 < len(pieces) else "?"
        if before in "\n\t;,|" and after in "\n\t;,|":
            kept.append("q" + pieces[at + 1])
            at += 2
        else:
            kept.append("q" + pieces[at])
            at += 1
    lines = "".join(kept).split("\n")
    return [line for line in lines if line.strip("\t;, ") and not is_blank([line])]


def _signs_in(text: str) -> list[str]:
    """Each run of punctuation that could have been chosen to separate things."""
    runs, run = [], ""
    for letter in text + "a":
        if letter < "\x7f" and not (
            letter.isalpha() or letter.isdigit() or letter in NOT_IN_A_SIGN
        ):
            run += letter
            continue
        if sign := run.strip(" "):
            runs.append(f" {sign} " if sign == "-" and run == " - " else sign)
        run = ""
    return [sign for sign in runs if sign != "-"]


def _cards_in_one_line(body: str) -> tuple[str, str] | None:
    """Quizlet can put a whole set on one line. Gives what ends a side, and what ends a card."""
    if "\n" in body.strip():
        return None
    runs = _signs_in(body[:1500])
    ranked = sorted(set(runs), key=lambda sign: (sign not in "\t;", -runs.count(sign), sign))[:2]
    if len(ranked) < 2:
        # "cat, dog, bird"
        return (NONE, runs[0]) if len(runs) > 1 and runs[0] in IN_TABLES else None
    between, end = sorted(ranked, key=runs.index)
    return (between, end) if runs.count(between) > 1 else None


def _is_in_twos(body: str) -> bool:
    blocks = [block.strip().count("\n") for block in body.split("\n\n") if block.strip()]
    return len(blocks) > 1 and blocks[0] == 1 and all(count == 1 for count in blocks[:-1])


def _is_labelled(lines: list[str]) -> bool:
    """Whether lines take turns, as "Q: …" and "A: …" do."""
    labels = [line.partition(": ")[0].strip("0123456789.* ") for line in lines if ": " in line]
    # The last line may be cut short.
    if len(labels) < max(4, len(lines) - 1) or labels[0] == labels[1] or ": " not in lines[0]:
        return False
    is_plain = not any(sign in labels[0] + labels[1] for sign in IN_TABLES)
    return is_plain and labels[2:] == labels[:-2]


def _holds(line: str, sign: str) -> bool:
    return sign in (line if sign in IN_TABLES else line.strip().lstrip("-").rstrip(":"))


def _own_signs(lines: list[str]) -> list[str]:
    """Separators of the owner's own making, such as `::` or `~`."""
    found = {sign for line in lines[:3] for sign in _signs_in(line[:300])}
    known = "".join(IN_TABLES)
    own = [sign for sign in found if (len(sign) > 1 or sign in "~/>") and " " not in sign]
    own = [sign for sign in own if not any(letter in sign for letter in known + "&")]
    return sorted(own + (["||"] if "||" in found else []), key=lambda sign: (-len(sign), sign))


def _likeliest(lines: list[str], is_table_file: bool) -> tuple[str, str]:
    """The separator, and another that would do as well, or ""."""
    own = _own_signs(lines)
    strong = [sign for sign in own if len(sign) > 1]
    typed = list(SPACED) + strong + list(TIGHT) + own[len(strong) :]
    counts = {sign: sum(_holds(line, sign) for line in lines) for sign in typed + list(IN_TABLES)}
    if counts["\t"] * 3 >= len(lines) > 0:
        return "\t", ""
    # Commas are common within sides, so between them they are regular, or have no space after.
    tables = sorted(
        IN_TABLES[1:], key=lambda sign: (-_regularity(lines, sign), IN_TABLES.index(sign))
    )
    tight = [sign for sign in tables if not _is_always_spaced(lines, sign)]
    first = tables if is_table_file else [sign for sign in tight if "||" not in own]
    if not is_table_file and any(counts[sign] == len(lines) for sign in SPACED[:-1]):
        # "mil - 1,000"
        first = [sign for sign in first if sign != ","]
    order = first + typed + [sign for sign in tables if sign not in first]
    best = sorted(order, key=lambda sign: (-counts[sign], order.index(sign)))[0]
    are_typed = [any(_holds(line, sign) for sign in SPACED + ("- ",)) for line in lines]
    if sum(are_typed[1:]) > counts[best] and not is_table_file:
        best = sorted(SPACED, key=lambda sign: (-counts[sign], SPACED.index(sign)))[0]
        best = best if counts[best] else " - "
        counts[best] = sum(are_typed)
    if counts[best] * 2 <= len(lines) and not _is_under_titles(lines, best):
        hyphens = sum(line.count("-") == 1 and _holds(line, "-") for line in lines)
        return ("-", NONE) if hyphens == len(lines) > 2 else (NONE, "")
    rivals = [
        sign
        for sign in order
        if counts[sign] >= counts[best]
        and sign.strip(" ") not in best
        and (best not in SPACED or sign in SPACED + IN_TABLES)
        and sign != QUESTION
        and (sign not in IN_TABLES or _regularity(lines, sign) >= _regularity(lines, best))
    ]
    is_unsure = best in UNSURE or counts[best] * 5 < len(lines) * 3
    return best, rivals[0] if rivals else NONE if is_unsure else ""


def _is_under_titles(lines: list[str], sign: str) -> bool:
    """Whether a short table has as many lines of titles above it as it has rows."""
    return len(lines) < 9 and sign in IN_TABLES and all(sign in line for line in lines[-3:] or [""])


def _regularity(lines: list[str], sign: str) -> int:
    """The most lines that hold `sign` equally often."""
    counts = [line.count(sign) for line in lines]
    return max([counts.count(count) for count in set(counts) if count] or [0])


def _is_always_spaced(lines: list[str], sign: str) -> bool:
    text = "\n".join(lines)
    return sign in text and text.count(sign) == text.count(sign + " ")


def _stand_ins(lines: list[str], separator: str) -> list[str]:
    """Other typed signs, if the list mixes them. A first line alone with one is a title."""
    signs = [sign for sign in SPACED + ("=", "\t", " -", "- ") if sign != separator]
    if lines and not _holds(lines[0], separator):
        rest = [line for line in lines[1:] if not _holds(line, separator)]
        if len(lines) > 3 and not any(_holds(line, sign) for line in rest for sign in signs):
            return []
    return signs


def _name(separator: str) -> Text:
    names: dict[str, Text] = {
        "\t": message("import.separator.tab"),
        ",": message("import.separator.comma"),
        ";": message("import.separator.semicolon"),
        " ": message("import.separator.space"),
        GAP: message("import.separator.gap"),
        NEXT_LINE: message("import.separator.line"),
        NONE: message("import.separator.none"),
    }
    sign = separator.strip()
    if separator in SPACED:
        return message("import.separator.spaced", sign=sign)
    return names.get(separator) or message("import.separator.sign", sign=sign)


def _choice(lines: list[str], found: str, separator: str) -> Choice:
    text = "\n".join(lines)
    offered = [found]
    for sign in (
        list(IN_TABLES + TYPED) + _own_signs(lines) + ["-", " ", NEXT_LINE, NONE, separator]
    ):
        is_new = sign not in offered and sign not in [one.strip() for one in offered]
        if (sign in text or sign in (NEXT_LINE, NONE, separator)) and is_new:
            offered.append(sign)
    options = [(sign, _name(sign)) for sign in offered]
    return choice("separator", message("import.choice.separator"), separator, options)
