"""The player's progress, which the browser keeps in both editions."""

from typing import Any, TypedDict

import reflex as rx

from ..rules.messages import Text
from ..rules.progress_news import News
from ..rules.progress_view import Report
from .scripts import function, hook, library, trigger
from .views import Trigger, View

SCRIPT = "progress/progress.js"
TRANSFER = "progress/transfer.js"
PERSISTENCE = "progress/persistence.js"


class Figures(TypedDict):
    """`known` is false until they have been read, and while a win is being added."""

    known: bool
    saving: bool
    wins: int
    streak: int
    longest: int
    simon: int
    daily_won: bool


class LoadedReport(Report):
    """`status` is "loading", "ready", or "failed" if the rules could not be downloaded."""

    status: str
    set_aside: bool


class Transfer(TypedDict):
    """`outcome` is empty, "saved", "merged", "unchanged", "refused" or "offline"."""

    outcome: str
    message: Text


class RecordWin(rx.Component):
    library = library(SCRIPT)
    tag = "RecordWin"

    result: rx.Var[Any]
    board: rx.Var[str]
    name: rx.Var[str]
    difficulty: rx.Var[str]
    day: rx.Var[int]


class RecordDay(rx.Component):
    library = library(SCRIPT)
    tag = "RecordDay"

    name: rx.Var[str]


class RecordSimon(rx.Component):
    library = library(SCRIPT)
    tag = "RecordSimon"

    score: rx.Var[int]
    round: rx.Var[int]


def progress_figures() -> View[Figures]:
    """The stored summary, which needs no engine."""
    return hook(SCRIPT, "useProgress", Figures)


def latest_news() -> View[News]:
    return hook(SCRIPT, "useNews", News)


def best_simon_round() -> rx.Var[int]:
    """The number of the round of Simon that has beaten the stored best on this page, or 0."""
    return hook(SCRIPT, "useBestSimonRound", int)


def progress_report() -> View[LoadedReport]:
    return hook(SCRIPT, "useReport", LoadedReport)


def last_transfer() -> View[Transfer]:
    return hook(TRANSFER, "useTransfer", Transfer)


def save_progress() -> Trigger:
    return trigger(function(TRANSFER, "saveProgress").call())


def load_progress() -> Trigger:
    """The `on_change` of a file input."""
    return trigger(function(TRANSFER, "loadProgress").call(rx.Var("event")), "event")


def persistence() -> rx.Var[str]:
    """Whether the browser will keep progress: "granted", "refused", "unasked" or "unsupported"."""
    return hook(PERSISTENCE, "usePersistence", str)


def ask_to_persist() -> Trigger:
    return trigger(function(PERSISTENCE, "askToPersist").call())
