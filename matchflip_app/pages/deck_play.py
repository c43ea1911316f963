"""`/decks/play`: a deck in play, on this device."""

import reflex as rx

from ..bridge.deck_media import MediaReady
from ..bridge.deck_play import DeckInPlay, deck_in_play
from ..bridge.game import game_host, game_view
from ..bridge.messages import say
from ..bridge.pairs import pairs_actions
from ..bridge.views import View
from ..components.deck_board import beside_the_board, deck_board
from ..components.decks.endings import match_dialog, play_dialog, sitting_cover
from ..components.decks.playing import (
    deck_controls,
    deck_heading,
    deck_stats,
    options_dialog,
    problem_cover,
    sound_reminder,
)
from ..components.layout import game_layout
from ..components.match_board import match_board
from ..components.solo import pause_cover
from ..rules.decks.visit import PLAY
from ..rules.decks.visit_view import DeckView
from ..rules.games import deck
from ..rules.messages import message
from .page import Page


def deck_play_page() -> rx.Component:
    view, opening = game_view(DeckView), deck_in_play()
    has_board = opening.is_open & (view.marks != "")
    extras = rx.fragment(
        play_dialog(view),
        match_dialog(view),
        options_dialog(view),
        beside_the_board(),
        sound_reminder(view),
    )
    layout = game_layout(
        rx.cond(has_board, extras),
        title=deck_heading(view),
        stats=rx.cond(has_board, deck_stats(view)),
        stage=rx.cond(
            opening.problem.bool() | (opening.is_open & view.problem.bool()),
            problem_cover(view),
            rx.cond(
                has_board, _board(view), rx.cond(opening.is_open & view.ended, sitting_cover(view))
            ),
        ),
        controls=[rx.cond(has_board, rx.fragment(*deck_controls(view)))],
        columns=view.columns,
        rows=view.rows,
        data_way=view.way,
    )
    addresses = rx.cond(has_board, view.media, [])
    return game_host(
        DeckInPlay.create(MediaReady.create(layout, addresses=addresses, deck=view.source.id)),
        rules="deck",
        state=None,
        blank=deck.step(None, None, 0, "")["view"],
        dealing=(),
    )


def _board(view: View[DeckView]) -> rx.Component:
    turn = pairs_actions().turn
    return rx.fragment(
        rx.cond(
            view.way == PLAY,
            deck_board(view, turn, wide=view.layout.wide, lights=view.lights),
            match_board(view, turn),
        ),
        rx.cond(view.paused, pause_cover(say("deck_play.paused"))),
    )


PAGE = Page(
    route="/decks/play",
    label="",
    title=message("deck_play.page_title"),
    description=message("deck_play.description"),
    render=deck_play_page,
)
