"""What a theme is about: each of its words as a pack, and as the emoji that it names."""

from __future__ import annotations

from . import keyword_table, route_table
from .emoji import bare, pair_for
from .packs import BY_KEY, PACK_KEYS, Pack
from .text import words
from .wording import FILLERS, SCENERY, forms, is_slip_for

# How sure a topic is. One that is less than half as sure as the best is dropped.
LISTED, SURE, SCENE, LOOSE = 100, 60, 29, 28
MOST_TOPICS = 4
# Chinese and Japanese put no spaces between words.
UNSPACED = "\u3040"


class WordIndex:
    """Lines of "target word word .", searched in place: building a dict would take far longer."""

    def __init__(self, text: str) -> None:
        # MicroPython counts through a str from its start at every index.
        self._text = text.encode()

    def has_word_starting(self, start: str) -> bool:
        return self._text.find((" " + start).encode()) >= 0

    def targets(self, word: str) -> list[str]:
        text, wanted = self._text, (" " + word + " ").encode()
        found = []
        at = text.find(wanted)
        while at >= 0:
            start = text.rfind(b"\n", 0, at) + 1
            found.append(text[start : text.find(b" ", start)].decode())
            at = text.find(wanted, at + 1)
        return found


SURE_ROUTES, LOOSE_ROUTES = WordIndex(route_table.SURE), WordIndex(route_table.LOOSE)
NAMES, TAGS = WordIndex(keyword_table.NAMES), WordIndex(keyword_table.TAGS)
TRANSLATIONS = WordIndex(keyword_table.TRANSLATIONS)
LISTED_WORDS = {word: key for key in PACK_KEYS for word in BY_KEY[key].words}


class Topic:
    def __init__(self, pack: Pack, weight: int, named: list[str], tagged: list[str]) -> None:
        self.pack = pack
        self.weight = weight
        self.named = named
        self.tagged = tagged


def topics_of(theme: str) -> list[Topic]:
    """The theme's topics in the order typed, one for each pack. None, if it cannot be placed."""
    typed = words(theme)
    found = _of_emoji(theme) + _of_words([word for word in typed if word not in FILLERS])
    if not found:
        found = [topic for word in typed[:MOST_TOPICS] for topic in _guessed(word)]
    merged: list[Topic] = []
    for topic in found:
        same = [other for other in merged if other.pack is topic.pack]
        if same:
            same[0].weight = min(LISTED, same[0].weight + topic.weight)
            same[0].named += topic.named
            same[0].tagged += topic.tagged
        else:
            merged.append(topic)
    best = max([0] + [topic.weight for topic in merged])
    return [topic for topic in merged if topic.named or 2 * topic.weight >= best][:MOST_TOPICS]


def _of_words(typed: list[str]) -> list[Topic]:
    found = []
    while typed:
        phrase = _of_word("_".join(typed[:2])) if len(typed) > 1 else []
        found += phrase or _of_any_language(typed[0])
        typed = typed[2 if phrase else 1 :]
    return found


def _of_any_language(word: str) -> list[Topic]:
    if max(word) >= UNSPACED:
        return _of_unspaced(word)
    english = _of_word(word)
    if english and english[0].weight >= SURE:
        return english
    # Beyond an English plural, try the endings of other languages.
    stems = forms(word) + [word[:-1] + end for end in ("", "o", "a", "e", "а")] + [word[:-2] + "ое"]
    for stem in stems if len(word) > 4 and not english else [word]:
        for meaning in TRANSLATIONS.targets(stem):
            return _of_word(meaning)
    return english


def _of_unspaced(text: str) -> list[Topic]:
    found = []
    while text and len(found) < MOST_TOPICS:
        length = 0
        while length < len(text) and TRANSLATIONS.has_word_starting(text[: length + 1]):
            length += 1
        while length and not TRANSLATIONS.targets(text[:length]):
            length -= 1
        if length:
            found += _of_word(TRANSLATIONS.targets(text[:length])[0])
        text = text[max(1, length) :]
    return found


def _of_word(word: str) -> list[Topic]:
    stems = forms(word)
    listed = [LISTED_WORDS[stem] for stem in stems if stem in LISTED_WORDS]
    keys, weight = listed, LISTED
    if not keys:
        keys, weight = _first(SURE_ROUTES, stems), SURE
    if not keys:
        keys, weight = _first(LOOSE_ROUTES, stems), LOOSE
    if not keys:
        return []
    pack = BY_KEY[keys[0]]
    if any(stem in SCENERY for stem in stems):
        return [Topic(pack, SCENE, [], [])]
    named, tagged = _first(NAMES, stems), _first(TAGS, stems)
    if listed:
        # The pack has settled what the word means: "cricket" is then no insect.
        named = [emoji for emoji in named if emoji in pack.emoji]
        tagged = [emoji for emoji in tagged if emoji in pack.emoji]
    return [Topic(pack, max(weight, SURE) if named else weight, named, tagged)]


def _first(index: WordIndex, stems: list[str]) -> list[str]:
    for stem in stems:
        found = index.targets(stem)
        if found:
            return found
    return []


def _of_emoji(theme: str) -> list[Topic]:
    found = []
    rest = bare(theme)
    while rest:
        # A worker such as 👩‍🚀 is three characters, and must not be read as a woman and a rocket.
        emoji = rest[:3] if rest[1:2] == "\u200d" and pair_for(rest[:3]) else rest[0]
        rest = rest[len(emoji) :]
        pair = pair_for(emoji) if emoji > "\u2000" and len(found) < MOST_TOPICS else None
        if pair:
            holders = [(p.emoji.index(emoji), p.key) for p in BY_KEY.values() if emoji in p.emoji]
            by_label = _of_words(words(pair["label"]))[-1:]
            if holders and not (by_label and emoji in by_label[0].pack.emoji):
                by_label = [Topic(BY_KEY[min(holders)[1]], LISTED, [], [])]
            found += [Topic(topic.pack, LISTED, [emoji], []) for topic in by_label]
    return found


def _guessed(word: str) -> list[Topic]:
    """A last try: a slip of the finger, or two words run together."""
    if len(word) < 6 or len(word) > 24:
        return []
    for stem in forms(word):
        slips = [one for one in LISTED_WORDS if one[0] == stem[0] and is_slip_for(stem, one)]
        if slips and len(stem) > 5:
            return _of_word(min(slips))
    for cut in range(len(word) - 3, 2, -1):
        halves = [word[:cut], word[cut:]]
        listed = [half for half in halves if any(stem in LISTED_WORDS for stem in forms(half))]
        if len(listed) == 2 or (listed and len(listed[0]) > 4):
            return _of_words(listed)
    return []
