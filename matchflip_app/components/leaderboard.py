"""The leaderboard's choices, its table, and the player's own corner."""

from collections.abc import Callable, Mapping
from typing import Any

import reflex as rx

from .controls import button
from .layout import panel
from .post_score import nickname_field

CELL = "px-1.5 py-2 first:rounded-l-xl last:rounded-r-xl last:pr-2.5 wide:px-3"


def leaderboard_panel(*children: rx.Component) -> rx.Component:
    return panel(
        rx.el.h2("Leaderboard", class_name="text-xl font-bold"),
        *children,
        aria_label="Leaderboard",
        data_leaderboard="",
        class_name="flex flex-col gap-3",
    )


def plain_line(text: Any, class_name: str = "") -> rx.Component:
    return rx.el.p(text, class_name=f"py-4 text-center text-soft {class_name}")


def choices(
    name: str,
    labels: Mapping[str, str],
    chosen: Any,
    choose: Callable[[str], Any],
    layout: str = "flex",
) -> rx.Component:
    return rx.el.div(
        *(
            rx.el.button(
                label,
                type="button",
                on_click=choose(value),
                custom_attrs={"aria-pressed": chosen == value},
                class_name="pill flex-auto bg-white/5 px-1 text-sm text-soft "
                "aria-pressed:bg-back-to aria-pressed:text-white",
            )
            for value, label in labels.items()
        ),
        role="group",
        aria_label=name,
        class_name=f"gap-1.5 {layout}",
    )


def standings(entries: Any, players: Any, has_moves: Any, is_loading: Any) -> rx.Component:
    """A list of `Entry`. Simon has neither moves nor a time."""

    def head(label: str, class_name: str = "") -> rx.Component:
        return rx.el.th(label, scope="col", class_name=f"{CELL} font-semibold {class_name}")

    table = rx.el.table(
        rx.el.caption(
            rx.cond(players == 1, "1 player", f"{players:,} players"),
            class_name="caption-bottom pt-2 text-sm text-soft",
        ),
        rx.el.thead(
            rx.el.tr(
                head("RANK", "text-center"),
                head("PLAYER", "w-full text-left"),
                rx.cond(has_moves, head("MOVES")),
                rx.cond(has_moves, head("TIME", "max-[25rem]:hidden")),
                head("SCORE"),
                class_name="text-[0.6875rem] tracking-wider text-soft",
            )
        ),
        rx.el.tbody(rx.foreach(entries, lambda entry: _row(entry, has_moves))),
        custom_attrs={"aria-busy": is_loading},
        class_name="w-full text-right tabular-nums transition-opacity delay-200 "
        "aria-busy:opacity-50",
    )
    nobody = rx.cond(is_loading, "Loading…", "No scores here yet. Win a round, and be the first.")
    return rx.cond(entries.length() > 0, table, plain_line(nobody))


def _row(entry: Any, has_moves: Any) -> rx.Component:
    rank = entry["rank"]
    medal = rx.cond(rank <= 3, "font-bold text-gold", "text-soft")
    return rx.el.tr(
        rx.el.td(f"{rank:,}", class_name=[CELL, "text-center", medal]),
        rx.el.th(
            # `bdi` keeps a right-to-left name from reordering what stands beside it.
            rx.el.bdi(entry["nickname"], data_nickname=""),
            rx.cond(entry["own"], rx.el.span(" (you)", class_name="text-sm text-accent")),
            scope="row",
            class_name=f"{CELL} overflow-hidden text-left font-medium wrap-anywhere",
        ),
        rx.cond(has_moves, rx.el.td(entry["moves"], class_name=f"{CELL} text-soft")),
        rx.cond(
            has_moves,
            rx.el.td(f"{entry['seconds']}s", class_name=f"{CELL} text-soft max-[25rem]:hidden"),
        ),
        rx.el.td(entry["score"], class_name=f"{CELL} font-bold"),
        data_entry="",
        data_own=entry["own"],
        # The player's own row stays in sight from the top of the list, however far down it is.
        class_name=rx.cond(entry["own"], "sticky bottom-2 *:bg-indigo-900", "odd:*:bg-white/4"),
    )


def own_corner(nickname: Any, reply: Any, refused: Any, rename: Any, delete: Any) -> rx.Component:
    """Changing the nickname, and deleting one's entries, which takes a second press."""
    return rx.el.div(
        rx.el.form(
            nickname_field("own-reply", False, default_value=nickname, key=nickname),
            button("Rename", type="submit", class_name="px-4"),
            on_submit=rename,
            class_name="flex gap-2",
        ),
        rx.el.details(
            rx.el.summary(
                "Delete my entries", class_name="pill glass cursor-pointer text-sm text-soft"
            ),
            rx.el.div(
                rx.el.p("This takes you off every ranking, for good.", class_name="text-sm"),
                button("Delete them", on_click=delete, class_name="shrink-0 text-bad"),
                class_name="mt-2 flex items-center justify-between gap-3",
            ),
        ),
        rx.el.p(
            reply,
            role="status",
            custom_attrs={"id": "own-reply"},
            class_name=["text-sm", rx.cond(refused, "text-bad", "text-good")],
        ),
        class_name="flex flex-col gap-2 border-t border-edge pt-4",
    )
