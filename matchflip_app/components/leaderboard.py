"""The leaderboard's choices, its table, and the player's own corner."""

from collections.abc import Mapping
from typing import Any

import reflex as rx

from ..bridge.game import is_connected
from ..bridge.messages import phrase, say, show
from ..bridge.requests import RequestForm, Send, request_status
from ..bridge.views import Content, View
from ..rules.boards.board import DIFFICULTIES
from ..rules.messages import Message, message
from ..rules.rankings import ALL_TIME, CLASSIC, DAILY, SIMON, WEEK
from ..rules.standing import Entry, LeaderboardView
from .controls import button
from .layout import panel
from .notices import unless_blocked
from .post_score import nickname_field

CHOOSE, CHANGE = "choose ranking", "change entries"
GAME_LABELS = {
    DAILY: message("leaderboard.today"),
    CLASSIC: message("classic.label"),
    **{name: message(f"difficulty.{name}") for name in DIFFICULTIES},
    SIMON: message("simon.label"),
}
PERIOD_LABELS = {period: message(f"leaderboard.period.{period}") for period in (WEEK, ALL_TIME)}
# Three over four, unless a language needs more room.
GAME_ROWS = "@max-[34rem]:*:basis-[22%] @max-[34rem]:*:first:basis-[45%]"
CELL = "px-1.5 py-2 first:rounded-s-xl last:rounded-e-xl last:pe-2.5 wide:px-3"
# These columns give way on a narrow screen, or to large text.
MOVES, TIME = "@max-[15rem]:hidden", "@max-[18rem]:hidden"


def leaderboard_panel(*children: rx.Component) -> rx.Component:
    return panel(
        rx.el.h2(say("leaderboard.title"), class_name="section-title"),
        *children,
        aria_label=phrase("leaderboard.title"),
        data_leaderboard="",
        class_name="@container flex flex-col gap-loose wrap-break-word",
    )


def plain_line(text: Content, class_name: str = "") -> rx.Component:
    return rx.el.p(text, class_name=f"py-4 text-center text-soft {class_name}")


def ranking(view: View[LeaderboardView], choose: Send, **props: Any) -> rx.Component:
    """`choose` is sent the `game` or the `period` that was pressed, or neither to read again."""
    # The State has no game until it has first been asked.
    game = rx.cond(view.game, view.game, DAILY)
    is_loading = view.loading | (view.game == "") | (request_status(CHOOSE) == "sending")
    trouble = rx.el.div(
        plain_line(show(view.problem)),
        button(say("leaderboard.retry"), type="submit"),
        class_name="text-center",
    )
    return RequestForm.create(
        _choices("game", phrase("leaderboard.game"), GAME_LABELS, game, GAME_ROWS),
        rx.cond(
            game != DAILY,
            _choices("period", phrase("leaderboard.period"), PERIOD_LABELS, view.period),
        ),
        rx.el.div(rx.cond(view.problem, trouble), role="status", class_name="empty:-mt-3"),
        rx.cond(~view.problem, standings(view["entries"], view.players, game != SIMON, is_loading)),
        name=CHOOSE,
        ready=is_connected(),
        heard=view.heard,
        on_send=choose,
        class_name="flex flex-col gap-loose",
        **props,
    )


def _choices(
    name: str, title: rx.Var[str], labels: Mapping[str, Message], chosen: rx.Var, layout: str = ""
) -> rx.Component:
    return rx.el.div(
        *(
            rx.el.button(
                show(label),
                type="submit",
                name=name,
                value=value,
                custom_attrs={"aria-pressed": chosen == value},
                class_name="pill pill-choice min-w-fit flex-auto px-1 text-sm",
            )
            for value, label in labels.items()
        ),
        role="group",
        aria_label=title,
        class_name=f"flex flex-wrap gap-tight {layout}",
    )


def standings(
    entries: rx.vars.ArrayVar[list[Entry]],
    players: rx.Var[int],
    has_moves: rx.Var[bool],
    is_loading: rx.Var[bool],
) -> rx.Component:
    """Simon has neither moves nor a time."""

    def head(label: rx.Component, class_name: str = "") -> rx.Component:
        return rx.el.th(label, scope="col", class_name=f"{CELL} font-semibold {class_name}")

    table = rx.el.table(
        rx.el.caption(
            say("leaderboard.players", count=players),
            class_name="caption-bottom pt-2 text-sm text-soft",
        ),
        rx.el.thead(
            rx.el.tr(
                head(say("leaderboard.rank"), "text-center"),
                head(say("leaderboard.player"), "w-full text-start"),
                rx.cond(has_moves, head(say("solo.moves"), MOVES)),
                rx.cond(has_moves, head(say("solo.time"), TIME)),
                head(say("win.score")),
                class_name="text-[0.6875rem] tracking-wider text-soft",
            )
        ),
        rx.el.tbody(rx.foreach(entries, lambda entry: _row(entry, has_moves))),
        custom_attrs={"aria-busy": is_loading},
        class_name="w-full text-end tabular-nums transition-opacity delay-200 aria-busy:opacity-50",
    )
    nobody = rx.cond(is_loading, say("leaderboard.loading"), say("leaderboard.empty"))
    # Fifty rows would push the rest of the page out of reach.
    window = rx.el.div(
        table,
        role="group",
        tab_index=0,
        aria_label=phrase("leaderboard.ranking"),
        class_name="max-h-[22rem] overflow-y-auto wide:max-h-[34rem]",
    )
    return rx.cond(entries.length() > 0, window, plain_line(nobody))


def place_badge(place: rx.Var[int]) -> rx.Component:
    """The first three are medals."""
    return rx.el.span(say("leaderboard.number", number=place), data_rank=place, class_name="place")


def _row(entry: View[Entry], has_moves: rx.Var[bool]) -> rx.Component:
    # `bdi` keeps a right-to-left name from reordering what stands beside it.
    nickname = rx.el.bdi(show(entry.nickname), data_nickname="", custom_attrs={"translate": "no"})
    hidden = rx.el.i(say("nickname.hidden"), class_name="font-normal text-soft")
    return rx.el.tr(
        rx.el.td(place_badge(entry.rank), class_name=f"{CELL} text-center"),
        rx.el.th(
            rx.cond(entry.nickname, nickname, hidden),
            rx.cond(
                entry.own, rx.el.span(" ", say("leaderboard.you"), class_name="text-sm text-accent")
            ),
            scope="row",
            class_name=f"{CELL} overflow-hidden text-start font-medium wrap-anywhere",
        ),
        rx.cond(has_moves, rx.el.td(show(entry.moves), class_name=f"{CELL} text-soft {MOVES}")),
        rx.cond(
            has_moves,
            rx.el.td(
                say("count.seconds", count=entry.seconds), class_name=f"{CELL} text-soft {TIME}"
            ),
        ),
        rx.el.td(show(entry.score), class_name=f"{CELL} font-bold"),
        data_entry="",
        data_own=entry.own,
        # The player's own row stays in sight from the top of the list, however far down it is.
        class_name=rx.cond(entry.own, "sticky bottom-0 *:bg-own", "odd:*:bg-well"),
    )


def own_entries(
    view: View[LeaderboardView], nickname: rx.Var[str], rename: Send, delete: Send
) -> rx.Component:
    """Changing the nickname, and deleting one's entries, which takes a second press."""

    def form(send: Send, *children: rx.Component) -> rx.Component:
        return RequestForm.create(
            *children,
            name=CHANGE,
            ready=is_connected(),
            heard=view.heard,
            on_send=send,
            class_name="flex flex-wrap items-center gap-snug",
        )

    request = request_status(CHANGE)
    reply = rx.match(
        True,
        (
            request == "unsent",
            rx.el.p(unless_blocked(say("request.unsent")), class_name="text-bad"),
        ),
        (
            (request == "sending") | view.changing,
            rx.el.p(say("leaderboard.sending"), class_name="text-soft"),
        ),
        rx.el.p(show(view.reply), class_name=rx.cond(view.refused, "text-bad", "text-good")),
    )
    return rx.el.div(
        form(
            rename,
            nickname_field("own-reply", False, default_value=nickname),
            button(say("leaderboard.rename"), type="submit", class_name="grow px-4"),
        ),
        rx.el.div(reply, role="status", custom_attrs={"id": "own-reply"}, class_name="text-sm"),
        rx.el.details(
            rx.el.summary(
                say("leaderboard.delete"),
                class_name="pill glass cursor-pointer text-center text-sm text-soft",
            ),
            form(
                delete,
                rx.el.p(say("leaderboard.delete_warning"), class_name="flex-[1_1_8rem] text-sm"),
                button(say("leaderboard.delete_confirm"), type="submit", class_name="text-bad"),
            ),
            class_name="*:[form]:mt-2",
        ),
        class_name="flex flex-col gap-snug border-t border-edge pt-4",
    )
