"""Write the table of allowed emoji: `python scripts/build_emoji_table.py`."""

import re
from collections.abc import Sequence
from typing import Any

import emoji_choices as choices
from emojibase import allowed, bare, rows, write_module

LONGEST_LABEL = 24


def without_gender(emoji: str) -> str:
    return re.sub("^[👨👩]\u200d", "🧑\u200d", re.sub("\u200d[♀♂]", "", bare(emoji)))


def families(entries: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    parents: dict[str, str] = {}

    def root(member: str) -> str:
        return root(parents[member]) if member in parents else member

    def join(members: Sequence[str]) -> None:
        for member in members[1:]:
            if root(member) != root(members[0]):
                parents[root(member)] = root(members[0])

    for row in choices.ALIKE_SUBGROUPS:
        join(row.split())
    for row in rows(choices.ALIKE):
        join(row.split())
    alike_subgroups = " ".join(choices.ALIKE_SUBGROUPS).split()
    for entry in entries:
        emoji = bare(entry["emoji"])
        join([emoji, without_gender(emoji)])
        if entry["subgroup"] in alike_subgroups and emoji not in choices.UNLIKE_THEIR_SUBGROUP:
            join([emoji, entry["subgroup"]])
    grouped: dict[str, list[dict[str, Any]]] = {}
    for entry in entries:
        grouped.setdefault(root(bare(entry["emoji"])), []).append(entry)
    return list(grouped.values())


def label(entry: dict[str, Any], ours: dict[str, str]) -> str:
    emoji = bare(entry["emoji"])
    if name := ours.get(emoji) or ours.get(without_gender(emoji)):
        return name
    name = entry["label"].replace("keycap: ", "key ").partition(":")[0]
    if entry["subgroup"] in ("person-role", "person-fantasy"):
        name = re.sub("^(man|woman) (?!with|wearing)", "", name)
    while len(name) > LONGEST_LABEL:
        name = re.sub(r"( (with|and|in|of|on|the))*$", "", name.rpartition(" ")[0])
    return name[0].upper() + name[1:]


def fully_qualified(entry: dict[str, Any]) -> str:
    """U+FE0F stays only where the emoji would be drawn as text without it."""
    is_single = len(bare(entry["emoji"])) == 1
    return bare(entry["emoji"]) if is_single and entry["type"] == 1 else entry["emoji"]


def main() -> None:
    ours = dict(row.split(" ", 1) for row in rows(choices.LABELS))
    lines = [
        "|".join(f"{fully_qualified(entry)} {label(entry, ours)}" for entry in family)
        for family in families(allowed())
    ]
    about = (
        "The emoji that a board may hold, with their labels. Those on one line look alike.\n\n"
        "Most labels are from the Unicode CLDR, © Unicode, Inc., under the Unicode License v3."
    )
    write_module("emoji_table.py", about, {"FAMILIES": lines})


if __name__ == "__main__":
    main()
