"""The stats and controls of a solo round of pairs."""

from typing import Any

import reflex as rx

from ..bridge.page import Shortcut
from ..bridge.pairs import Ticking
from .controls import action_button, button
from .layout import stat, stat_strip


def solo_stats(view: Any) -> rx.Component:
    return stat_strip(
        stat("MOVES", "moves", view.moves),
        stat("MATCHES", "matches", f"{view.matches}/{view.deck.length() // 2}"),
        stat("TIME", "time", Ticking.create(timer=view.timer)),
    )


def peek_button(view: Any, peek: Any) -> rx.Component:
    return rx.fragment(
        button(
            rx.cond(view.peek, "Peek (1)", "Peek used"),
            disabled=~view.peek,
            on_click=peek,
            aria_keyshortcuts="P",
            class_name="max-w-40 flex-1 px-3",
        ),
        Shortcut.create(letter="p", on_press=peek),
    )


def restart_button(restart: Any) -> rx.Component:
    return rx.fragment(
        action_button(
            "Restart", on_click=restart, aria_keyshortcuts="R", class_name="max-w-40 flex-1 px-3"
        ),
        Shortcut.create(letter="r", on_press=restart),
    )
