"""`/`: the classic game, ready to play."""

import reflex as rx

from ..bridge.game import game_host, game_view
from ..bridge.pairs import FORESEE_PAIRS, pairs_actions
from ..components.board import board
from ..components.layout import game_layout, heading
from ..components.progress import recorded_win
from ..components.solo import peek_button, restart_button, solo_stats
from ..components.win_dialog import win_dialog
from ..rules import classic
from ..rules.progress_view import CLASSIC
from ..rules.solo import Result, SoloView
from ..states.classic import ClassicState
from .page import Page
from .post_score import post_score

LABELS = {pair["emoji"]: pair["label"] for pair in classic.PAIRS}


def classic_page() -> rx.Component:
    view, actions = game_view(SoloView), pairs_actions()
    result = view.result.to(Result)
    return game_host(
        game_layout(
            win_dialog(
                view,
                actions.restart,
                recorded_win(result, CLASSIC, "Classic"),
                post_score(ClassicState.game, result.id, result.unranked),
            ),
            title=heading("Match Flip", "Tap two cards to find every pair."),
            stats=solo_stats(view),
            stage=board(view, actions.turn, LABELS),
            controls=[peek_button(view, actions.peek), restart_button(actions.restart)],
        ),
        rules="classic",
        state=ClassicState,
        blank=classic.step(None, None, 0, "")["view"],
        foresee=FORESEE_PAIRS,
    )


PAGE = Page(
    route="/",
    label="Classic",
    title="Match Flip",
    description="The classic memory game: turn two cards at a time and find all eight pairs.",
    render=classic_page,
)
