"""What a game's page needs of the player's progress."""

import reflex as rx

from ..bridge.messages import say, show
from ..bridge.progress import Figures, RecordDay, RecordWin, progress_figures
from ..bridge.views import View
from ..rules.solo import Result
from .controls import icon
from .today import daily_link


def recorded_win(
    result: View[Result],
    board: str | rx.Var[str],
    name: str | rx.Var[str],
    difficulty: str | rx.Var[str] = "",
    day: rx.Var[int] | None = None,
) -> rx.Component:
    """For a `win_dialog`: records a solo `Result` once, and shows the streak that it leaves.

    Bests are kept for each `board`, which is any text, and `difficulty`, such as "medium" or a
    number of pairs. With one, `name` is the player's own, and otherwise a key of `GAME_LABELS`.
    The daily gives its `day`, and any other game's win points to the daily.
    """
    record = RecordWin.create(result=result, board=board, name=name, difficulty=difficulty, day=day)
    onward = [daily_link("pill-choice")] if day is None else []
    return _recorded(record, _streak_and_wins(progress_figures()), *onward)


def recorded_day(name: rx.Var[str]) -> rx.Component:
    """Counts today for the streak, though no round of pairs was won. `name` counts once."""
    days = progress_figures().streak
    streak = rx.el.b(show(days), data_stat="streak", class_name="text-ink")
    return _recorded(RecordDay.create(name=name), say("streak.days", streak=streak, count=days))


def _recorded(record: rx.Component, sentence: rx.Component, *beside: rx.Component) -> rx.Component:
    line = rx.fragment(icon("flame", "flame"), rx.el.span(sentence))
    return rx.el.div(
        record,
        rx.el.p(rx.cond(progress_figures().known, line), class_name="streak-line"),
        *beside,
        unsaved_warning("basis-full"),
        class_name="streak",
    )


def unsaved_warning(class_name: str = "") -> rx.Component:
    return rx.cond(
        ~progress_figures().saving,
        rx.el.p(
            say("progress.unsaved"), role="status", class_name=f"text-xs text-bad {class_name}"
        ),
    )


def _streak_and_wins(figures: View[Figures]) -> rx.Component:
    return say(
        "progress.streak_and_wins",
        streak=rx.el.b(show(figures.streak), data_stat="streak", class_name="text-ink"),
        wins=rx.el.b(show(figures.wins), data_stat="wins", class_name="text-ink"),
        count=figures.wins,
    )
