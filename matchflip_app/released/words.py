"""The generator's word lists and its spelling check, as released."""

from ..rules.boards import route_table
from ..rules.boards.spelling import distance
from ..rules.boards.tables import TABLE_NAMES, table
from ..rules.boards.word_index import WordIndex

_LINES = (
    line
    for name in TABLE_NAMES
    if not name.startswith(("names", "spellings", "subjects"))
    for line in table(name).decode().splitlines()
)
# Lines of an English word and its like in other languages.
TRANSLATIONS = "".join(f"\n{line}." for line in _LINES if "a" <= line[:1] <= "z") + "\n"
TRANSLATION_INDEX = WordIndex(TRANSLATIONS)
SURE_ROUTES, LOOSE_ROUTES = WordIndex(route_table.SURE), WordIndex(route_table.LOOSE)


def is_slip_for(typed: str, word: str) -> bool:
    return typed != "" and typed[:1] == word[:1] and distance(typed, word, 1) <= 1
