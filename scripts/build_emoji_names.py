"""Writes rules/emoji_names/: what Unicode's CLDR calls each allowed emoji, by language."""

import json

from emojibase import ROOT, allowed, bare

from matchflip_app.rules.emoji_names import LANGUAGES
from tests.support.npm import npm_package

PACKAGE = "cldr-annotations-full@49.0.0"
DERIVED = "cldr-annotations-derived-full@49.0.0"
FOLDER = ROOT / "matchflip_app" / "rules" / "emoji_names"
MODULE = '''"""{about}

Written by scripts/build_emoji_names.py. Change that, and not this.
"""

{constant} = {line}  # noqa: E501  # fmt: skip
'''


def names(language: str) -> dict[str, str]:
    """Flags and keycaps are named in the derived files."""
    found = {}
    for package, kind in ((DERIVED, "annotationsDerived"), (PACKAGE, "annotations")):
        file = npm_package(package) / kind / language / "annotations.json"
        entries = json.loads(file.read_text(encoding="utf-8"))[kind]["annotations"]
        found |= {bare(emoji): one["tts"][0] for emoji, one in entries.items() if "tts" in one}
    return found


def write(module: str, about: str, constant: str, entries: list[str]) -> None:
    """One string, which MicroPython loads far faster than a list."""
    assert not any("|" in entry for entry in entries)
    line = json.dumps("|".join(entries), ensure_ascii=False)
    text = MODULE.format(about=about, constant=constant, line=line)
    (FOLDER / f"{module}.py").write_text(text, encoding="utf-8")


def main() -> None:
    emoji = [bare(entry["emoji"]) for entry in allowed()]
    write("order", "The emoji, in the order in which each language names them.", "EMOJI", emoji)
    for language in LANGUAGES:
        named = names(language)
        about = f"Emoji names in `{language}`, from Unicode's CLDR (Unicode License v3)."
        write(language, about, "NAMES", [named.get(one, "") for one in emoji])


if __name__ == "__main__":
    main()
