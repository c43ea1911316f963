"""One spelling for all the ways to write a name, and how far apart two spellings are."""

from __future__ import annotations

from .text import words

__all__ = [
    "distance",
    "is_latin",
    "key_of",
    "key_words",
    "near",
    "plain_words",
    "slips_allowed",
    "slips_of",
]

# What `words` leaves, and people type either way: apostrophes, vowel marks, and variant letters.
DROPPED = "'’`´ـ\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u093c\u09bc\u200c"
VARIANTS = "أإآٱىیےئؤةہھکँІЇЄҐőŐűŰșȘțȚãõảạầấẩậắằặếềểệễịỉốồổộớờởợơụủứừửựưđĐ×،؛؟۔।・"
USUAL = "ااااييييوهههكंіїєґoouussttaoaaaaaaaaaeeeeeiiooooooooouuuuuuudd       "
LETTERS = dict(zip(VARIANTS, USUAL))
KATAKANA, TO_HIRAGANA = ("ァ", "ヶ"), 0x60
UNSAID = ("the", "a", "an", "and", "n", "of")
NUMBERS = {
    "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7",
    "eight": "8", "nine": "9", "ten": "10", "ii": "2", "iii": "3", "iv": "4", "viii": "8",
}  # fmt: skip
SHORT_FORMS = {"saint": "st", "doctor": "dr", "mister": "mr", "mount": "mt", "versus": "vs"}
PLURALS = (("ies", "y"), ("ie", "y"), ("oes", "o"), ("oe", "o"), ("ss", "ss"), ("s", ""))
# Less their "s", these are common words of other languages.
NO_PLURALS = ("mars", "paris", "wales", "laos", "ares", "thomas")
SHORTEST_PIECE = 2
# In a word this long, all doubled letters together count as one slip: "halowen".
LONG_WORD = 7


def plain_words(text: str) -> list[str]:
    """The words of `text`, as the tables hold them."""
    # Most of the names that a build reads need no more than this.
    if text.replace(" ", "").isalpha() and is_latin(text):
        return text.lower().split()
    letters = []
    for letter in text:
        if KATAKANA[0] <= letter <= KATAKANA[1]:
            letters.append(chr(ord(letter) - TO_HIRAGANA))
        elif letter not in DROPPED:
            letters.append(LETTERS.get(letter, letter))
    return words("".join(letters))


def is_latin(word: str) -> bool:
    return max(word) <= "z"


def key_of(word: str) -> str:
    """What a plain word counts as in a name: its singular, its digits, or nothing."""
    if word in UNSAID:
        return ""
    if len(word) > 3 and word not in NO_PLURALS:
        for ending, singular in PLURALS:
            if word.endswith(ending):
                return word[: -len(ending)] + singular
    return NUMBERS.get(word) or SHORT_FORMS.get(word, word)


def key_words(name: str) -> list[str]:
    return [key for key in map(key_of, plain_words(name)) if key]


def slips_allowed(typed: str) -> int:
    """Any more, and a short word would pass for too many others."""
    return len([length for length in (5, 9, 16) if len(typed) >= length])


def distance(one: str | bytes, other: str | bytes, most: int) -> int:
    """The Damerau–Levenshtein distance (optimal string alignment), or `most` + 1 if it is more.

    The libraries for this are compiled, and cannot run on MicroPython. A test holds it to one.
    """
    if abs(len(one) - len(other)) > most:
        return most + 1
    before, last = [], list(range(len(other) + 1))
    for down in range(len(one)):
        row = [down + 1] + [most + 1] * len(other)
        for across in range(max(0, down - most), min(len(other), down + most + 1)):
            cost = last[across] + (one[down] != other[across])
            if down and across and one[down] == other[across - 1]:  # noqa: SIM102
                if one[down - 1] == other[across]:
                    cost = min(cost, before[across - 1] + 1)
            row[across + 1] = min(cost, last[across + 1] + 1, row[across] + 1)
        if min(row) > most:
            return most + 1
        before, last = last, row
    return min(last[-1], most + 1)


def near(typed: str, text: bytes, most: int) -> list[tuple[int, str]]:
    """The words of `text` within `most` slips of `typed`, nearest first, each with its distance.

    Every word of `text` has a space on both sides. Cut into one piece more than it has slips, a
    word keeps a piece whole, so only the words that hold one are measured.
    """
    wanted = typed.encode()
    spaced, letters = b" " + wanted + b" ", set(wanted)
    # A letter between two pieces belongs to neither, so that no swap can spoil both.
    cuts = [(len(spaced) + 1) * number // (most + 1) for number in range(most + 2)]
    holders = set()
    for start, end in zip(cuts, cuts[1:]):
        piece = spaced[start : max(end - 1, start + SHORTEST_PIECE)]
        at = text.find(piece)
        while at >= 0:
            first, after = text.rfind(b" ", 0, at + 1) + 1, text.find(b" ", at + 1)
            if abs(after - first - len(wanted)) <= most:
                holders.add(text[first:after])
            at = text.find(piece, at + 1)
    likely = [word for word in holders if len(letters ^ set(word)) <= 2 * most]
    measured = [(distance(wanted, word, most), word.decode()) for word in likely]
    return sorted(found for found in measured if found[0] <= most)


def slips_of(typed: str, text: bytes, most: int) -> list[tuple[int, str]]:
    """As `near`, but kinder to doubled letters."""
    if most > 1 or len(typed) < LONG_WORD:
        return near(typed, text, most)
    single = _undoubled(typed)
    return [one for one in near(typed, text, 2) if one[0] < 2 or _undoubled(one[1]) == single]


def _undoubled(word: str) -> str:
    return "".join(letter for letter, before in zip(word, " " + word) if letter != before)
