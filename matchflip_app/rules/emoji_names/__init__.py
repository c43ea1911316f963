"""What Unicode calls each emoji, in a module for each language, so a browser loads only one."""

from __future__ import annotations

from ..boards.emoji import bare
from .order import EMOJI

__all__ = ["LANGUAGES", "names_in"]

LANGUAGES = (
    "ar", "bn", "cs", "da", "de", "el", "en", "es", "fi", "fr", "he", "hi", "id", "it", "ja", "ko",
    "nl", "pl", "pt", "ru", "sv", "tr", "uk", "vi", "zh",
)  # fmt: skip


def names_in(language: str, emoji: list[str]) -> dict[str, str]:
    """By emoji, the names of those that have one in `language`, which is one of `LANGUAGES`."""
    names = __import__(f"{__name__}.{language}", None, None, ["NAMES"]).NAMES.split("|")
    known = EMOJI.split("|")
    named = {known[at]: name for at, name in enumerate(names) if name}
    return {one: named[bare(one)] for one in emoji if bare(one) in named}
