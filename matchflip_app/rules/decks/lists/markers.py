"""What starts each line of a list, and is no part of a pair: a bullet, a number or a letter."""

from __future__ import annotations

__all__ = ["is_numbered", "lines_above", "without_bold", "without_number"]

# The last three are Word's, from its symbol fonts.
BULLETS = "•◦▪▫●○■□◆❖‣⁃➢➤►▶☐✓✔\uf0a7\uf0b7\uf0d8"
# These may start a word too.
SPACED_BULLETS = ("- ", "-\t", "* ", "*\t", "– ", "–\t", "· ", "·\t", "o\t")
DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
BOLD = "**"


def _marker(text: str) -> tuple[str | int, str]:
    """A line's bullet, or its place in a count, or "", and then the rest."""
    text = text.lstrip()
    if text and (text[0] in BULLETS or text[:2] in SPACED_BULLETS):
        return text[0], text[1:].lstrip()
    start = text.lstrip("(")
    if start[1:3] in (") ", ")\t", ". ", ".\t") and "A" <= start[0] <= "z":
        return LETTERS.find(start[0].lower()) + 1, start[3:].lstrip()
    rest = start.lstrip(DIGITS)
    if not 0 < len(start) - len(rest) < 6:
        return "", text
    number = int(start[: len(start) - len(rest)])
    if rest[:1] in (".", ")") and rest[1:2] not in DIGITS:
        return number, rest[1:].lstrip()
    rest = rest.lstrip(" ")
    if rest[:2] in ("- ", "– ", ": ") and number < 1000 and _is_a_pair(rest[2:]):
        return number, rest[2:]
    return "", text


def _is_a_pair(rest: str) -> bool:
    """In "1 - uno" and "3 - 1 = 2" the number is the lesson, but not in "1 - perro - dog"."""
    return rest[:1] not in DIGITS and any(sign in rest for sign in (" - ", " – ", " = ", ": "))


def without_number(text: str) -> str:
    return _marker(text)[1]


def without_bold(line: str) -> str:
    """A chat writes `**perro** - dog`."""
    is_bold = line.startswith(BOLD) and line.count(BOLD) % 2 == 0
    return line.replace(BOLD, "") if is_bold else line


def is_numbered(rows: list[list[str]]) -> bool:
    """Whether most rows share a bullet, or count up. A list of shapes or of dates does neither."""
    markers = [marker for marker in (_marker(row[0])[0] for row in rows if row) if marker]
    if len(markers) < 2 or len(markers) * 2 <= len(rows):
        return False
    bullets = [marker for marker in markers if isinstance(marker, str)]
    if len(set(bullets)) * 2 > len(bullets) + 1 or len(set(bullets)) == len(markers):
        return False
    numbers = [marker for marker in markers if isinstance(marker, int)]
    # A count starts again under each heading.
    steps = [
        after == before + 1 or after == numbers[0] == 1 < before
        for before, after in zip(numbers, numbers[1:])
    ]
    return sum(steps) * 3 >= len(steps) * 2


def lines_above(rows: list[list[str]]) -> int:
    """How many lines of plain text stand above a list's number 1."""
    for at, row in enumerate(rows):
        marker = _marker("".join(row[:1]))[0]
        if marker or len(row) > 1:
            return at if marker == 1 else 0
    return 0
