"""Progress and standings, as released."""

import re
from typing import Any

from ..rules.game import Plain
from ..rules.messages import message
from ..rules.progress import fold_journal
from ..rules.progress_format import checked_entry, checked_file, checked_progress
from ..rules.progress_view import report_of
from ..rules.standing import UNRANKED_REASONS, why_unranked
from .english import LOCALE, english, in_english, raising

LOWEST_PEAK = 4
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
# As British English has it, in the date that ends a row's or a bar's text.
SEPT = re.compile(r"Sept(?= \d+(: \d+ lapses?)?$)")
UNRANKED = {reason: english(why_unranked(reason)) for reason in UNRANKED_REASONS}
LEADERBOARD_DOWN = english(message("leaderboard.database_down"))
POSTING_DOWN = english(message("posting.database_down"))
POSTING_TOO_FAST = english(message("posting.too_fast"))


class UnreadableError(Exception):
    """Its message is a sentence for the player, whose subject is "It"."""


class TooFastError(Exception):
    """Its message is for the player."""


read_progress = raising(UnreadableError)(checked_progress)
read_file = raising(UnreadableError)(checked_file)


def read_entry(value: Any) -> tuple[str, Any]:
    is_file = isinstance(value, dict) and value.get("kind") == "file"
    subject = "Match Flip progress" if is_file else "a journal entry"
    with raising(lambda why: UnreadableError(why.replace("Match Flip progress", subject))):
        return checked_entry(value)


def fold(stored: Any, journal: Plain, now: int, offset: int) -> Plain:
    folded = in_english(fold_journal(stored, journal, now, offset))
    del folded["news"], folded["progress"]["dailies"], folded["summary"]["daily"]
    return folded | {"report": report(folded["progress"])}


def report(progress: Plain) -> Plain:
    found = in_english(report_of(progress))
    for rows, field in (("top", "date"), ("chart", "label")):
        for row in found[rows]:
            row[field] = SEPT.sub("Sep", row[field])
    del found["dailies"]
    found["peak"] = max([LOWEST_PEAK] + [bar["lapses"] for bar in found["chart"]])
    for bar in found["chart"]:
        bar["height"] = 100 * bar["lapses"] // found["peak"]
    return found


def ordinal(number: int) -> str:
    return english(message(f"ordinal.{LOCALE.ordinal_form(number)}", number=number))
