"""The step between a won round and its challenge, which stops only for a nickname or a problem."""

import reflex as rx

from ...bridge.game import is_connected
from ...bridge.messages import say, show
from ...bridge.page import focus_first
from ...bridge.requests import RequestForm, Send, request_status
from ...bridge.views import View
from ...rules.races.challenge import ChallengeView
from ..controls import action_button
from ..notices import unless_blocked
from ..post_score import nickname_field

__all__ = ["challenge_form"]

FORM = "challenge"


def challenge_form(view: View[ChallengeView], typed: rx.Var[str], make: Send) -> rx.Component:
    request = request_status(FORM)
    has_problem = (request == "unsent") | view.problem.bool()
    status = rx.match(
        True,
        (request == "unsent", unless_blocked(say("request.unsent"))),
        (~is_connected(), unless_blocked(say("challenge.unreachable"))),
        (view.problem.bool(), show(view.problem)),
        (view.needs_name & (request != "sending"), say("challenge.ask_name")),
        say("challenge.making"),
    )
    form = RequestForm.create(
        rx.el.p(
            status,
            role="status",
            custom_attrs={"id": "challenge-status"},
            class_name=["w-full text-balance", rx.cond(has_problem, "text-bad", "")],
        ),
        rx.cond(
            view.needs_name,
            rx.fragment(
                nickname_field("challenge-status", view.problem.bool(), default_value=typed),
                on_mount=focus_first("[name=nickname]"),
            ),
        ),
        rx.cond(
            view.needs_name | has_problem,
            action_button(say("challenge.make"), type="submit", class_name="grow"),
        ),
        name=FORM,
        ready=is_connected(),
        heard=view.heard,
        on_send=make,
        class_name="flex w-full flex-wrap gap-x-snug gap-y-loose",
    )
    lost = rx.fragment(
        rx.el.p(say("challenge.no_round"), role="status", class_name="text-balance"),
        rx.el.a(say("challenge.play_one"), href="/", class_name="pill pill-action"),
    )
    return rx.cond(view.is_lost, lost, form)
