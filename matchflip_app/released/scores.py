"""Progress and standings, as released."""

from ..rules.messages import message
from ..rules.progress_format import checked_entry, checked_file, checked_progress
from ..rules.standing import UNRANKED_REASONS, why_unranked
from .english import LOCALE, english, raising

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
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
read_entry = raising(UnreadableError)(checked_entry)


def ordinal(number: int) -> str:
    return english(message(f"ordinal.{LOCALE.ordinal_form(number)}", number=number))
