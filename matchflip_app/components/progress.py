"""What a game's page needs of the player's progress."""

from typing import Any

import reflex as rx

from ..bridge.progress import RecordWin, progress_figures


def recorded_win(result: Any, board: Any, name: Any, difficulty: Any = "") -> rx.Component:
    """For a `win_dialog`: records a solo `Result` once, and shows the streak that it leaves.

    Bests are kept for each `board`, which is any text, and `difficulty`. `name` is shown for it.
    """
    figures = progress_figures()
    return rx.el.div(
        RecordWin.create(result=result, board=board, name=name, difficulty=difficulty),
        rx.el.p(
            rx.cond(figures.known, _streak_and_wins(figures)),
            class_name="min-h-5 text-sm text-soft",
        ),
        unsaved_warning(),
    )


def unsaved_warning(class_name: str = "") -> rx.Component:
    return rx.cond(
        ~progress_figures().saving,
        rx.el.p(
            "Progress is not being saved: this browser’s storage is blocked or full.",
            role="status",
            class_name=f"text-xs text-bad {class_name}",
        ),
    )


def _streak_and_wins(figures: Any) -> rx.Component:
    return rx.fragment(
        rx.el.span("🔥 ", aria_hidden="true"),
        rx.el.b(figures.streak, data_stat="streak", class_name="text-ink"),
        "-day streak · ",
        rx.el.b(figures.wins, data_stat="wins", class_name="text-ink"),
        rx.cond(figures.wins == 1, " win", " wins"),
    )
