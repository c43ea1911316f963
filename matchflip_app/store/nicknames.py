"""What may be a nickname: 1 to 20 characters, as a reader counts them, in any script."""

import unicodedata

import regex

from ..rules.messages import MessageError, message
from .rudeness import is_rude

LONGEST = 20
# Room for a family emoji or a Devanagari cluster, but not for a tower of accents.
MOST_CODE_POINTS_IN_A_CHARACTER = 12

CHARACTER = regex.compile(r"\X")
INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")
INK = regex.compile(r"[^\p{Mark}\p{Format}]")
# Controls, half characters, and the signs that turn the text around them backwards.
UNPRINTABLE = regex.compile(r"[\p{Control}\p{Surrogate}\u202a-\u202e\u2066-\u2069]")


class BadNicknameError(MessageError):
    """What was typed cannot be a nickname."""


def checked_nickname(typed: object) -> str:
    """The nickname as typed, less stray spaces, if others may be shown it."""
    nickname = well_formed(typed)
    if is_rude(nickname):
        raise BadNicknameError(message("nickname.rude"))
    return nickname


def well_formed(typed: object) -> str:
    """The same, whatever it says."""
    if not isinstance(typed, str) or not typed.strip():
        raise BadNicknameError(message("nickname.empty"))
    too_long = BadNicknameError(message("nickname.too_long", count=LONGEST))
    nickname = " ".join(typed.split())
    if len(nickname) > LONGEST * MOST_CODE_POINTS_IN_A_CHARACTER:
        raise too_long
    if not INK.search(INVISIBLE.sub("", nickname)):
        raise BadNicknameError(message("nickname.invisible"))
    characters = CHARACTER.findall(nickname)
    if len(characters) > LONGEST:
        raise too_long
    if UNPRINTABLE.search(nickname) or max(map(len, characters)) > MOST_CODE_POINTS_IN_A_CHARACTER:
        raise BadNicknameError(message("nickname.unprintable"))
    return nickname


def fold(nickname: str) -> str:
    """One form for nicknames that differ only in case, spacing or unseen characters."""
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", nickname).casefold())
