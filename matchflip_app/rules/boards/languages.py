"""Words of other languages, as the English words or the subjects that they stand for."""

from __future__ import annotations

from .spelling import is_latin
from .tables import LOOSE_ROUTE, SURE_ROUTE, UNSPACED, need, table, word_table
from .word_index import targets_in

__all__ = ["ALSO_ENGLISH", "ENGLISH", "GRAMMAR", "SUBJECT", "Dictionary"]

# A meaning is an English word, an emoji, or one of the first two of these. The third stands before
# a subject's number, and the fourth before the meaning of a word that English has too.
ENGLISH, GRAMMAR, SUBJECT, ALSO_ENGLISH = "=", "-", "@", "?"
# This bounds what one theme can make a browser download.
MOST_TABLES = 8
LONGEST_UNSPACED = 14
ARABIC_STARTS = ("وال", "بال", "ال", "لل", "و")
PLURAL_ENDINGS = ("s", "es", "en", "n", "e", "ler", "lar", "leri", "lari", "ات", "ين", "ون", "ها")
SINGULAR_ENDINGS = ("", "o", "a", "e", "а", "я", "ь", "о", "ه", "ा", "ी")
LONGEST_ENDING = 3
COMPOUND_ENDINGS = ("tiere", "stiere", "ntiere", "dieren", "welt", "wereld", "party", "feest")
SHORTEST_PART = 3
HANGUL, HAN = "가", "一"
KOREAN_PARTICLES = "들와과의을를은는이가랑에"


class Dictionary:
    """As much of the word tables as these words need."""

    def __init__(self, typed: list[str], is_foreign: bool) -> None:
        self._names: list[str] = []
        for word in typed:
            for start in list(word) if word >= UNSPACED else _bare_forms(word):
                name = word_table(start)
                if name not in self._names and len(self._names) < MOST_TABLES:
                    self._names.append(name)
        need(self._names)
        own = [self._listed(word) for word in typed]
        # One word that only another language has settles what "chat" or "pain" means.
        telling = [one for one in own if one and one[0] not in (ENGLISH, ALSO_ENGLISH)]
        self._is_foreign = is_foreign or bool(telling)

    def table_of(self, word: str) -> bytes:
        name = word_table(word)
        return table(name) if name in self._names else b""

    def meaning(self, word: str) -> str:
        """Or "", if no table has the word."""
        found = self._listed(word)
        if found.startswith(ALSO_ENGLISH):
            return found[1:] if self._is_foreign else ENGLISH
        return found

    def foreign_meaning(self, word: str) -> str:
        """For a word that means nothing here as English."""
        found = self._listed(word).lstrip(ALSO_ENGLISH)
        return "" if found in (ENGLISH, GRAMMAR) else found

    def plural_meaning(self, word: str) -> str:
        """Without an Arabic article too."""
        forms = _bare_forms(word)
        ends = [(form, end) for form in forms for end in PLURAL_ENDINGS if form.endswith(end)]
        stems = [form[: -len(end)] for form, end in ends]
        return self._first(forms + [stem for stem in stems if len(stem) >= _shortest_stem(word)])

    def compound_meaning(self, word: str) -> str:
        """Of the farm in "Bauernhoftiere", as German and Dutch run their nouns together."""
        cuts = range(len(word) - SHORTEST_PART, SHORTEST_PART - 1, -1)
        return self._first([word[:cut] for cut in cuts if word[cut:] in COMPOUND_ENDINGS])

    def stem_meaning(self, word: str) -> str:
        """With any short ending in place of its own."""
        cuts = range(1, LONGEST_ENDING + (0 if is_latin(word) else 1))
        stems = [form[:-cut] for cut in cuts for form in _bare_forms(word)]
        long = [stem for stem in stems if len(stem) > _shortest_stem(word)]
        return self._first([stem + ending for stem in long for ending in SINGULAR_ENDINGS])

    def unspaced(self, text: str) -> tuple[list[str], bool]:
        """The meanings in Chinese, Japanese or Korean text, and whether they cover most of it."""
        found, at, covered = [], 0, 0
        while at < len(text):
            length = min(LONGEST_UNSPACED, len(text) - at)
            while length and not (_can_be_word(text, at, length) and self._at(text, at, length)):
                length -= 1
            if length:
                found.append(self._at(text, at, length))
            at, covered = at + max(1, length), covered + length
        return found, 2 * covered >= len(text)

    def _at(self, text: str, at: int, length: int) -> str:
        return self._listed(text[at : at + length])

    def _first(self, forms: list[str]) -> str:
        return next(filter(None, map(self.foreign_meaning, forms)), "")

    def _listed(self, word: str) -> str:
        found = targets_in(self.table_of(word), word)
        meanings = [one for one in found if one[0] not in (SURE_ROUTE, LOOSE_ROUTE)]
        return meanings[0] if meanings else ENGLISH if found else ""


def _bare_forms(word: str) -> list[str]:
    starts = [start for start in ARABIC_STARTS if word.startswith(start)]
    return [word] + [word[len(start) :] for start in starts if len(word) > len(start) + 1]


def _shortest_stem(word: str) -> int:
    return 3 if is_latin(word) else 2


def _can_be_word(text: str, at: int, length: int) -> bool:
    """A syllable or two in the middle of a word mean nothing, but a Chinese character does."""
    if text[at] >= HANGUL:
        return length > 1 or (at == 0 and text[1:2] in KOREAN_PARTICLES)
    return text[at] >= HAN or length > 2 or (length == 2 and at in (0, len(text) - 2))
