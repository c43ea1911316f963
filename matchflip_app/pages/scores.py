"""`/scores`: the player's progress, and the leaderboard."""

import reflex as rx

from ..bridge.messages import say
from ..bridge.progress import (
    last_transfer,
    load_progress,
    progress_figures,
    progress_report,
    save_progress,
)
from ..components.layout import heading, scrolling_layout
from ..components.progress import unsaved_warning
from ..components.scores import bests, file_panel, history, totals
from ..rules.messages import message
from .leaderboard import leaderboard_section
from .page import Page


def scores_page() -> rx.Component:
    return scrolling_layout(
        heading(say("scores.title"), say("scores.subtitle")),
        unsaved_warning("shaded px-1"),
        totals(progress_figures()),
        rx.el.div(
            leaderboard_section(),
            rx.el.div(
                history(progress_report()), class_name="grid gap-panel *:min-w-0 wide:row-span-2"
            ),
            rx.el.div(
                bests(progress_report()),
                file_panel(last_transfer(), save_progress(), load_progress()),
                class_name="grid gap-panel *:min-w-0 short:col-span-full",
            ),
            class_name="columns wide:grid-rows-[auto_1fr]",
        ),
        data_broad="",
    )


PAGE = Page(
    route="/scores",
    label=message("scores.title"),
    title=message("scores.page_title"),
    description=message("scores.description"),
    render=scores_page,
)
