"""Quiet messages at the top of the screen."""

from typing import Any

import reflex as rx

from ..bridge.edition import has_server
from ..bridge.game import (
    are_sockets_blocked,
    go_back_to_server,
    host_status,
    is_round_left_behind,
    on_device,
    play_on_device,
    retry_engine,
)
from ..bridge.messages import say, show
from ..bridge.page import refusal
from ..bridge.views import Content, Trigger
from .controls import action_button


def notice(
    text: Content, *buttons: rx.Component, class_name: str = "", **props: Any
) -> rx.Component:
    """A message over the page's title, where it hides no card or counter. Put it in a `notices`."""
    return rx.el.div(
        rx.el.p(text),
        *buttons,
        class_name=f"notice {class_name}",
        **props,
    )


def notices(*children: Content, **props: Any) -> rx.Component:
    return rx.el.div(*children, role="status", class_name="notices", **props)


def unless_blocked(no_server: rx.Component) -> rx.Component:
    """Words about a server that does not answer, or the truer ones where only its sockets fail."""
    return rx.cond(are_sockets_blocked(), say("host.blocked"), no_server)


def host_notice() -> rx.Component:
    """Says when the nearest host cannot answer or refuses, and what the player can do about it."""

    def offer(label: rx.Component, on_click: Trigger) -> rx.Component:
        return action_button(label, on_click=on_click)

    status = host_status()
    stranded = notice(
        unless_blocked(say("host.stranded")), offer(say("host.play_on_device"), play_on_device())
    )
    standing_in = rx.cond(
        is_round_left_behind(),
        notice(say("host.round_is_back"), offer(say("host.go_back"), go_back_to_server())),
        rx.cond(
            are_sockets_blocked(),
            notice(say("host.blocked_on_device"), key="blocked", class_name="passing"),
            notice(say("host.on_device"), class_name="passing"),
        ),
    )
    return notices(
        rx.fragment(
            rx.match(
                status,
                ("waiting", notice(say("host.waiting"), class_name="[animation-delay:400ms]")),
                ("stranded", stranded),
                ("unreachable", notice(unless_blocked(say("host.unreachable")))),
                ("failed", notice(say("host.failed"), offer(say("host.retry"), retry_engine()))),
                ("live", rx.cond(on_device(), standing_in) if has_server() else rx.fragment()),
                rx.fragment(),
            )
        ),
        rx.cond(refusal(), notice(show(refusal()), data_refusal="")),
        data_host=status,
        data_on_device=on_device(),
    )
