"""The words around a theme's names that are not its subject: a wish, a subtitle, "Day" or "FC"."""

from __future__ import annotations

from .english import LISTED, Topic
from .packs import BY_KEY
from .sentence import Sentence
from .subjects import PLACE, SPORT, TITLE, is_famous
from .wording import CLUB_ENDINGS, CLUBS, JOINING, LANDFORMS, REFUSING

__all__ = ["read_frames"]

# The weight of the country in "Kyoto, Japan", which adds only its best emoji.
AROUND_A_PLACE = 50
CELEBRATION = ["🎆", "🎉"]
# With more words than this between them, two names were not asked for together.
LONGEST_LINK = 2


def read_frames(text: Sentence) -> str:
    """Once the names are read. Gives that of a place which stands in for a smaller one, or ""."""
    # "I Love Lucy" is no wish.
    if text.wish and [] not in text.read[text.wish - 1 : text.wish + 1]:
        text.take(0, text.wish, [])
    _skip_refused(text)
    _read_day(text)
    _read_club(text)
    _skip_landforms(text)
    _skip_subtitle(text)
    _skip_asides(text)
    return _read_address(text)


def _skip_refused(text: Sentence) -> None:
    """From the "not" of "fruit, not vegetables" on. A title's words are no refusal."""
    for at in range(text.wish + 1, len(text.words) - 1):
        is_refusal = text.words[at] in REFUSING and text.read[at] is None
        if is_refusal and not text.is_a_title and any(map(text.says_something, range(at))):
            text.take(at, len(text.words), [])


def _read_day(text: Sentence) -> None:
    """So that "National Pizza Day" is about pizza, and "Independence Day (Peru)" about Peru."""
    places = text.names(PLACE) if text.day else []
    for at in text.day:
        is_any_country_s = at in text.kinds and text.end_of_name(at) - 1 in text.day
        if at not in text.kinds or (places and is_any_country_s):
            text.take(at, at + 1, [])
    for at in text.names(PLACE) if places else []:
        text.topic_at(at).tagged += CELEBRATION


def _read_club(text: Sentence) -> None:
    """A club that no subject names is about football, and not about its town."""
    words, last = text.words, len(text.words) - 1
    places = [at for at, word in enumerate(words) if word in CLUBS]
    if words[-2:] in (["f", "c"], ["football", "club"]):
        places += [last - 1, last]
    elif words and words[last] in CLUB_ENDINGS:
        places.append(last)
    places = [at for at in places if text.read[at] is None]
    if text.names(SPORT):
        for at in places:
            text.take(at, at + 1, [])
    elif 0 < len(places) <= last:
        text.take(0, last + 1, [Topic(BY_KEY["football"], LISTED, [], [])])


def _skip_landforms(text: Sentence) -> None:
    """The mount of "Mount Kenya"."""
    for start in text.names(PLACE):
        for at in (start - 1, text.end_of_name(start)):
            if at in text.unread() and text.words[at] in LANDFORMS:
                text.take(at, at + 1, [])


def _skip_subtitle(text: Sentence) -> None:
    """All after a colon, and the rest of "Indiana Jones and the Last Crusade"."""
    head, last = text.subtitle, len(text.words)
    if text.kinds.get(0, PLACE) != PLACE and text.has_capital(last - 1):
        end = text.end_of_name(0)
        is_list = text.has_commas or text.kinds.get(end) == TITLE
        runs_on = text.kinds[0] == TITLE and end < last and text.has_capital(end) and not is_list
        is_long = len([at for at in range(end, last) if text.says_something(at)]) > 1
        has_sequel = text.words[end : end + 2] == ["and", "the"] and last > end + 3
        if has_sequel or (runs_on and is_long):
            head = min(head, end)
    starts = [at for at in text.kinds if at < head]
    if starts and head < last:
        # In "History: Ancient Rome", the second is the theme.
        is_whole = any(text.kinds[at] == TITLE or text.end_of_name(at) > at + 1 for at in starts)
        packs = [text.topic_at(at).pack for at in starts]
        names = [one for one in text.found(head, last) if "_" in one.word]
        names = [one for one in names if one.subject and is_famous(one.subject.number)]
        text.take(head, last, [one for one in names if one.pack in packs or not is_whole])


def _skip_asides(text: Sentence) -> None:
    """The Britain of "The Roman Empire and its impact on Britain"."""
    phrases = [(at, text.end_of_name(at)) for at in text.kinds if text.end_of_name(at) > at + 1]
    for at in sorted(text.kinds) if phrases and not text.has_commas else []:
        gaps = [text.words[end:at] + text.words[at + 1 : start] for start, end in phrases]
        if min(len([word for word in gap if word not in JOINING]) for gap in gaps) > LONGEST_LINK:
            text.take(at, at + 1, [])


def _read_address(text: Sentence) -> str:
    """So that "Kyoto, Japan" is mostly Kyoto, and "Liverpool, England" is no club."""
    at = text.second
    if not at or text.kinds.get(at) != PLACE or text.end_of_name(at) < len(text.words):
        return ""
    around, kinds = text.topic_at(at), [text.kinds[one] for one in text.kinds if one < at]
    if PLACE in kinds or "" in kinds:
        around.weight = AROUND_A_PLACE
    elif text.has_capital(0) and around.subject:
        text.take(0, at, [])
        return around.subject.name
    return ""
