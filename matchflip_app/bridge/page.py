"""The browser's share of every page: orbs, keys, dialogs, announcements and settings."""

from typing import TypedDict

import reflex as rx
from reflex.event import no_args_event_spec

from ..rules.messages import Text
from .scripts import function, hook, library, trigger
from .views import Trigger, View

DIALOGS = "page/dialogs.js"


class Orbs(rx.Component):
    library = library("orbs/orbs.js")
    tag = "Orbs"


class PageExtras(rx.Component):
    library = library("page/extras.js")
    tag = "PageExtras"


class Announcer(rx.Component):
    library = library("page/announcer.js")
    tag = "Announcer"


class Modal(rx.Component):
    """Focuses its `data-autofocus` child, and closes on Escape or a `data-dismiss` child.

    A `light` one also closes on a tap outside it, which then does nothing else.
    """

    library = library("page/modal.js")
    tag = "Modal"

    light: rx.Var[bool]
    on_close: rx.EventHandler[no_args_event_spec]


class OnDemand(rx.Component):
    """Has its children, a dialog, from `open_dialog(name)` until that closes or the page goes."""

    library = library(DIALOGS)
    tag = "OnDemand"

    name: rx.Var[str]


def open_dialog(name: str) -> Trigger:
    return trigger(function(DIALOGS, "openDialog").call(name))


def close_dialog() -> Trigger:
    return open_dialog("")


def reopen_ending() -> Trigger:
    """Shows a win dialog that was closed."""
    return trigger(function(DIALOGS, "reopenEnding").call())


def opened_dialog() -> rx.Var[str]:
    return hook(DIALOGS, "useOpenedDialog", str)


def focus_first(selector: str) -> Trigger:
    """For when a control goes that may have the focus."""
    return trigger(function("page/focus.js", "focusFirst").call(selector))


def refusal() -> rx.Var:
    """Why the player's last input did nothing, for a moment after it."""
    return hook("page/announcer.js", "useRefusal", Text)


class Shortcut(rx.Component):
    library = library("page/shortcut.js")
    tag = "Shortcut"

    letter: rx.Var[str]
    on_press: rx.EventHandler[no_args_event_spec]


class PlayerSettings(TypedDict):
    sound: bool
    shortcuts: bool
    backdrop: bool
    relaxed: bool


def player_settings() -> View[PlayerSettings]:
    return hook("settings.js", "useSettings", PlayerSettings)


def toggle_setting(name: str) -> Trigger:
    return trigger(function("settings.js", "toggleSetting").call(name))
