"""`/simon`: Simon Says."""

import reflex as rx

from ..bridge.game import game_host, game_view, of_view
from ..bridge.messages import say, show
from ..bridge.progress import RecordSimon, progress_figures
from ..bridge.simon import toy_action, toy_view
from ..components.layout import game_layout, heading, stat, stat_strip
from ..components.progress import unsaved_warning
from ..components.simon import simon_board, simon_controls, simon_scenery, simon_toy
from ..rules.games import simon
from ..rules.messages import message
from ..states.simon import SimonState
from .page import Page
from .post_score import post_score


def simon_page() -> rx.Component:
    view, toy = game_view(simon.SimonView), toy_view()
    stored_best = progress_figures().simon
    best = rx.cond(view.record > stored_best, view.record, stored_best)
    result = view.result
    posting = rx.cond(result.score > 0, post_score(SimonState.game, result.id, result.unranked))
    layout = game_layout(
        simon_scenery(toy),
        RecordSimon.create(score=view.record, round=view.round),
        title=heading(say("simon.title"), say("simon.subtitle")),
        stats=stat_strip(
            stat(say("simon.stat.level"), "level", show(view.level)),
            stat(say("simon.stat.sequence"), "sequence", show(view.playback.pads.length())),
            stat(say("simon.stat.best"), "best", show(best)),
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
        under_way=of_view(simon.SimonView, lambda view: (view.level > 0) & ~view.result),
    )


PAGE = Page(
    route="/simon",
    label=message("simon.label"),
    title=message("simon.page_title"),
    description=message("simon.description"),
    render=simon_page,
)
