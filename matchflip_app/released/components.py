"""Components, from the arguments that they took. A `view` is one that today's hosts publish."""

from collections.abc import Callable, Mapping
from typing import Any

import reflex as rx

from ..bridge.game import act
from ..bridge.messages import say, show
from ..bridge.page import close_dialog, open_dialog, opened_dialog
from ..bridge.pairs import foresee_pairs
from ..components.board import card_board
from ..components.controls import button
from ..components.navigation import site_navigation
from ..components.post_score import nickname_field
from ..components.theme_board import SHARING
from ..components.theme_landing import theme_landing, theme_loading
from ..components.theme_picker import SUGGESTED_THEMES
from ..components.together.entrance import door_forms
from ..components.together.fields import making
from ..components.together.seats import pairs_taken, seat_list
from ..rules import solo
from ..rules.messages import message
from ..states.rooms import RoomState
from .english import english

FORESEE_PAIRS = foresee_pairs(solo.EXPECTED)
SHARING_SCRIPT = "themes/sharing.js"
DAILY_TITLE, DAILY_SUBTITLE = english(message("daily.title")), english(message("daily.subtitle"))
HUB_WORDS = {"watch": "Watch…", "turn": "YOUR TURN", "correct": "Correct", "over": "Game Over"}
SUGGESTIONS = {english(theme): emoji for emoji, theme in SUGGESTED_THEMES.items()}
GAME_ROWS = "grid grid-cols-4 *:first:col-span-2 sm:flex"


def is_sharing() -> Any:
    return opened_dialog() == SHARING


def set_sharing(is_open: bool) -> Any:
    return open_dialog(SHARING) if is_open else close_dialog()


def board(
    view: Any, turn: Any, labels: Any, columns: Any = 4, back: Any = "?", pictures: Any = None
) -> rx.Component:
    """The view has the labels, the columns and the pictures."""
    return card_board(view, turn, back)


def navigation(routes: Mapping[str, str], current: str) -> rx.Component:
    return site_navigation({route: label for label, route in routes.items()}, current)


def landing(view: Any, create: Any, replay: Callable[[Any], Any], is_opening: Any) -> rx.Component:
    """A press while the page is opening is held, so nothing is disabled."""
    return theme_landing(view, create, replay)


def loading(view: Any, cancel: Any) -> rx.Component:
    hurry = act("hurry", theme=view.order.theme, difficulty=view.order.difficulty)
    return theme_loading(view, cancel, hurry)


def room_forms(door: Any, nickname: Any, join: Any, create: Any, cancel: Any) -> rx.Component:
    waiting = making(RoomState.arrived, button("Cancel", on_click=cancel))
    return door_forms(door, nickname, join, create, waiting)


def seats(view: Any, *extras: rx.Component, scored: bool = True) -> rx.Component:
    return seat_list(view, pairs_taken if scored else lambda _: rx.fragment(), *extras)


# Today's forms on the leaderboard number their requests, which the released handlers cannot answer.


def choices(
    name: str,
    labels: Mapping[str, str],
    chosen: Any,
    choose: Callable[[str], Any],
    layout: str = "flex",
) -> rx.Component:
    def choice(value: str) -> rx.Component:
        return button(
            labels[value],
            on_click=choose(value),
            custom_attrs={"aria-pressed": chosen == value},
            class_name="flex-auto px-1 text-sm aria-pressed:bg-back-to",
        )

    return rx.el.div(
        *map(choice, labels), role="group", aria_label=name, class_name=f"gap-1.5 {layout}"
    )


def own_corner(nickname: Any, reply: Any, refused: Any, rename: Any, delete: Any) -> rx.Component:
    return rx.el.div(
        rx.el.form(
            nickname_field("own-reply", False, default_value=nickname, key=nickname),
            button(say("leaderboard.rename"), type="submit"),
            on_submit=rename,
            class_name="flex gap-2",
        ),
        rx.el.details(
            rx.el.summary(say("leaderboard.delete"), class_name="pill glass text-sm text-soft"),
            rx.el.p(say("leaderboard.delete_warning"), class_name="py-2 text-sm"),
            button(say("leaderboard.delete_confirm"), on_click=delete, class_name="text-bad"),
        ),
        _status(reply, refused, "own-reply"),
        class_name="flex flex-col gap-2 border-t border-edge pt-4",
    )


def post_form(posting: Any, round_id: Any, has_nickname: Any, look: Any, post: Any) -> rx.Component:
    is_current = posting["id"] == round_id
    stage = rx.cond(is_current, posting["stage"], "opening")
    answer = rx.cond(posting["problem"], posting["problem"], posting["message"])
    is_refused, is_posted = is_current & posting["naming"], stage == "posted"
    fields = rx.fragment(
        rx.cond(~has_nickname | is_refused, nickname_field("posting-status", is_refused)),
        button(
            rx.cond(is_posted, say("posting.done"), say("posting.button")),
            type="submit",
            custom_attrs={"aria-disabled": is_posted | (stage == "posting")},
        ),
    )
    return rx.el.form(
        _status(rx.cond(is_current, answer, ""), posting["problem"], "posting-status"),
        rx.cond(stage != "closed", fields),
        on_mount=look,
        on_submit=post,
        data_posting=stage,
        class_name="flex flex-wrap items-center gap-2",
    )


def _status(text: Any, is_bad: Any, name: str) -> rx.Component:
    return rx.el.p(
        show(text),
        role="status",
        custom_attrs={"id": name},
        class_name=["grow text-sm", rx.cond(is_bad, "text-bad", "text-good")],
    )
