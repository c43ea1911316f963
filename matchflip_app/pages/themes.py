"""`/themes`: any theme becomes a board."""

import reflex as rx

from ..bridge import views
from ..bridge.forms import page_fields
from ..bridge.game import act, game_view, of_view, send
from ..bridge.languages import page_language
from ..bridge.messages import say
from ..bridge.page import opened_dialog
from ..bridge.pairs import pairs_actions, solo_host
from ..bridge.scripts import trigger
from ..bridge.themes import ThemesPage, board_link, folded
from ..components.challenge_button import challenge_button
from ..components.controls import button_row, tool, tool_row
from ..components.layout import game_layout
from ..components.notices import host_notice
from ..components.progress import recorded_win
from ..components.solo import is_under_way, peek_button, restart_button, solo_board, solo_stats
from ..components.theme_board import (
    SHARING,
    board_colours,
    board_heading,
    deck_link,
    hint_button,
    hint_line,
    share_button,
    share_dialog,
    suggestions,
    swap_dialog,
    toast,
)
from ..components.theme_gallery import gallery
from ..components.theme_landing import theme_landing, theme_loading
from ..components.win_dialog import win_dialog
from ..rules.games import themed
from ..rules.games.themed import ThemedView
from ..rules.messages import message
from ..states.themes import ThemesState
from .page import Page
from .post_score import post_score


def themes_page() -> rx.Component:
    view = game_view(ThemedView)
    order, form = view.order, rx.Var("form").to(dict[str, str])
    create = send(
        "create",
        theme=form.theme,
        difficulty=form.difficulty,
        pictures=form.pictures,
        language=page_language(),
    )
    loading = theme_loading(
        view,
        cancel=act("cancel", ticket=order.ticket),
        hurry=act("hurry", theme=order.theme, difficulty=order.difficulty),
    )

    def play_pack(name: rx.Var[str]) -> views.Trigger:
        """Its board is the one that its tile shows, so no model is asked."""
        return act("hurry", theme=name, difficulty=page_fields().to(dict[str, str]).difficulty)

    return solo_host(
        ThemesPage.create(
            theme_landing(
                view,
                trigger(create, "form"),
                lambda code: act("bring", code=code),
                gallery(play_pack),
            ),
            rx.cond(view.phase == "loading", loading),
            rx.cond(view.look, playing(view), rx.fragment(host_notice(), _toast(view))),
        ),
        rules="themed",
        state=ThemesState,
        blank=themed.step(None, None, 0, "")["view"],
        expected=themed.EXPECTED,
        dealing=("create", "hurry", "bring", "restart", "leave"),
        lasting=("cancel", "dismiss", "keep"),
        carry=of_view(ThemedView, _same_board),
    )


def _same_board(view: views.View[ThemedView]) -> rx.Var:
    return rx.cond(view.look, {"type": "bring", "code": view.look.code}, None)


def _order(
    view: views.View[ThemedView], theme: rx.Var[str], difficulty: rx.Var[str], remix: bool = False
) -> views.Trigger:
    """Another board, with pictures if the last order was."""
    details = {"pictures": view.order.pictures, "remix": remix, "language": page_language()}
    return act("create", theme=theme, difficulty=difficulty, **details)


def _toast(view: views.View[ThemedView]) -> rx.Component:
    def create_instead(theme: rx.Var[str]) -> views.Trigger:
        return _order(view, theme, view.order.difficulty)

    return toast(view.notice, act("dismiss"), suggestions(view.nearest, create_instead))


def playing(view: views.View[ThemedView]) -> rx.Component:
    look, actions = view.look, pairs_actions()
    return game_layout(
        hint_line(view),
        _toast(view),
        rx.cond(opened_dialog() != SHARING, won(view)),
        share_dialog(board_link(view.address, look.code)),
        swap_dialog(view, lambda emoji: act("swap", emoji=emoji), act("keep")),
        title=board_heading(look),
        stats=solo_stats(view),
        stage=solo_board(view, actions.turn, look.back),
        controls=[
            button_row(
                hint_button(view, act("hint")),
                peek_button(view, actions.peek),
                restart_button(actions.restart, is_under_way(view)),
            ),
            tool_row(
                _new_theme(),
                tool("swap", say("theme.swap"), on_click=act("choose"), disabled=~view.can_swap),
                share_button(),
                deck_link(look),
            ),
        ],
        columns=view.columns,
        rows=view.rows,
        colours=board_colours(look),
        data_themed="",
        data_tinted="true",
    )


def won(view: views.View[ThemedView]) -> rx.Component:
    look, result = view.look, view.result
    remix = _order(view, look.theme, look.difficulty, remix=True)

    def size_up(size: rx.Var[str], label: rx.Component) -> rx.Component:
        larger = _order(view, look.theme, size)
        return rx.el.button(label, type="button", on_click=larger, class_name="pill pill-second")

    return win_dialog(
        view,
        pairs_actions().restart,
        recorded_win(view.result, f"theme:{folded(look.theme)}", look.theme, look.difficulty),
        post_score(ThemesState.game, result.id, result.unranked),
        tools=(
            tool("shuffle", say("themes.remix"), on_click=remix),
            _new_theme(),
            share_button(),
            challenge_button(ThemesState.game, result.id),
        ),
        size_up=size_up,
    )


def _new_theme() -> rx.Component:
    return tool("wand", say("themes.new"), on_click=act("leave"))


PAGE = Page(
    route="/themes",
    label=message("themes.label"),
    title=message("themes.page_title"),
    description=message("themes.description"),
    render=themes_page,
)
