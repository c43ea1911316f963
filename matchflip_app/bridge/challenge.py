"""The browser's share of challenges: the way to one, its link, and the list of its own races."""

import reflex as rx
from reflex.event import passthrough_event_spec

from .scripts import function, hook, library

__all__ = [
    "ChallengeButton",
    "KeepAsking",
    "LinkedCode",
    "RememberRace",
    "named_round",
    "race_link",
    "seen_news",
]

BUTTON, MINE = "races/challenge_button.js", "races/mine.js"


class ChallengeButton(rx.Component):
    """Goes to the page that makes a challenge of a round, with any nickname that is on this one."""

    library = library(BUTTON)
    tag = "ChallengeButton"

    game: rx.Var[str]
    round: rx.Var[str]


class RememberRace(rx.Component):
    """Keeps a race in this browser's list. `news` is how much of it the page now shows."""

    library = library(MINE)
    tag = "RememberRace"

    code: rx.Var[str]
    news: rx.Var[int]


class KeepAsking(rx.Component):
    """Sends the codes of this browser's races, newest first, now and then while the page shows."""

    library = library(MINE)
    tag = "KeepAsking"

    on_ask: rx.EventHandler[passthrough_event_spec(list[str])]


class LinkedCode(rx.Component):
    """Sends the code of each link that leads to its page."""

    library = library("races/linked_code.js")
    tag = "LinkedCode"

    on_code: rx.EventHandler[passthrough_event_spec(str)]


def named_round(fields: rx.Var | None = None) -> rx.Var:
    """What a `ChallengeButton` put in the address, as of the event that carries this."""
    return function(BUTTON, "namedRound").call(fields)


def seen_news() -> rx.vars.ObjectVar:
    """By code, what `RememberRace` was last told."""
    return hook(MINE, "useSeenNews", dict[str, int])


def race_link(address: rx.Var[str], code: rx.Var[str]) -> rx.vars.StringVar[str]:
    short_link = function("page/short_link.js", "shortLink")
    return short_link.call(address, f"r/{code}", f"join?code={code}").to(str)
