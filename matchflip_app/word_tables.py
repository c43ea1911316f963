"""Makes the tables of rules/boards/tables.py from the files in subjects/ and nouns/."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .rules.boards import keyword_table, route_table
from .rules.boards.emoji import bare
from .rules.boards.emoji_table import FAMILIES
from .rules.boards.languages import ALSO_ENGLISH, ENGLISH, SUBJECT
from .rules.boards.spelling import is_latin, key_words, plain_words
from .rules.boards.subjects import EVERYDAY, PLACE, SPORT, TITLE
from .rules.boards.tables import (
    LOOSE_ROUTE,
    NAMES,
    ROUTES,
    SPELLING_START,
    SUBJECT_TABLES,
    SURE_ROUTE,
    spelling_table,
    subject_table,
    word_table,
)
from .rules.boards.thing_table import THINGS
from .rules.boards.wording import DESCRIBING, SCENERY, forms

__all__ = ["make_tables", "subjects"]

SUBJECTS, NOUNS = Path(__file__).parent / "subjects", Path(__file__).parent / "nouns"
# By file. A title may be a word that mostly means something else.
KINDS = {"places": PLACE, "sports": SPORT} | dict.fromkeys(
    ("books", "films", "games", "music", "shows"), TITLE
)
# Of english.txt, which has the commonest first.
EVERYDAY_WORDS = 9000
ARABIC_ARTICLE = "ال"

Claims = dict[str, tuple[int, list[str]]]


@dataclass(frozen=True)
class SubjectRow:
    name: str
    spellings: list[str]
    pack: str
    emoji: str
    kind: str
    is_famous: bool


@cache
def make_tables() -> dict[str, str]:
    """The text of each, by name."""
    rows, english = subjects(), " ".join(_lines(NOUNS / "english.txt")).split()
    claims = _claims(rows)
    tables = _spellings(rows, claims, english)
    for first in range(SUBJECT_TABLES):
        lines = [f"{row.name}|{row.pack}|{row.emoji}" for row in rows[first::SUBJECT_TABLES]]
        tables[subject_table(first)] = "\n".join(lines)
    by_table: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    meanings, routes = _meanings(rows, claims, english), _routes()
    own = _own_words(meanings)
    for word, route in routes:
        by_table[ROUTES if word in own else word_table(word)][route].append(word)
        # Its route shows that the word is English.
        if word not in own and meanings.get(word) == ENGLISH:
            del meanings[word]
    for word, meaning in sorted(meanings.items()):
        by_table[word_table(word)][meaning].append(word)
    for name, lines in by_table.items():
        tables[name] = "".join(f"\n{one} {' '.join(lines[one])} " for one in sorted(lines))
    return tables


def _routes() -> list[tuple[str, str]]:
    return [
        (word, sign + key)
        for sign, text in ((SURE_ROUTE, route_table.SURE), (LOOSE_ROUTE, route_table.LOOSE))
        for key, *found, _ in map(str.split, text.strip().splitlines())
        for word in found
    ]


def _own_words(meanings: dict[str, str]) -> set[str]:
    """Those that the generator looks up though no player typed them, or before any other."""
    labels = [plain_words(entry) for entry in FAMILIES.replace("\n", "|").split("|")]
    found = [*keyword_table.NAMES.split(), *re.split(r"[ |\n]", THINGS), *SCENERY, *DESCRIBING]
    found += [word for label in labels for word in ("_".join(label), *label)]
    found += [meaning.lstrip(ALSO_ENGLISH) for meaning in set(meanings.values())]
    return {stem for word in found for stem in forms(word)}


def _lines(file: Path) -> Iterator[str]:
    lines = (line.strip() for line in file.read_text(encoding="utf-8-sig").splitlines())
    return (line for line in lines if line and not line.startswith("#"))


def subjects() -> list[SubjectRow]:
    """The famous first, and then in the order of their names, which packs their spellings best."""
    rows = []
    for file in SUBJECTS.rglob("*.txt"):
        kind, is_famous = KINDS.get(file.stem, ""), file.parent == SUBJECTS
        for line in _lines(file):
            name, others, pack, emoji = (cell.strip() for cell in line.split("|"))
            spellings = [name, *filter(str.strip, others.split(","))]
            emoji = " ".join(bare(emoji).split())
            rows.append(SubjectRow(name, spellings, pack, emoji, kind, is_famous))
    return sorted(rows, key=lambda row: (not row.is_famous, row.name))


def _claims(rows: list[SubjectRow]) -> Claims:
    """Each key's subject and words. A name comes before another subject's other spelling."""
    claims: Claims = {}
    for part in (slice(1), slice(1, None)):
        for number, row in enumerate(rows):
            for found in filter(None, map(key_words, row.spellings[part])):
                claims.setdefault("".join(found), (number, found))
    return claims


def _spellings(rows: list[SubjectRow], claims: Claims, english: list[str]) -> dict[str, str]:
    everyday = set(key_words(" ".join(english[:EVERYDAY_WORDS])))
    any_word = set(key_words(" ".join(english)))
    names = [row.kind + " " for row in rows if row.is_famous]
    others: dict[str, dict[int, str]] = defaultdict(lambda: defaultdict(str))
    for key, (number, found) in claims.items():
        if is_latin(key):
            row = rows[number]
            if row.is_famous:
                is_everyday = row.kind == TITLE and key in everyday
                is_name = len(key) < SPELLING_START or found == key_words(row.name)
            else:
                is_everyday, is_name = key in (any_word if row.kind else everyday), False
            lines = names if is_name else others[spelling_table(key)]
            lines[number] += "_".join(found) + (f" {EVERYDAY} " if is_everyday else " ")
    return {NAMES: "\n".join(names)} | {
        name: "\n".join(f"{rows[number].kind}{number} {line}" for number, line in lines.items())
        for name, lines in others.items()
    }


def _meanings(rows: list[SubjectRow], claims: Claims, english: list[str]) -> dict[str, str]:
    """What each word means. Later sources overrule earlier ones."""
    meanings = dict.fromkeys(english, ENGLISH)
    for file in sorted((NOUNS / "unicode").glob("*.txt")):
        for meaning, *found in map(str.split, _lines(file)):
            meanings |= dict.fromkeys(found, meaning)
    for country, *found in map(str.split, _lines(NOUNS / "countries.txt")):
        if claim := claims.get(country):
            meanings |= dict.fromkeys(found, f"{SUBJECT}{claim[0]}")
    for key, (number, _) in claims.items():
        if not is_latin(key):
            meanings[key] = f"{SUBJECT}{number}"
    any_english = {*english, *(word for word, _ in _routes())}
    for file in sorted((NOUNS / "everyday").glob("*.txt")):
        for noun, phrases in (line.split("|") for line in _lines(file)):
            meaning = _meaning_of(noun, rows, claims)
            for word in _run_together(phrases):
                meanings[word] = (ALSO_ENGLISH if word in any_english else "") + meaning
    everyday = set(english[:EVERYDAY_WORDS])
    for line in _lines(NOUNS / "basics.txt"):
        meaning, phrases = line.split("|")
        for word in _run_together(phrases):
            meanings[word] = (ALSO_ENGLISH if word in everyday else "") + meaning.strip()
            # Unicode's annotations have some Arabic words with their article, in a narrower sense.
            meanings.pop(ARABIC_ARTICLE + word, None)
    return meanings


def _meaning_of(noun: str, rows: list[SubjectRow], claims: Claims) -> str:
    """A plain "queen" is no band."""
    number, _ = claims.get("".join(key_words(noun)), (None, None))
    if number is None or (noun.islower() and rows[number].kind == TITLE):
        return "_".join(plain_words(noun))
    return f"{SUBJECT}{number}"


def _run_together(phrases: str) -> list[str]:
    return ["".join(plain_words(phrase)) for phrase in phrases.split(",")]
