"""The emoji that a board may hold, read from Unicode's data as `emojibase-data` packs it."""

import json
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

import emoji_choices as choices

ROOT = Path(__file__).parents[1]
BOARDS = ROOT / "matchflip_app" / "rules" / "boards"
PACKAGE = "emojibase-data@17.0.0"
# Signs, hands and faces have many names, and make poor cards.
UNNAMED = ("face-", "cat-face", "hand", "arrow", "av-", "keycap", "alphanum", "geometric", "zodiac")
UNNAMED += ("transport-sign", "person-gesture", "punctuation", "other-symbol", "warning")

sys.path.insert(0, str(ROOT))


def bare(emoji: str) -> str:
    return emoji.replace("\ufe0f", "")


def rows(text: str) -> list[str]:
    return re.split(r"[|\n]", text.strip())


def package(requirement: str) -> Path:
    from tests.support.npm import npm_package

    return npm_package(requirement)


def read(path: str) -> Any:
    return json.loads((package(PACKAGE) / path).read_text(encoding="utf-8"))


def allowed() -> list[dict[str, Any]]:
    """Entries in Unicode's order, each with its subgroup by name."""
    names = read("meta/groups.json")
    left_out = set(f"{choices.UNFIT} {choices.UNCLEAR}".split())
    return [
        {**entry, "subgroup": names["subgroups"][str(entry["subgroup"])]}
        for entry in sorted(read("en/data.json"), key=lambda entry: entry.get("order", 0))
        if "group" in entry
        and names["groups"][str(entry["group"])] not in choices.LEFT_OUT_GROUPS
        and entry["version"] <= choices.NEWEST_VERSION
        and entry["emoji"][0] not in left_out
        and bare(entry["emoji"]) not in left_out
    ]


@cache
def pictures() -> list[dict[str, Any]]:
    return [
        entry
        for entry in allowed()
        if (entry["subgroup"] == "face-costume" or not entry["subgroup"].startswith(UNNAMED))
        and "\u200d♂" not in entry["emoji"]
        and "\u200d♀" not in entry["emoji"]
        and not entry["emoji"].startswith("👨\u200d")
    ]


def write_module(name: str, about: str, tables: dict[str, list[str]]) -> None:
    """Each table is one string, which MicroPython loads far faster than a dict or a list."""
    script = Path(sys.argv[0]).name
    text = f'"""{about}\n\nWritten by scripts/{script}. Change that, and not this.\n"""\n'
    text += "# ruff: noqa: E501\n"
    for constant, lines in tables.items():
        text += f'\n{constant} = """\n' + "\n".join(lines) + '\n"""\n'
    (BOARDS / name).write_text(text, encoding="utf-8")
    print(f"{name}: {len(text.encode()):,} bytes")
