# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "huggingface-hub", "numpy", "onnxruntime", "platformdirs", "tokenizers<1", "wordfreq",
# ]
# ///
"""Write the tables from words to packs and emoji: `uv run scripts/build_word_tables.py`."""

from collections import defaultdict

import numpy as np  # pyright: ignore[reportMissingImports]
from emojibase import bare, pictures, write_module
from sentence_embeddings import embed, is_one_token
from wordfreq import top_n_list  # pyright: ignore[reportMissingImports]

from matchflip_app.rules.boards.emoji import pair_for
from matchflip_app.rules.boards.packs import BY_KEY
from matchflip_app.rules.boards.text import is_fit_for_children, words
from matchflip_app.rules.boards.wording import FILLERS, forms

VOCABULARY = 40_000
# Cosine similarities between a word and a pack, chosen on benchmarks/theme_fit/tuning.txt.
SURE, LOOSE = 0.56, 0.51
# The model spells a rare word out in pieces, and then takes like spelling for like meaning.
RARE_WORD_PENALTY = 0.06
# Unicode's tags hold slang and jokes too. One stays if it is this near its emoji's name.
TAG_SIMILARITY = 0.42

PACK_WORDS = {word for pack in BY_KEY.values() for word in pack.words}


def phrase(text: str) -> str:
    return "_".join(word for word in words(text) if word not in FILLERS)


def label(emoji: str) -> str:
    pair = pair_for(emoji)
    assert pair, f"{emoji} is not in the emoji table: run scripts/build_emoji_table.py first"
    return pair["label"]


def names() -> dict[str, str]:
    """The emoji that a word or two-word phrase names. Our labels win, and then emoji of packs."""
    packed = {emoji for pack in BY_KEY.values() for emoji in pack.emoji}
    entries = sorted(pictures(), key=lambda entry: bare(entry["emoji"]) not in packed)
    found: dict[str, str] = {}
    for name_of in (lambda entry: label(entry["emoji"]), lambda entry: entry["label"]):
        for entry in entries:
            name = name_of(entry)
            if len(words(name)) <= 2 and phrase(name) == "_".join(words(name)):
                found.setdefault(phrase(name), bare(entry["emoji"]))
    return found


def tags() -> dict[str, list[str]]:
    """The emoji that Unicode files under each word."""
    links = [
        (tag, bare(entry["emoji"]))
        for entry in pictures()
        for tag in entry.get("tags", [])
        if tag.isalpha() and tag.isascii() and len(tag) > 2 and phrase(tag)
    ]
    near = (embed([tag for tag, _ in links]) * embed([label(e) for _, e in links])).sum(axis=1)
    found = defaultdict(list)
    for similarity, (tag, emoji) in sorted(zip(near, links, strict=True), reverse=True):
        if similarity >= TAG_SIMILARITY and is_fit_for_children(tag):
            found[tag.lower()].append(emoji)
    return {tag: emoji[:4] for tag, emoji in found.items()}


def nearest_packs(vocabulary: list[str]) -> list[tuple[str, float]]:
    """For each word, the pack whose nearest words, and whose words as a whole, are most like it."""
    vectors = embed([word.replace("_", " ") for word in vocabulary])
    scores = []
    for pack in BY_KEY.values():
        anchors = embed([word.replace("_", " ") for word in pack.words])
        things = embed([label(emoji) for emoji in pack.emoji[:10]])
        centre = anchors.mean(axis=0) + anchors[0] / 3 + things.mean(axis=0) / 2
        nearest = np.maximum((vectors @ anchors.T).max(axis=1), (vectors @ things.T).max(1) - 0.12)
        scores.append(0.45 * nearest + 0.55 * (vectors @ centre) / np.linalg.norm(centre))
    table, keys = np.array(scores), list(BY_KEY)
    return [(keys[best], float(table[best, n])) for n, best in enumerate(table.argmax(axis=0))]


def routes(named: dict[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Sure and loose routes, for the words that no pack lists."""
    common = [w for w in top_n_list("en", VOCABULARY) if w.isalpha() and w.isascii() and len(w) > 2]
    vocabulary = [
        word
        for word in dict.fromkeys([*named, *common])
        if phrase(word) and is_fit_for_children(word) and not PACK_WORDS & set(forms(word))
    ]
    sure, loose = {}, {}
    for word, (key, score) in zip(vocabulary, nearest_packs(vocabulary), strict=True):
        holders = [pack for pack in BY_KEY.values() if named.get(word) in pack.emoji]
        if holders and BY_KEY[key] not in holders:
            key = min(holders, key=lambda pack: pack.emoji.index(named[word])).key
        score -= 0 if is_one_token(word) else RARE_WORD_PENALTY
        if holders or score >= SURE:
            sure[word] = key
        elif word in named or score >= LOOSE:
            loose[word] = key
    routed = sure | loose
    # A plural or the like is found through its stem.
    derived = {
        word for word in routed if any(routed.get(f) == routed[word] for f in forms(word)[1:])
    }
    return (
        {word: key for word, key in sure.items() if word not in derived},
        {word: key for word, key in loose.items() if word not in derived},
    )


def lines(links: list[tuple[str, str]]) -> list[str]:
    """One line for each target, followed by the words that lead to it, each between spaces."""
    by_target = defaultdict(list)
    for word, target in links:
        by_target[target].append(word)
    return [f"{target} {' '.join(sorted(found))} ." for target, found in sorted(by_target.items())]


def main() -> None:
    named, tagged = names(), tags()
    sure, loose = routes(named)
    write_module(
        "route_table.py",
        "Each pack, with the words that sentence embeddings put near it.",
        {"SURE": lines(list(sure.items())), "LOOSE": lines(list(loose.items()))},
    )
    write_module(
        "keyword_table.py",
        "Emoji with their names and tags.\n\n"
        "Derived from the Unicode CLDR annotations, © Unicode, Inc., under the Unicode License v3.",
        {
            "NAMES": lines(list(named.items())),
            "TAGS": lines(
                [(t, e) for t, found in tagged.items() for e in found if named.get(t) != e]
            ),
        },
    )


if __name__ == "__main__":
    main()
