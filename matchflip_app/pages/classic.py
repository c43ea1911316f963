"""`/`: the classic game, ready to play."""

import reflex as rx

from ..bridge.game import game_view
from ..bridge.messages import say
from ..bridge.pairs import pairs_actions, solo_host
from ..components.challenge_button import challenge_button
from ..components.layout import game_layout, heading
from ..components.progress import recorded_win
from ..components.solo import is_under_way, peek_button, restart_button, solo_board, solo_stats
from ..components.today import more_games, today
from ..components.win_dialog import size_up_link, win_dialog
from ..rules.games import classic
from ..rules.messages import message
from ..rules.progress_view import CLASSIC
from ..rules.solo import SoloView
from ..states.classic import ClassicState
from .page import Page
from .post_score import post_score


def classic_page() -> rx.Component:
    view, actions = game_view(SoloView), pairs_actions()
    result = view.result
    return solo_host(
        game_layout(
            win_dialog(
                view,
                actions.restart,
                recorded_win(result, CLASSIC, CLASSIC),
                post_score(ClassicState.game, result.id, result.unranked),
                tools=(challenge_button(ClassicState.game, result.id),),
                size_up=size_up_link,
            ),
            today(),
            more_games(),
            title=heading(say("app.name"), say("classic.subtitle")),
            stats=solo_stats(view),
            stage=solo_board(view, actions.turn),
            controls=[
                peek_button(view, actions.peek),
                restart_button(actions.restart, is_under_way(view)),
            ],
            data_classic="",
        ),
        rules="classic",
        state=ClassicState,
        blank=classic.step(None, None, 0, "")["view"],
        starts_blank=True,
    )


PAGE = Page(
    route="/",
    label=message("classic.label"),
    title=message("classic.page_title"),
    description=message("classic.description"),
    render=classic_page,
)
