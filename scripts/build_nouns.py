# /// script
# requires-python = ">=3.11"
# dependencies = ["babel", "filelock", "platformdirs", "wordfreq"]
# ///
"""Write the words of other languages in matchflip_app/nouns/: `uv run scripts/build_nouns.py`."""

import json
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel import Locale
from emojibase import ROOT, bare, package, pictures, read
from wordfreq import get_frequency_dict, top_n_list  # pyright: ignore[reportMissingImports]

from matchflip_app.rules.boards import keyword_table
from matchflip_app.rules.boards.english import LISTED_WORDS, NAMES, SURE, Topic, topic_of
from matchflip_app.rules.boards.languages import ALSO_ENGLISH, GRAMMAR
from matchflip_app.rules.boards.packs import BY_KEY
from matchflip_app.rules.boards.spelling import is_latin, key_words, plain_words
from matchflip_app.rules.boards.tables import UNSPACED, table, word_table
from matchflip_app.rules.boards.text import is_fit_for_children

NOUNS = ROOT / "matchflip_app" / "nouns"
ANNOTATIONS = "cldr-annotations-full@48.2.0"
LANGUAGES = (
    "ar", "bn", "de", "es", "fa", "fr", "hi", "id", "it", "ja",
    "ko", "nl", "pl", "pt", "ru", "tr", "uk", "ur", "zh", "zh-Hant",
)  # fmt: skip
UNICODE = "From the Unicode CLDR, © Unicode, Inc., under the Unicode License v3."
ENGLISH_WORDS, GRAMMAR_WORDS = 14_000, 60
RAREST_TAG = 4e-6
# The share of their emoji that a tag and an English word must have in common.
LEAST_OVERLAP = 0.3
NAME, GRAMMATICAL, TAG = 2, 1, 0

NAME_OF = {line.split()[0]: line.split()[1] for line in keyword_table.NAMES.strip().splitlines()}


def key(text: str) -> str:
    return "".join(plain_words(text))


@cache
def annotations(language: str) -> tuple[dict[str, str], dict[str, set[str]]]:
    """The emoji that each name stands for, and those that each single word names or tags."""
    file = package(ANNOTATIONS) / "annotations" / language / "annotations.json"
    entries = json.loads(file.read_text(encoding="utf-8"))["annotations"]["annotations"]
    names, tags = {}, defaultdict(set)
    for emoji in (bare(entry["emoji"]) for entry in pictures()):
        entry = entries.get(emoji, {})
        for name in entry.get("tts", []):
            if len(plain_words(name)) <= 2:
                names.setdefault(name.lower(), emoji)
        for text in entry.get("tts", []) + entry.get("default", []):
            if len(plain_words(text)) == 1:
                tags[text.lower()].add(emoji)
    return names, tags


def routed(word: str) -> Topic | None:
    return topic_of(word, table(word_table(word))) if word else None


@cache
def english_tags() -> dict[str, set[str]]:
    """Those that the generator is sure of."""
    tags = {key(word): emoji for word, emoji in annotations("en")[1].items()}
    for emoji, word in NAME_OF.items():
        tags.setdefault(word, {emoji})
    return {word: tags[word] for word in tags if (one := routed(word)) and one.weight >= SURE}


def meaning_of(emoji: set[str]) -> str:
    """The English word that Unicode puts on most nearly these emoji, or else their pack's word."""
    likenesses = [
        (len(emoji & theirs) / len(emoji | theirs), bool(NAMES.targets(word)), -len(word), word)
        for word, theirs in english_tags().items()
        if not emoji.isdisjoint(theirs)
    ]
    overlap, _, _, word = max(likenesses, default=(0, False, 0, ""))
    pack = max(BY_KEY.values(), key=lambda pack: len(emoji.intersection(pack.emoji)))
    if overlap < 0.5 and len(emoji.intersection(pack.emoji)) >= max(3, len(emoji) / 2):
        return pack.words[0]
    return word if overlap >= LEAST_OVERLAP else ""


def claims(language: str) -> Iterator[tuple[int, float, str, str]]:
    """Each word with how sure and how common it is, and its meaning."""
    frequency = get_frequency_dict(language[:2])
    names, tags = annotations(language)
    for text, emoji in names.items():
        yield NAME, frequency.get(text, 0), key(text), emoji
    for text in top_n_list(language[:2], GRAMMAR_WORDS):
        yield GRAMMATICAL, frequency[text], key(text), GRAMMAR
    for text, emoji in tags.items():
        # An animal's plain name may be only a tag, on the animal and its face, and rare in print.
        is_name = any(text in name.split() for name in names if names[name] in emoji)
        if frequency.get(text, 0) >= RAREST_TAG / (8 if is_name else 1):
            yield TAG, frequency[text], key(text), meaning_of(emoji)


def nouns() -> dict[str, dict[str, list[str]]]:
    """Each language's words by meaning. A word that two share goes to its surest, commonest use."""
    english = get_frequency_dict("en")
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    taken = set(LISTED_WORDS)
    everything = [(*claim, language) for language in LANGUAGES for claim in claims(language)]
    for _, frequency, word, meaning, language in sorted(everything, reverse=True):
        if not (word and meaning) or word in taken or NAMES.targets(word) or word.isdigit():
            continue
        is_too_short = word < UNSPACED and len(word) < (3 if is_latin(word) else 2)
        if meaning == GRAMMAR or not is_too_short:
            taken.add(word)
            is_english = 4 * english.get(word, 0) > max(frequency, RAREST_TAG)
            found[language][ALSO_ENGLISH * is_english + meaning].append(word)
    return found


def newer_emoji() -> dict[str, list[str]]:
    """No board may hold these, but each still says what a theme is about."""
    found = defaultdict(list)
    for entry in read("en/data.json"):
        emoji, label = bare(entry["emoji"]), plain_words(entry["label"])
        known = [word for word in ["_".join(label), *label[::-1]] if routed(word)]
        if entry["version"] > 12 and len(emoji) == 1 and known:
            found[known[0]].append(emoji)
    return found


def countries() -> dict[str, list[str]]:
    """Each by the key of its English name, with its flag."""
    found, english = {}, get_frequency_dict("en")
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    for code, name in Locale("en").territories.items():
        if code.isalpha():
            flag = "".join(chr(ord("🇦") + ord(letter) - ord("A")) for letter in code)
            names = {key(locale.territories.get(code, name)) for locale in locales} - {key(name)}
            foreign = [word for word in names if english.get(word, 0) < RAREST_TAG]
            found["".join(key_words(name))] = [flag, *foreign]
    return found


def write(file: Path, about: str, lines: list[str]) -> None:
    head = [f"# {about}", "# Written by scripts/build_nouns.py. Change that, and not this."]
    file.write_text("\n".join([*head, *lines, ""]), encoding="utf-8")


def by_meaning(words: dict[str, list[str]]) -> list[str]:
    return [f"{meaning} {' '.join(sorted(found))}" for meaning, found in sorted(words.items())]


def main() -> None:
    for name, words in (nouns() | {"emoji": newer_emoji()}).items():
        write(NOUNS / "unicode" / f"{name}.txt", UNICODE, by_meaning(words))
    write(NOUNS / "countries.txt", UNICODE, by_meaning(countries()))
    common = [
        word
        for word in top_n_list("en", ENGLISH_WORDS)
        if word.isascii() and word.isalpha() and is_fit_for_children(word)
    ]
    about = "English words, the commonest first. From wordfreq by Robyn Speer, under CC BY-SA 4.0."
    write(NOUNS / "english.txt", about, textwrap.wrap(" ".join(common), 100))


if __name__ == "__main__":
    main()
