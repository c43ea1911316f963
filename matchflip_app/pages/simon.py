"""`/simon`: Simon Says."""

import reflex as rx

from ..bridge.game import game_host, game_view
from ..bridge.progress import RecordSimon, progress_figures
from ..bridge.simon import toy_action, toy_view
from ..components.layout import game_layout, heading, stat, stat_strip
from ..components.progress import unsaved_warning
from ..components.simon import simon_board, simon_controls, simon_scenery, simon_toy
from ..rules import simon
from ..states.simon import SimonState
from .page import Page
from .post_score import post_score


def simon_page() -> rx.Component:
    view, toy = game_view(simon.SimonView), toy_view()
    stored_best = progress_figures().simon
    result = view.result.to(simon.Result)
    posting = rx.cond(result.score > 0, post_score(SimonState.game, result.id, result.unranked))
    layout = game_layout(
        simon_scenery(toy),
        RecordSimon.create(score=view.record),
        title=heading("Simon Says", "Memory Challenge"),
        stats=stat_strip(
            stat("Level", "level", view.level),
            stat("Sequence", "sequence", view.playback.pads.length()),
            stat("Best", "best", rx.cond(view.record > stored_best, view.record, stored_best)),
        ),
        stage=simon_board(view, toy),
        controls=[
            simon_controls(view, toy, toy_action("start"), toy_action("repeat"), posting),
            unsaved_warning("text-center"),
        ],
    )
    return game_host(
        simon_toy(layout),
        rules="simon",
        state=SimonState,
        blank=simon.step(None, None, 0, "")["view"],
        dealing=["start"],
    )


PAGE = Page(
    route="/simon",
    label="Simon",
    title="Simon Says · Match Flip",
    description="Watch the pads light up, then repeat the sequence as it grows longer and faster.",
    render=simon_page,
)
