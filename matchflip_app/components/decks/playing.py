"""A deck in play: its heading, figures and controls, and what stands in for a board."""

from typing import Any

import reflex as rx

from ...bridge.deck_play import address_of, deck_in_play, keep_copy, open_again, resize_board
from ...bridge.game import act
from ...bridge.messages import phrase, say, show
from ...bridge.page import OnDemand, close_dialog, open_dialog, player_settings, toggle_setting
from ...bridge.pairs import Ticking, pairs_actions
from ...bridge.views import Content, View
from ...rules.decks.dealing import MOST_ON_BOARD
from ...rules.decks.deck import FEWEST_PAIRS
from ...rules.decks.visit import MATCH, PLAY, PRACTICE
from ...rules.decks.visit_view import DeckView
from ...rules.match_view import WRONG
from ...rules.messages import message
from ..controls import action_button, button, icon
from ..dialog import dialog
from ..layout import stat, stat_strip
from ..notices import notice, notices
from ..solo import is_under_way, pause_button, peek_button, restart_button, solo_stats

__all__ = [
    "back_or_keep", "cover", "deck_address", "deck_controls", "deck_heading", "deck_stats",
    "options_dialog", "problem_cover", "sound_reminder",
]  # fmt: skip

OPTIONS = "board options"
WAYS = {
    PLAY: message("deck_play.play"),
    MATCH: message("deck_play.match"),
    PRACTICE: message("deck_play.practice"),
}


def deck_heading(view: View[DeckView]) -> rx.Component:
    is_open = deck_in_play().is_open
    advice = rx.match(
        view.way,
        (MATCH, say("deck_play.how_to_match")),
        (PRACTICE, say("deck_play.how_to_practise")),
        rx.cond(view.held, say("deck_play.tap_to_go_on"), say("deck_play.how_to_play")),
    )
    shape = "pill glass shrink-0 px-0"
    back = rx.el.a(
        icon("back"),
        href=rx.cond(is_open, deck_address(view), "/decks"),
        aria_label=rx.cond(is_open, phrase("deck_play.back"), phrase("deck_play.to_decks")),
        class_name=shape,
    )
    label = phrase("deck_play.keep")
    keep = rx.el.button(
        icon("download"),
        type="button",
        on_click=keep_copy(),
        aria_label=label,
        title=label,
        class_name=shape,
    )
    return rx.el.header(
        rx.cond(is_open & (view.source.id == ""), keep, back),
        rx.el.div(
            rx.el.h1(
                rx.cond(is_open, show(view.source.name), say("deck_play.title")),
                custom_attrs={"dir": "auto"},
                translate="no",
                class_name="w-fit max-w-full truncate bg-linear-to-r from-white to-accent "
                "bg-clip-text text-xl/[1.3] font-extrabold tracking-tight text-transparent "
                "wide:text-3xl/[1.3]",
            ),
            rx.el.p(
                rx.cond(is_open & (view.marks != ""), rx.fragment(advice)),
                class_name="min-h-lh text-xs text-soft wide:text-base",
            ),
            class_name="min-w-0",
        ),
        class_name="shaded flex items-center gap-row pe-12 wide:pe-0",
    )


def deck_stats(view: View[DeckView]) -> rx.Component:
    penalty = rx.el.span(say("match.penalty"), aria_hidden="true", class_name="penalty")
    match = stat_strip(
        stat(say("match.misses"), "misses", show(view.misses)),
        stat(
            say("solo.matches"),
            "matches",
            say("solo.matches_of", found=view.matches, pairs=view.layout.fronts),
        ),
        stat(
            say("solo.time"),
            "time",
            Ticking.create(timer=view.timer),
            rx.cond(view.marks.contains(WRONG), penalty),
            pause_button(view.paused, view.match_result.bool()),
        ),
    )
    practice = stat_strip(
        stat(say("practice.left"), "left", show(view.sitting.left)),
        stat(say("practice.right"), "right", show(view.sitting.right)),
        stat(say("practice.wrong"), "wrong", show(view.sitting.wrong)),
    )
    return rx.fragment(rx.match(view.way, (MATCH, match), (PRACTICE, practice), solo_stats(view)))


def deck_controls(view: View[DeckView]) -> list[rx.Component]:
    actions = pairs_actions()
    is_won = view.result.bool() | view.match_result.bool()
    onward = action_button(say("deck_play.next"), on_click=act("next"), class_name="px-4")
    under_way = rx.fragment(
        rx.cond(view.way == PLAY, peek_button(view, actions.peek)),
        restart_button(actions.restart, is_under_way(view) & ~is_won),
    )
    options = button(
        icon("sliders"),
        rx.el.span(say("deck_play.options"), class_name="in-data-[way=play]:sr-only"),
        on_click=open_dialog(OPTIONS),
        custom_attrs={"aria-haspopup": "dialog"},
        class_name="in-data-[way=play]:px-0",
    )
    return [
        rx.cond(view.way != PRACTICE, rx.cond(is_won & ~view.is_whole, onward, under_way)),
        options,
    ]


def options_dialog(view: View[DeckView]) -> rx.Component:
    def way_link(way: str) -> rx.Component:
        return rx.el.a(
            show(WAYS[way]),
            href=address_of(way),
            custom_attrs={"aria-current": rx.cond(view.way == way, "page", "false")},
            data_dismiss="",
            class_name="pill pill-choice flex-1 px-3",
        )

    ways = rx.el.div(
        way_link(PLAY),
        way_link(MATCH),
        rx.cond(view.source.id, way_link(PRACTICE)),
        class_name="flex flex-wrap gap-tight",
    )
    other_pairs = button(say("deck_play.next"), on_click=act("next"), data_dismiss="")
    content = dialog(
        say("deck_play.options"),
        say("deck_play.choose_way"),
        ways,
        rx.cond(view.way == PLAY, _size_field(view)),
        rx.el.div(
            rx.cond((view.way != PRACTICE) & ~view.is_whole, other_pairs),
            back_or_keep(view),
            class_name="flex flex-wrap justify-center gap-snug",
        ),
        on_close=close_dialog(),
    )
    return OnDemand.create(content, name=OPTIONS)


def back_or_keep(view: View[DeckView], class_name: str = "glass") -> rx.Component:
    return rx.cond(
        view.source.id,
        rx.el.a(say("deck_play.back"), href=deck_address(view), class_name=f"pill {class_name}"),
        button(say("deck_play.keep"), on_click=keep_copy()),
    )


def cover(
    sign: rx.Component, title: Content, *children: rx.Component, **props: Any
) -> rx.Component:
    """A panel in the board's place."""
    return rx.el.section(
        rx.el.div(sign, aria_hidden="true", class_name="short:hidden"),
        rx.el.h2(title, class_name="text-2xl font-extrabold text-balance"),
        *children,
        class_name="board-cover glass aspect-auto w-[min(100cqw,24rem)]",
        **props,
    )


def problem_cover(view: View[DeckView]) -> rx.Component:
    deck = deck_in_play()
    to_decks = rx.el.a(say("deck_play.to_decks"), href="/decks", class_name="pill pill-action")
    again = action_button(say("deck_play.try_again"), on_click=open_again())
    return cover(
        rx.el.span("?", class_name="lone-card"),
        say("deck_play.cannot"),
        rx.el.p(
            show(rx.cond(deck.problem, deck.problem, view.problem)),
            role="alert",
            class_name="text-balance text-soft",
        ),
        rx.cond(
            deck.is_open,
            back_or_keep(view, "pill-action"),
            rx.cond(deck.may_pass, again, to_decks),
        ),
        data_problem="",
    )


def sound_reminder(view: View[DeckView]) -> rx.Component:
    turn_on = action_button(say("deck_play.sound_on"), on_click=toggle_setting("sound"))
    reminder = notice(say("deck_play.sound_is_off"), turn_on, class_name="passing")
    return notices(rx.cond(view.has_sounds & ~player_settings().sound, reminder))


def deck_address(view: View[DeckView]) -> rx.Var[str]:
    return rx.Var.create(f"/decks?deck={view.source.id}")


def _size_field(view: View[DeckView]) -> rx.Component:
    sizes = range(FEWEST_PAIRS, MOST_ON_BOARD + 1)
    count = view.marks.length() // 2
    fewer = rx.cond(
        view.is_whole,
        say("deck_play.all_pairs", count=count),
        say("deck_play.fewer_pairs", count=count),
    )
    return rx.el.div(
        rx.el.label(
            say("deck_play.size"),
            rx.el.select(
                *(rx.el.option(str(size), value=size) for size in sizes),
                value=view.size.to_string(),
                on_change=resize_board(),
                class_name="field field-select w-[5.5rem]",
            ),
            class_name="flex items-center justify-between gap-loose font-semibold",
        ),
        rx.el.p(rx.cond(count < view.size, fewer), role="status", class_name="text-sm text-soft"),
        class_name="grid gap-tight px-1 text-start",
    )
