"""Words on a page. The browser formats them, and an unknown entry or argument stops the build."""

from typing import Any

import reflex as rx

from ..rules.messages import Text, message
from .catalogue import arguments_of
from .scripts import hook, library

__all__ = ["AllMessages", "Showable", "phrase", "say", "show", "worded"]

SCRIPT = "messages/say.js"

Showable = Text | int | rx.Var


class _Say(rx.Component):
    library = library(SCRIPT)
    tag = "Say"

    text: rx.Var[Any]
    # The arguments that the children stand for, in their order.
    slots: rx.Var[list[str]]


class AllMessages(rx.Component):
    """Puts the whole catalogue in its page's download, and shows nothing."""

    library = library("messages/rest.js")
    tag = "AllMessages"


def say(entry: str, **args: Any) -> rx.Component:
    """An entry of the catalogue. An argument is a value, a Var, a `message` or a component."""
    slots = {name: arg for name, arg in args.items() if isinstance(arg, rx.Component)}
    values = {name: arg for name, arg in args.items() if name not in slots}
    _check(entry, args)
    props: dict[str, Any] = {"slots": list(slots)} if slots else {}
    return _Say.create(*slots.values(), text=message(entry, **values), **props)


def show(text: Showable) -> rx.Component:
    """A message, a string or a number from a view, or nothing if it is empty.

    All text that can change or go is put on a page this way. It then has an element to itself, so
    it is still kept up to date when a browser that translates the page has replaced its text node.
    """
    return _Say.create(text=text)


def phrase(entry: str, **args: Any) -> rx.Var[str]:
    """An entry of the catalogue as a string, for an attribute."""
    _check(entry, args)
    return worded(message(entry, **args))


def worded(text: Showable) -> rx.vars.StringVar[str]:
    """A view's text as a string, for an attribute."""
    return hook(SCRIPT, "useWording", Any).to(rx.vars.FunctionVar).call(text).to(str)


def _check(entry: str, args: dict[str, Any]) -> None:
    if arguments_of(entry) != args.keys():
        raise TypeError(f"The message {entry} takes {sorted(arguments_of(entry))}")
