"""Anki's fields: HTML, sounds and cloze gaps. Nothing here is ever put on a page as markup."""

from __future__ import annotations

from ..deck import Side
from .entities import unescaped

__all__ = ["has_cloze", "looks_like_html", "side_of_html", "with_gap"]

GAP = "[…]"
# These have no space around them. Any other tag ends a word.
INLINE = (
    "a", "abbr", "b", "big", "code", "del", "em", "font", "i", "ins", "mark", "rb", "ruby", "s",
    "small", "span", "strike", "strong", "u",
)  # fmt: skip
UNSEEN = ("script", "style", "rp", "title")
RAISED = dict(zip("0123456789+-=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ"))
LOWERED = dict(zip("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"))


def looks_like_html(text: str) -> bool:
    return any(sign in text for sign in ("<br", "</div>", "</b>", "&nbsp;", "<img src=", "[sound:"))


def side_of_html(html: str) -> Side:
    """A field's words, and the names of its first picture and its first sound."""
    side: Side = {}
    pieces = html.split("<")
    words, until = [pieces[0]], ""
    for piece in pieces[1:]:
        tag, closed, text = piece.partition(">")
        name = (tag.replace("/", " ").split() or [""])[0].lower()
        opens = not tag.startswith("/")
        if until:
            if piece.rpartition("-->")[1] if until == "-->" else name == until and not opens:
                words.append(piece.rpartition("-->")[2] if until == "-->" else text)
                until = ""
        elif piece.startswith("!--"):
            _, ended, text = piece.partition("-->")
            words.append(text)
            until = "" if ended else "-->"
        elif not closed or not ("a" <= tag.lstrip("/")[:1].lower() <= "z"):
            words.append("<" + piece)
        elif opens and name in UNSEEN:
            until = name
        else:
            if name == "img" and "picture" not in side and (source := _attribute(tag, "src")):
                side["picture"] = source
                side["description"] = _attribute(tag, "alt")
            words.append(_after(name, opens, text))
    pieces = "".join(words).split("[sound:")
    for at in range(1, len(pieces)):
        name, _, pieces[at] = pieces[at].partition("]")
        if name and "sound" not in side:
            side["sound"] = unescaped(name)
    side["text"] = unescaped(" ".join(pieces))
    return side


def _after(tag: str, opens: bool, text: str) -> str:
    """The text that follows a tag, as near as plain text comes to how it would look."""
    if tag == "rt":
        return f"({text}" if opens else f"){text}"
    if tag not in ("sub", "sup"):
        return text if tag in INLINE else " " + text
    small = RAISED if tag == "sup" else LOWERED
    if opens and all(letter in small for letter in text):
        return "".join(small[letter] for letter in text)
    is_power = opens and tag == "sup" and text not in ("st", "nd", "rd", "th", "e", "er", "o", "a")
    return "^" + text if is_power else text


def _attribute(tag: str, name: str) -> str:
    for start in (f" {name}=", f" {name.upper()}="):
        value = tag.replace("\n", " ").partition(start)[2].lstrip()
        if value:
            quote = value[0] if value[0] in "\"'" else ""
            return unescaped(value[1:].partition(quote)[0] if quote else value.split()[0])
    return ""


def _cloze_numbers(piece: str) -> list[int]:
    """The numbers of the cloze that `piece` would open after `{{c`."""
    numbers, found, _ = piece.partition("::")
    if not found or len(numbers) > 20 or numbers.strip("0123456789,"):
        return []
    return [int(number) for number in numbers.split(",") if number]


def has_cloze(text: str) -> bool:
    return "{{c" in text and any(
        _cloze_numbers(piece) and "}}" in text for piece in text.split("{{c")[1:]
    )


def with_gap(text: str) -> list[str]:
    """A cloze note's sentence with its first gap open and the others filled, and the answer."""
    pieces = text.split("{{c")
    first = min(number for piece in pieces[1:] for number in _cloze_numbers(piece))
    # Each cloze that is still open: whether it is asked for, its words, and its words with gaps.
    open_ones: list[tuple[bool, list[str], list[str]]] = [(False, [pieces[0]], [pieces[0]])]
    answers: list[str] = []

    def add(whole: str, gapped: str) -> None:
        open_ones[-1][1].append(whole)
        open_ones[-1][2].append(gapped)

    def close() -> None:
        is_asked, whole, gapped = open_ones.pop()
        answer, _, hint = "".join(whole).partition("::")
        if not is_asked:
            add(answer, "".join(gapped).partition("::")[0])
            return
        if answer not in answers and not any(one[0] for one in open_ones):
            answers.append(answer)
        add(answer, f"[{hint}]" if hint.strip() else GAP)

    for piece in pieces[1:]:
        if numbers := _cloze_numbers(piece):
            open_ones.append((first in numbers, [], []))
        parts = (piece.partition("::")[2] if numbers else "{{c" + piece).split("}}")
        add(parts[0], parts[0])
        for part in parts[1:]:
            if len(open_ones) > 1:
                close()
            else:
                add("}}", "}}")
            add(part, part)
    while len(open_ones) > 1:
        close()
    return ["".join(open_ones[0][2]), ", ".join(answers)]
