"""A racer's first screen: a code, and a nickname."""

from typing import Any

import reflex as rx

from ...bridge.forms import Form
from ...bridge.messages import say
from ...bridge.views import Content, Trigger, View
from ...rules.races.racing import RacerPageView
from ..controls import action_button
from ..layout import heading, scrolling_layout
from ..notices import host_notice
from ..together.fields import door_input, problem_line
from .parts import board_title, race_line, to_beat

__all__ = ["entrance"]


def entrance(
    view: View[RacerPageView], nickname: str, join: Trigger, *below: rx.Component
) -> rx.Component:
    door = view.door
    is_invited = door.phase == "invited"
    is_challenged = is_invited & door.challenger.bool()

    def field(label: Content, name: str, **props: Any) -> rx.Component:
        return rx.el.div(
            rx.el.label(label, html_for=name, class_name="caption"),
            door_input(name, door.field, enter_key_hint="go", **props),
            problem_line(rx.cond(door.field == name, door.problem, ""), name),
        )

    code = field(
        say("room.code"),
        "code",
        default_value=door.code,
        auto_complete="off",
        auto_capitalize="characters",
        dir="ltr",
        class_name="field min-h-14 px-2 text-center text-[min(1.875rem,10vw)] font-extrabold "
        "tracking-[0.2em] uppercase",
    )
    naming = field(
        say("nickname.label"),
        "nickname",
        default_value=nickname,
        auto_complete="nickname",
        dir="auto",
        class_name="field min-h-14 text-lg",
    )
    what = rx.el.div(
        rx.el.h2(board_title(view.race), class_name="text-2xl font-extrabold wrap-anywhere"),
        rx.el.p(race_line(view.race), class_name="text-sm text-soft"),
        class_name="col-span-full text-center",
    )
    given = rx.el.p(say("join.name_is_given"), class_name="self-center text-center text-soft")
    is_challenge = view.race.kind == "challenge"
    invitation = rx.cond(is_challenge, say("challenge.invited"), say("join.invited"))
    return scrolling_layout(
        heading(say("join.title"), rx.cond(is_invited, invitation, say("join.description"))),
        Form.create(
            rx.cond(is_invited, what),
            rx.cond(is_challenged, to_beat(door.challenger, view.race)),
            # A challenge comes as a link, and its code means nothing to the friend.
            rx.el.div(code, hidden=is_challenged & (door.field != "code")),
            rx.cond(is_invited & door.names_given, given, naming),
            action_button(say("door.join"), type="submit", class_name="col-span-full min-h-12"),
            on_send=join,
            class_name="glass grid gap-panel rounded-panel p-panel *:min-w-0 short:grid-cols-2 "
            "short:gap-snug wide:p-8",
        ),
        *below,
        host_notice(),
        data_centred="narrow",
    )
