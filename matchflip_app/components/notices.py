"""Quiet messages at the top of the screen."""

from typing import Any

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.game import host_status, on_device, play_on_device, retry_engine
from .controls import action_button


def notice(text: Any, *buttons: rx.Component, class_name: str = "") -> rx.Component:
    """A message over the page's title, where it hides no card. Put it in a `notices`."""
    return rx.el.div(
        rx.el.p(text, class_name="py-1.5"),
        *buttons,
        class_name="flex max-w-md animate-arrive items-center gap-3 rounded-tile border "
        "border-edge bg-solid px-4 py-1.5 text-sm shadow-xl *:[button]:pointer-events-auto "
        f"wide:max-w-xl wide:py-0.5 {class_name}",
    )


def notices(*children: Any, **props: Any) -> rx.Component:
    return rx.el.div(*children, role="status", class_name="notices", **props)


def host_notice() -> rx.Component:
    """Says when the nearest host cannot answer, and what the player can do about it."""
    status = host_status()
    offer = action_button("Play on this device", on_click=play_on_device(), class_name="px-3")
    retry = action_button("Retry", on_click=retry_engine())
    offline = notice("No server: this round is on your device, unranked.", class_name="passing")
    return notices(
        rx.match(
            status,
            ("waiting", notice("Reconnecting…", class_name="[animation-delay:400ms]")),
            ("stranded", notice("Reconnecting… Your round waits.", offer)),
            ("unreachable", notice("No connection to the server. Reconnecting…")),
            ("failed", notice("The game could not be downloaded.", retry)),
            ("live", rx.cond(on_device(), offline) if has_server() else rx.fragment()),
            rx.fragment(),
        ),
        data_host=status,
        data_on_device=on_device(),
    )
