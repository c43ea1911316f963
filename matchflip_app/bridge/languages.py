"""The languages that there are catalogues for, and the player's choice among them."""

import json
from functools import cache
from typing import TypedDict

import reflex as rx
from babel import Locale

from .catalogue import language_tags
from .scripts import function, hook, source, trigger
from .views import Trigger, View

__all__ = [
    "choose_language", "direction_of", "first_script", "language_choice", "own_name",
    "page_language",
]  # fmt: skip

SCRIPT = "messages/choice.js"
PSEUDO = "en-XA"


class LanguageChoice(TypedDict):
    """An empty `tag` follows the browser. `failed` says that the last choice did not load."""

    tag: str
    failed: bool


@cache
def direction_of(tag: str) -> str:
    return Locale.parse(tag).text_direction


def own_name(tag: str) -> str:
    name = Locale.parse(tag).display_name or tag
    return name[0].upper() + name[1:]


def first_script() -> str:
    """For the document's head."""
    if not (script := source("messages/first.js")):
        return ""
    directions = {tag: direction_of(tag) for tag in language_tags()} | {PSEUDO: "ltr"}
    return f"({script.removesuffix(';')})({json.dumps(directions, separators=(',', ':'))});"


def language_choice() -> View[LanguageChoice]:
    return hook(SCRIPT, "useLanguageChoice", LanguageChoice)


def choose_language() -> Trigger:
    """The `on_change` of a `select` whose values are tags."""
    return trigger(function(SCRIPT, "chooseLanguage").call(rx.Var("event.target.value")), "event")


def page_language() -> rx.Var[str]:
    return hook("messages/say.js", "useLanguageTag", str)
