"""`/challenge`: a won round on its way to being a challenge, and the results of one."""

from typing import Any

import reflex as rx

from ..bridge.challenge import named_round
from ..bridge.edition import has_server
from ..bridge.game import is_connected
from ..bridge.messages import say
from ..bridge.requests import served_view
from ..bridge.together import query
from ..bridge.views import View
from ..components.layout import heading, panel, scrolling_layout
from ..components.races.challenge_form import challenge_form
from ..components.races.comparison import challenge_results
from ..rules.messages import message
from ..rules.races.about import About
from ..rules.races.challenge import ChallengeView, Comparison
from ..states.challenge import ChallengeState
from .page import Page

__all__ = ["PAGE", "challenge_outcome"]


def challenge_page() -> rx.Component:
    return scrolling_layout(
        heading(say("challenge.title"), say("challenge.subtitle")),
        panel(
            rx.el.p("🎯", aria_hidden="true", class_name="text-6xl short:hidden"),
            _making() if has_server() else rx.el.p(say("challenge.no_server")),
            class_name="mx-auto flex w-full max-w-md flex-col items-center gap-panel text-center",
        ),
    )


def _making() -> rx.Component:
    state: Any = ChallengeState
    arrival = rx.fragment(on_mount=state.make(named_round()).temporal)
    return rx.fragment(
        rx.cond(is_connected(), arrival),
        challenge_form(
            served_view(ChallengeState, ChallengeView),
            query()["nickname"],
            lambda fields, serial: state.make(named_round(fields), serial).temporal,
        ),
    )


def challenge_outcome(race: View[About], comparison: View[Comparison]) -> rx.Component:
    """For `/join`, once its racer has finished a challenge."""
    if not has_server():
        return rx.fragment()
    state: Any = ChallengeState
    return rx.fragment(
        rx.cond(is_connected(), rx.fragment(on_mount=state.look.temporal)),
        challenge_results(
            race,
            comparison,
            served_view(ChallengeState, ChallengeView),
            rematch=lambda _, serial: state.rematch(race.code, serial).temporal,
        ),
    )


PAGE = Page(
    route="/challenge",
    label="",
    title=message("challenge.page_title"),
    description=message("challenge.subtitle"),
    render=challenge_page,
)
