"""The browser's share of every page: orbs, keys, dialogs, announcements and settings."""

from typing import Any, TypedDict

import reflex as rx
from reflex.event import no_args_event_spec

from .scripts import function, hook, library, trigger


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
    """Focuses its `data-autofocus` child, and closes on Escape or a `data-dismiss` child."""

    library = library("page/modal.js")
    tag = "Modal"

    on_close: rx.EventHandler[no_args_event_spec]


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


def player_settings() -> Any:
    return hook("settings.js", "useSettings", PlayerSettings)


def toggle_setting(name: str) -> Any:
    return trigger(function("settings.js", "toggleSetting").call(name))
