"""A theme's words, and what each has been read as so far."""

from __future__ import annotations

from .english import Topic
from .spelling import is_latin, key_of, plain_words
from .subjects import Spellings
from .wording import DAYS, FILLERS, KEEN, LIKING, OF_A_DAY

__all__ = ["Sentence"]

BEFORE_A_SUBTITLE = (":", " - ", " – ", " — ", "(")


class Sentence:
    """Its numbers are places among the words.

    `wish` is where the theme proper starts, `subtitle` where it ends, and `second` where the second
    of two parts starts, or 0. `day` is all but the pizza of "National Pizza Day".
    """

    def __init__(self, theme: str) -> None:
        self.words = plain_words(theme)
        self.keys = [key_of(word) for word in self.words]
        # None for a word that is still to be read. A phrase is at its first word.
        self.read: list[list[Topic] | None] = [None] * len(self.words)
        # The kind of each subject that was named, by its first word.
        self.kinds: dict[int, str] = {}
        parts = theme.split(",")
        self.has_commas = len(parts) > 1
        self._commas = [len(plain_words(",".join(parts[:at]))) for at in range(1, len(parts))]
        self.second = self._commas[0] if len(parts) == 2 else 0
        self.subtitle = min(len(plain_words(theme.split(sign)[0])) for sign in BEFORE_A_SUBTITLE)
        self.wish, self.day = _start_of_wish(self.words), _day_words(self.words)
        capitals = [part for part in theme.replace("(", " ").split(" ") if "A" <= part[:1] <= "Z"]
        self._capitalised = [word for part in capitals for word in plain_words(part)[:1]]
        self.is_a_title = len(capitals) > 1
        places = [at for at, key in enumerate(self.keys) if key and is_latin(key)]
        # Few names start with a filler, unless the theme does.
        places = sorted(places, key=lambda at: (at > places[0] and not self.says_something(at), at))
        self.spellings = Spellings(["".join(self.keys[at:]) for at in places])

    def has_capital(self, at: int) -> bool:
        return self.words[at] in self._capitalised

    def is_divided(self, start: int, end: int) -> bool:
        """Whether a comma or an "and" stands among these words."""
        return "and" in self.words[start:end] or any(start < at < end for at in self._commas)

    def says_something(self, at: int) -> bool:
        return self.words[at] not in FILLERS and not self.keys[at].isdigit()

    def beside(self, at: int) -> list[int]:
        """The words next to this one that say something."""
        others = [other for other in (at - 1, at + 1) if 0 <= other < len(self.words)]
        return [other for other in others if self.says_something(other)]

    def unread(self) -> list[int]:
        places = range(len(self.words))
        return [at for at in places if self.read[at] is None and self.says_something(at)]

    def found(self, start: int, end: int) -> list[Topic]:
        return [topic for topics in self.read[start:end] for topic in topics or []]

    def take(self, start: int, end: int, topics: list[Topic]) -> None:
        for at in range(start, end):
            self.read[at] = topics if at == start else []
            self.kinds.pop(at, "")

    def names(self, kind: str) -> list[int]:
        """Where the subjects of this kind start."""
        return sorted(at for at in self.kinds if self.kinds[at] == kind)

    def topic_at(self, at: int) -> Topic:
        return self.found(at, at + 1)[0]

    def end_of_name(self, start: int) -> int:
        return start + len(self.topic_at(start).word.split("_"))


def _start_of_wish(words: list[str]) -> int:
    """After any "my son loves" or "we are learning about"."""
    for at in range(1, len(words) - 1):
        is_liking = words[at] in LIKING and words[at - 1] not in ("and", "of", "in", "with")
        if is_liking or (words[at] in ("about", "into") and words[at - 1] in KEEN):
            return at + 1 if any(word not in FILLERS for word in words[at + 1 :]) else 0
    return 0


def _day_words(words: list[str]) -> list[int]:
    """A "rainy day" has none, and nor has a plain "Independence Day"."""
    places = [at for at, word in enumerate(words) if word in DAYS or word in OF_A_DAY]
    is_a_day = any(word in DAYS for word in words) and any(word in OF_A_DAY for word in words)
    others = [at for at, word in enumerate(words) if at not in places and word not in FILLERS]
    return places if is_a_day and others else []
