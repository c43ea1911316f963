"""What one English word or one emoji is about: a pack, and perhaps an emoji that it names."""

from __future__ import annotations

from . import keyword_table
from .emoji import pair_for
from .packs import BY_KEY, PACK_KEYS, Pack
from .spelling import slips_allowed, slips_of
from .subjects import Subject
from .tables import LOOSE_ROUTE, ROUTES, SURE_ROUTE, table
from .text import words
from .thing_table import THINGS
from .word_index import WordIndex, targets_in
from .wording import NO_THINGS, SCENERY, forms

__all__ = [
    "LISTED", "LISTED_WORDS", "LOOSE", "SCENE", "SURE", "Topic",
    "halves_of", "respelt", "thing_of", "topic_of", "topic_of_emoji",
]  # fmt: skip

# How sure a topic is. One that is less than half as sure as the best is dropped.
LISTED, SURE, SCENE, LOOSE = 100, 60, 29, 28
# The pack of an emoji that no pack is near.
HOMELESS = "feelings"
# These packs say nothing of a thing: an umbrella is about rain, however purple it is.
COLOURS = ("blue", "green", "monochrome", "orange", "pink", "purple", "red", "yellow")

NAMES, TAGS = WordIndex(keyword_table.NAMES), WordIndex(keyword_table.TAGS)
OUR_NAMES = WordIndex(THINGS.replace("\n", " \n").replace("|", " \n"))
LISTED_WORDS = {word: key for key in PACK_KEYS for word in BY_KEY[key].words}
_WELL_KNOWN = (" " + " ".join(LISTED_WORDS) + " ").encode() + NAMES.text + b" "


class Topic:
    """`named` must be on the board, and `tagged` come early. A `subject` has emoji of its own."""

    def __init__(self, pack: Pack, weight: int, named: list[str], tagged: list[str]) -> None:
        self.pack = pack
        self.weight = weight
        self.named = named
        self.tagged = tagged
        self.subject: Subject | None = None
        # The word that it came from, or the words with "_" between.
        self.word = ""


def topic_of(word: str, more_routes: bytes = b"") -> Topic | None:
    """`word` may be two, joined by "_". Its table of words may have `more_routes`."""
    stems = forms(word)
    listed = [LISTED_WORDS[stem] for stem in stems if stem in LISTED_WORDS]
    keys, weight, named = listed, LISTED, _named(stems)
    if not keys and _first(OUR_NAMES, stems):
        keys, weight = _holders(named[0]), SURE
    if not keys:
        tables = (table(ROUTES), more_routes)
        routes = [one for stem in stems for text in tables for one in targets_in(text, stem)]
        keys, weight = [one[1:] for one in routes if one[0] == SURE_ROUTE], SURE
        if not keys:
            keys, weight = [one[1:] for one in routes if one[0] == LOOSE_ROUTE], LOOSE
    if not keys and named:
        keys, weight = [HOMELESS], SURE
    if not keys:
        return None
    topic = Topic(BY_KEY[keys[0]], SCENE, [], [])
    topic.word = word
    if any(stem in SCENERY for stem in stems):
        return topic
    topic.named, topic.tagged = named, _first(TAGS, stems)
    if listed:
        topic.tagged = [emoji for emoji in topic.tagged if emoji in topic.pack.emoji]
    topic.weight = max(weight, SURE) if topic.named else weight
    return topic


def thing_of(topic: Topic) -> list[str]:
    """The emoji that stands for a word in a list, though the word may name none."""
    stems = forms(topic.word)
    return (topic.named or _named(stems) or topic.tagged)[:1]


def topic_of_emoji(emoji: str) -> Topic:
    """Of an allowed emoji."""
    label = words((pair_for(emoji) or {"label": ""})["label"])
    by_label = [one.pack for one in map(topic_of, ["_".join(label)] + label[::-1]) if one]
    packs = [pack for pack in by_label if emoji in pack.emoji]
    packs += [BY_KEY[key] for key in _holders(emoji)]
    if all(pack.key in COLOURS for pack in packs) and "face" not in label:
        packs = by_label + packs
    return Topic((packs + [BY_KEY[HOMELESS]])[0], LISTED, [emoji], [])


def respelt(word: str) -> str:
    """The well-known word that this is a slip for, or ""."""
    found = [
        (slips, other[0] != word[0], other)
        for stem in forms(word)[:2]
        if slips_allowed(stem)
        for slips, other in slips_of(stem, _WELL_KNOWN, slips_allowed(word))
    ]
    return min(found)[2] if found else ""


def halves_of(word: str) -> list[str]:
    """The listed words that were run together in this one."""
    cuts = [[word[:cut], word[cut:]] for cut in range(len(word) - 3, 2, -1)]
    # A "dancesport" is dance and sport, before it is dances and a port.
    for halves in [one for one in cuts if all(half in LISTED_WORDS for half in one)] + cuts:
        listed = [half for half in halves if any(stem in LISTED_WORDS for stem in forms(half))]
        if len(listed) == 2 or (listed and len(listed[0]) > 4):
            return listed
    return []


def _holders(emoji: str) -> list[str]:
    """The keys of the packs that have it, from the one where it is most telling."""
    packs = [one for one in BY_KEY.values() if emoji in one.emoji]
    places = [(one.key in COLOURS, one.emoji.index(emoji), one.key) for one in packs]
    return [place[-1] for place in sorted(places)]


def _named(stems: list[str]) -> list[str]:
    if any(stem in NO_THINGS for stem in stems):
        return []
    return next(filter(None, (OUR_NAMES.targets(one) or NAMES.targets(one) for one in stems)), [])


def _first(index: WordIndex, stems: list[str]) -> list[str]:
    return next(filter(None, map(index.targets, stems)), [])
