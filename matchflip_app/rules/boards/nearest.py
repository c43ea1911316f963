"""The subjects that a theme nearly names: with a slip, in part, or in another order."""

from __future__ import annotations

from .spelling import is_latin, slips_allowed
from .subjects import Spellings, Subject
from .tables import need, subject_table

__all__ = ["Guess", "mistyped_name", "nearest_subjects", "partial_name"]

MOST_NEAREST = 3
# These bound the time that a long theme takes.
MOST_SPANS, MOST_WORDS, LONGEST_NAME = 6, 6, 40
# Only in a name this long can the first letter be a slip, or a real word, as in "harry porter".
LONG_NAME = 9
# A word this long tells of a subject by itself.
TELLING_WORD = 7


class Guess:
    """The words from `start` to `end` stand for the subject that has this number."""

    def __init__(self, start: int, end: int, number: int | None) -> None:
        self.start, self.end, self.number = start, end, number or 0


def mistyped_name(
    spellings: Spellings, keys: list[str], said: list[int], strange: list[int]
) -> Guess | None:
    """`said` is the places in `keys` that say something, and `strange` those that may be slips."""
    spans = [(0, len(keys)), (said[0], said[-1] + 1)]
    for length in (3, 2, 1):
        spans += [(at - back, at - back + length) for at in strange for back in range(length)]
    tried: list[str] = []
    for start, end in spans:
        key = "".join(keys[start:end]) if start >= 0 and end <= len(keys) else ""
        if key in tried or not 0 < len(key) <= LONGEST_NAME or len(tried) >= MOST_SPANS:
            continue
        tried.append(key)
        if any(start <= at < end for at in strange):
            most = slips_allowed(" ".join(keys[start:end]).strip())
        else:
            most = int(len(key) >= LONG_NAME and len(said) > 1)
        for _, other in spellings.near(key, most) if most else []:
            if other[0] == key[0] or len(key) >= LONG_NAME:
                return Guess(start, end, spellings.number_of(other))
    return None


def partial_name(
    spellings: Spellings, keys: list[str], said: list[int], weak: list[int], known: list[int]
) -> Guess | None:
    """`weak` is the places of words with no good meaning of their own, and `known` with any."""
    typed = [keys[at] for at in said]
    for shared, words in _sharing(spellings, typed):
        places = [at for at in said if keys[at] in words]
        # The snake and the ladder in a list of nouns are no game.
        is_reordered = shared == len(set(words)) > 1 and 2 * shared > len(set(typed))
        is_part = shared == len(set(typed)) > 1 and bool(weak)
        # A cabinet is more likely furniture than part of a film's title.
        telling = [at for at in places if len(keys[at]) >= TELLING_WORD and at not in known]
        is_telling = weak == said and bool(telling)
        if is_reordered or is_part or is_telling:
            return Guess(places[0], places[-1] + 1, spellings.number_of("".join(words)))
    return None


def nearest_subjects(
    spellings: Spellings, key: str, typed: list[str], taken: list[int]
) -> list[Subject]:
    """Those spelt most like `key`, and then those that share most of the `typed` words."""
    is_spellable = TELLING_WORD <= len(key) <= LONGEST_NAME and is_latin(key)
    close = spellings.near(key, slips_allowed(key) + bool(typed)) if is_spellable else []
    # One word of a long name is mostly chance.
    sharing = [words for shared, words in _sharing(spellings, typed) if 2 * shared >= len(words)]
    keys = [other for _, other in close] + ["".join(words) for words in sharing]
    numbers: list[int] = []
    for other in keys:
        number = spellings.number_of(other) if len(numbers) < MOST_NEAREST else None
        if number is not None and number not in numbers + taken:
            numbers.append(number)
    need([subject_table(number) for number in numbers])
    return [Subject(number) for number in numbers]


def _sharing(spellings: Spellings, typed: list[str]) -> list[tuple[int, list[str]]]:
    """Spellings with how many typed words each has: the most first, the rarest, the shortest."""
    ranked = []
    for word in typed[:MOST_WORDS]:
        holders = spellings.holding(word) if len(word) > 2 and is_latin(word) else []
        for words in holders:
            shared = len(set(words) & set(typed))
            ranked.append((-shared, len(holders), len(words), words))
    return [(-one[0], one[3]) for one in sorted(ranked)]
