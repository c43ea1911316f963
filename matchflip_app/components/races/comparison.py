"""A challenge's results side by side, with its link and the rematch."""

import reflex as rx

from ...bridge.challenge import race_link
from ...bridge.game import is_connected
from ...bridge.messages import say, show
from ...bridge.page import OnDemand, close_dialog, open_dialog
from ...bridge.requests import RequestForm, Send, request_status
from ...bridge.views import View
from ...rules.messages import message
from ...rules.races.about import About
from ...rules.races.challenge import ChallengeView, Comparison, Contender
from ..controls import action_button, button, icon
from ..dialog import dialog
from ..layout import panel
from ..link_to_share import link_field, link_to_share, qr_code_of
from ..notices import unless_blocked
from .parts import racer_name, result_of, seconds_of

__all__ = ["challenge_results"]

REMATCH, INVITING = "rematch", "invite"


def challenge_results(
    race: View[About], comparison: View[Comparison], view: View[ChallengeView], rematch: Send
) -> rx.Component:
    first = comparison.sides[0]
    link = race_link(view.address, race.code)
    invitation = message("challenge.invitation", count=first.moves)
    sending = panel(
        rx.el.div(
            qr_code_of(link, "w-28 shrink-0 wide:w-36"),
            rx.el.p(say("challenge.send"), class_name="min-w-0 grow basis-28"),
            class_name="mb-3 flex flex-wrap items-center justify-center gap-x-panel gap-y-snug",
        ),
        link_field(link, text=invitation),
    )
    invite = dialog(
        say("challenge.title"),
        say("challenge.send"),
        link_to_share(link, text=invitation),
        on_close=close_dialog(),
    )
    answers = rx.el.div(
        _rematch_form(comparison, view, rematch),
        rx.cond(comparison.everyone.length() > 2, _everyone(comparison, race)),
        class_name="grid gap-loose *:min-w-0",
    )
    is_decided = comparison.verdict.bool()
    return rx.fragment(
        rx.cond(~is_decided & comparison.is_open, sending),
        _side_by_side(comparison),
        rx.cond(is_decided, answers),
        OnDemand.create(invite, name=INVITING),
    )


def _side_by_side(comparison: View[Comparison]) -> rx.Component:
    sides, is_decided = comparison.sides, comparison.sides.length() > 1
    waiting = rx.cond(comparison.is_open, say("challenge.waiting"), say("challenge.unanswered"))
    empty = rx.el.div(
        rx.el.span("?", aria_hidden="true", class_name="contender-badge"),
        rx.el.p(say("challenge.your_friend"), class_name="font-bold"),
        class_name="contender contender-awaited",
    )
    return panel(
        rx.el.h2(
            rx.cond(comparison.verdict, show(comparison.verdict), waiting),
            aria_live="polite",
            class_name="mb-3 text-center text-xl font-extrabold text-balance wrap-anywhere",
        ),
        rx.el.div(
            _contender(sides[0], rx.cond(is_decided, sides[1], sides[0])),
            rx.cond(is_decided, _contender(sides[1], sides[0]), empty),
            class_name="grid grid-cols-2 gap-snug",
        ),
        data_comparison="",
    )


def _contender(one: View[Contender], other: View[Contender]) -> rx.Component:
    def figure(label: rx.Component, value: rx.Component, is_better: rx.Var[bool]) -> rx.Component:
        return rx.el.div(
            rx.el.dt(label, class_name="caption mb-0"),
            rx.el.dd(value, class_name=["contender-figure", rx.cond(is_better, "text-good", "")]),
        )

    has_won = one.place < other.place
    return rx.el.div(
        rx.el.span(
            rx.cond(has_won, show("🏆"), show("🎯")),
            aria_hidden="true",
            class_name="contender-badge",
        ),
        rx.el.h3(racer_name(one), class_name="font-bold wrap-anywhere"),
        _marks(one),
        rx.el.dl(
            figure(say("solo.moves"), show(one.moves), one.moves < other.moves),
            figure(say("solo.time"), show(seconds_of(one)), one.tenths < other.tenths),
            class_name="mt-auto flex w-full flex-wrap justify-evenly gap-x-tight gap-y-close",
        ),
        data_contender=one.number,
        data_place=one.place,
        data_won=has_won,
        class_name="contender",
    )


def _marks(one: View[Contender]) -> rx.Component:
    def mark(words: rx.Component) -> rx.Component:
        return rx.el.span(words, class_name="rounded-full bg-raised px-2 py-0.5")

    return rx.el.p(
        rx.cond(one.relaxed, mark(say("setting.relaxed"))),
        rx.cond(one.had_help, mark(say("challenge.had_help"))),
        class_name="flex flex-wrap justify-center gap-close text-xs text-soft empty:hidden",
    )


def _rematch_form(
    comparison: View[Comparison], view: View[ChallengeView], rematch: Send
) -> rx.Component:
    request, is_asked = request_status(REMATCH), comparison.rematch_by.bool()
    status = rx.match(
        True,
        (request == "unsent", unless_blocked(say("request.unsent"))),
        (view.problem.bool(), show(view.problem)),
        (is_asked, say("challenge.rematch_asked", name=comparison.rematch_by)),
        say("challenge.about_rematch"),
    )
    has_problem = (request == "unsent") | view.problem.bool()
    return panel(
        RequestForm.create(
            rx.el.p(
                status,
                role="status",
                class_name=[
                    "w-full text-center text-balance",
                    rx.cond(has_problem, "text-bad", rx.cond(is_asked, "font-bold text-gold", "")),
                ],
            ),
            action_button(say("challenge.rematch"), type="submit", class_name="grow"),
            rx.cond(
                comparison.is_open,
                button(
                    icon("share"),
                    say("challenge.invite"),
                    on_click=open_dialog(INVITING),
                    class_name="grow px-4",
                ),
            ),
            name=REMATCH,
            ready=is_connected(),
            heard=view.heard,
            on_send=rematch,
            class_name="flex flex-wrap gap-x-snug gap-y-loose",
        )
    )


def _everyone(comparison: View[Comparison], race: View[About]) -> rx.Component:
    def row(one: View[Contender]) -> rx.Component:
        return rx.el.li(
            rx.el.b(show(one.place), class_name="min-w-4 text-soft tabular-nums"),
            racer_name(one, "min-w-0 grow basis-16 font-semibold wrap-anywhere"),
            _marks(one),
            rx.el.span(result_of(one, race), class_name="ms-auto text-sm tabular-nums"),
            data_racer=one.number,
            data_place=one.place,
            custom_attrs={"aria-current": one.is_you},
            class_name="flex flex-wrap items-center gap-x-snug rounded-xl px-2 py-1.5 "
            "aria-[current=true]:bg-own",
        )

    return panel(
        rx.el.h2(say("challenge.everyone"), class_name="caption"),
        rx.el.ol(rx.foreach(comparison.everyone, row)),
    )
