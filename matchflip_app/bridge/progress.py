"""The player's progress, which the browser keeps in both editions."""

from typing import Any, TypedDict

import reflex as rx

from ..rules.progress_view import Report
from .scripts import function, hook, library, trigger

SCRIPT = "progress/progress.js"
TRANSFER = "progress/transfer.js"


class Figures(TypedDict):
    """`known` is false until they have been read, and while a win is being added."""

    known: bool
    saving: bool
    wins: int
    streak: int
    longest: int
    simon: int


class LoadedReport(Report):
    """`status` is "loading", "ready", or "failed" if the rules could not be downloaded."""

    status: str
    set_aside: bool


class Transfer(TypedDict):
    """`outcome` is empty, "saved", "merged", "unchanged", "refused" or "offline"."""

    outcome: str
    file: str
    problem: str
    wins: int


class RecordWin(rx.Component):
    library = library(SCRIPT)
    tag = "RecordWin"

    result: rx.Var[Any]
    board: rx.Var[str]
    name: rx.Var[str]
    difficulty: rx.Var[str]


class RecordSimon(rx.Component):
    library = library(SCRIPT)
    tag = "RecordSimon"

    score: rx.Var[int]


def progress_figures() -> Any:
    """The stored summary, which needs no engine."""
    return hook(SCRIPT, "useProgress", Figures)


def progress_report() -> Any:
    return hook(SCRIPT, "useReport", LoadedReport)


def last_transfer() -> Any:
    return hook(TRANSFER, "useTransfer", Transfer)


def save_progress() -> Any:
    return trigger(function(TRANSFER, "saveProgress").call())


def load_progress() -> Any:
    """The `on_change` of a file input."""
    return trigger(function(TRANSFER, "loadProgress").call(rx.Var("event")), "event")
