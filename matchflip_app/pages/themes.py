"""`/themes`: any theme becomes a board."""

from typing import Any

import reflex as rx

from ..bridge.game import act, game_view, host_status, send
from ..bridge.pairs import pairs_actions, solo_host
from ..bridge.scripts import trigger
from ..bridge.themes import ThemesPage, board_link, folded, is_sharing
from ..components.controls import button
from ..components.layout import game_layout
from ..components.notices import host_notice
from ..components.progress import recorded_win
from ..components.solo import peek_button, restart_button, solo_board, solo_stats
from ..components.theme_board import (
    board_colours,
    board_heading,
    hint_button,
    hint_line,
    share_button,
    share_dialog,
    toast,
)
from ..components.theme_landing import landing, loading
from ..components.win_dialog import win_dialog
from ..rules.boards.board import DIFFICULTIES
from ..rules.games import themed
from ..rules.games.themed_round import Look
from ..rules.solo import Result
from ..states.themes import ThemesState
from .page import Page
from .post_score import post_score


class View(themed.ThemedView):
    """The last two come only from a server."""

    paints: bool
    address: str


def themes_page() -> rx.Component:
    view = game_view(View)
    form: Any = rx.Var("form").to(dict[str, str])
    create = send("create", theme=form.theme, difficulty=form.difficulty, pictures=form.pictures)
    return solo_host(
        ThemesPage.create(
            landing(
                view,
                trigger(create, "form"),
                replay=lambda code: act("bring", code=code),
                is_opening=host_status() == "opening",
            ),
            rx.cond(view.phase == "loading", loading(view, act("cancel"))),
            rx.cond(view.look, playing(view), host_notice()),
            toast(view.notice, act("dismiss")),
        ),
        rules="themed",
        state=ThemesState,
        blank=themed.step(None, None, 0, "")["view"] | {"paints": False, "address": ""},
        dealing=("create", "bring", "leave"),
    )


def playing(view: Any) -> rx.Component:
    look, actions = view.look.to(Look), pairs_actions()
    return game_layout(
        hint_line(view),
        rx.cond(is_sharing(), share_dialog(board_link(view.address, look.code)), won(view)),
        title=board_heading(look),
        stats=solo_stats(view),
        stage=solo_board(view, actions.turn, look.back),
        controls=[
            rx.el.div(
                hint_button(view, act("hint")),
                peek_button(view, actions.peek),
                restart_button(actions.restart),
                class_name="button-row",
            ),
            rx.el.div(
                button("New theme", on_click=act("leave")),
                share_button(),
                class_name="button-row board-links",
            ),
        ],
        columns=look.columns,
        rows=look.rows,
        colours=board_colours(look),
        data_themed="",
        data_tinted="true",
    )


def won(view: Any) -> rx.Component:
    look, result = view.look.to(Look), view.result.to(Result)
    remix = act(
        "create",
        theme=look.theme,
        difficulty=look.difficulty,
        pictures=view.order.pictures,
        remix=True,
    )
    difficulty = rx.Var.create({name: name.title() for name in DIFFICULTIES})[look.difficulty]
    return win_dialog(
        view,
        pairs_actions().restart,
        recorded_win(view.result, f"theme:{folded(look.theme)}", look.theme, difficulty),
        post_score(ThemesState.game, result.id, result.unranked),
        buttons=(
            rx.el.div(
                button("Remix", on_click=remix),
                button("New theme", on_click=act("leave")),
                share_button(),
                class_name="button-row short:w-auto short:flex-1",
            ),
        ),
    )


PAGE = Page(
    route="/themes",
    label="Themes",
    title="Themes · Match Flip",
    description="Type any theme, such as “robots at the seaside”, and play a board made for it.",
    render=themes_page,
)
