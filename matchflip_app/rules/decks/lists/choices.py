"""How a list was read, as choices that its owner can change."""

from __future__ import annotations

from typing import TypedDict

from ...messages import Text

__all__ = ["Choice", "Option", "choice", "shortened"]


class Option(TypedDict):
    value: str
    label: Text


class Choice(TypedDict):
    name: str
    label: Text
    value: str
    options: list[Option]


def choice(name: str, label: Text, value: str, options: list[tuple[str, Text]]) -> Choice:
    offered: list[Option] = [{"value": one, "label": words} for one, words in options]
    return {"name": name, "label": label, "value": value, "options": offered}


def shortened(text: str, most: int = 60) -> str:
    text = " ".join(text[: 4 * most].split())
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
