"""What a theme is about: subjects first, then phrases, then words, and how sure that is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .emoji import typed_emoji
from .english import (
    LISTED,
    LOOSE,
    SCENE,
    SURE,
    Topic,
    halves_of,
    respelt,
    thing_of,
    topic_of,
    topic_of_emoji,
)
from .frames import read_frames
from .languages import ENGLISH, GRAMMAR, SUBJECT, Dictionary
from .nearest import mistyped_name, nearest_subjects, partial_name
from .packs import BY_NAME
from .peoples import place_of_people
from .sentence import Sentence
from .spelling import is_latin, key_of, key_words, slips_allowed
from .subjects import PLACE, TITLE, Subject, is_famous
from .tables import UNSPACED
from .wording import DESCRIBING, FILLERS, FOREIGN_FILLERS, MEDIA, TITLED

if TYPE_CHECKING:
    from collections.abc import Sequence

__all__ = ["Reading", "Topic", "read_theme", "topics_of"]

MOST_TOPICS = 4
# These bound the time that a theme takes, and the tables that a browser fetches for it.
MOST_SUBJECTS, MOST_RESPELT, LONGEST_PHRASE = 5, 3, 3
# With this many things named, a theme is a list.
SHORTEST_LIST = 3
# With this many, and few other words, no two of them are a name, as "dog man" may be.
PLAIN_LIST = 4
SHARED_WITH_PACK = 3
# So many words in a row are no chance.
TELLING_TITLE = 3
ANY_DAY = "nationalday"
# The weight of a vague word, and of the rest of "Harry Potter and the Goblet of Fire".
BESIDE_A_SUBJECT = 20
# The weight of "keeper" in "lighthouse keeper", which gives way to a word that a pack lists.
IN_A_COMPOUND = 45


class Reading:
    """`topics` fill the board, in the order typed, and each of `named` belongs on it.

    `guess` is the name of a subject that the theme only nearly spells. `unfit` is the typed emoji
    that no board may hold.
    """

    def __init__(self, theme: str) -> None:
        self.theme = theme
        self.guess = ""
        allowed, self.unfit = typed_emoji(theme)
        self._text = Sentence(theme)
        self._unknown, self._is_slip = 0, False
        self._fetched: set[int] = set()
        found = [topic_of_emoji(emoji) for emoji in allowed]
        if theme in BY_NAME:
            found.append(Topic(BY_NAME[theme], LISTED, [], []))
        elif self._text.words or self.unfit:
            found += self._of_words()
        self.named = _named_in(found)
        self.is_sure = not self.guess and self._is_understood(found)
        self.topics = _strongest(found, self._unknown)

    def nearest(self) -> list[Subject]:
        """Other subjects that the player may have meant."""
        text = self._text
        places = [at for at in range(text.wish, len(text.keys)) if at not in text.day]
        said = [text.keys[at] for at in places if text.keys[at] and text.says_something(at)]
        taken = [topic.subject.number for topic in self.topics if topic.subject]
        return nearest_subjects(
            text.spellings, "".join(text.keys), [] if self._is_slip else said, taken
        )

    def _is_understood(self, found: list[Topic]) -> bool:
        if any(one.subject and "_" in one.word for one in found):
            return True
        # "The Lovely Bones" is some title, and not about lovely bones.
        is_a_title = self._text.is_a_title
        if is_a_title and not all(one.subject or _is_well_known(one) for one in found):
            return False
        # The other words of a sentence matter less than those of a title.
        worth = 2 if is_a_title else 3
        sure = sum(worth if one.subject else 1 for one in found if one.weight > LOOSE)
        return sure > self._unknown * (2 if is_a_title else 1)

    def _of_words(self) -> list[Topic]:
        text = self._text
        self._read_names()
        self.guess = read_frames(text) or self.guess
        doubtful = [at for at in text.unread() if not _is_well_known(self._of_english(at, b""))]
        is_foreign = any(word in FOREIGN_FILLERS for word in text.words)
        typed = [text.words[at] for at in doubtful] + self.unfit
        # Run together, "juego de mesa" is one word of the dictionary, and names no mesa.
        phrase = ["".join(text.words)] if typed and len(text.words) > 1 else []
        self._dictionary = Dictionary(phrase + typed, is_foreign)
        if phrase and (whole := self._of_meaning(self._dictionary.meaning(phrase[0]))):
            self.guess = ""
            return whole
        english = {
            at: self._of_english(at, self._dictionary.table_of(text.words[at]))
            for at in text.unread()
        }
        self._read_other_languages(doubtful)
        self._read_near_names(english)
        # Beside a title, a strange word is more of the title: "Supeer Mario" is no supper.
        most_respelt = 0 if text.is_a_title and text.names(TITLE) else MOST_RESPELT
        for number, at in enumerate(text.unread()):
            text.read[at] = self._of_word(text.words[at], english[at], number < most_respelt)
        found = text.found(0, len(text.words))
        for emoji in self.unfit:
            found += self._of_meaning(self._dictionary.foreign_meaning(emoji))
        return (self._of_stand_in(found) if text.words else []) or found

    def _of_stand_in(self, found: list[Topic]) -> list[Topic]:
        """For a title that says little as words: "The Help movie", or any country's day."""
        text = self._text
        telling = [one for one in found if one.weight != SCENE and _is_well_known(one)]
        is_vague = all(one.weight <= LOOSE for one in found)
        may_be_title = text.is_a_title or (is_vague and text.has_capital(0))
        if not may_be_title or (telling and not self._unknown):
            return []
        keys = ["".join(text.keys) + key_of(medium) for medium in TITLED]
        if "day" in (text.words[0], text.words[-1]) and not telling:
            keys.append(ANY_DAY)
        for number in map(text.spellings.number_of, keys):
            for topic in [] if number is None else self._of_subject(number):
                self.guess = _name_of(topic)
                return [topic]
        return []

    def _of_english(self, at: int, routes: bytes) -> Topic | None:
        text = self._text
        topic = topic_of(text.words[at], routes)
        beside = text.beside(at)
        describes = at + 1 in beside and text.words[at + 1] not in DESCRIBING
        if topic and text.words[at] in DESCRIBING and describes and not text.has_commas:
            return Topic(topic.pack, SCENE, [], [])
        if topic and topic.weight == SURE and beside and not topic.named and not text.has_commas:
            topic.weight = IN_A_COMPOUND
        return topic

    def _read_names(self) -> None:
        """The longest name or phrase at each word, from the first on."""
        text = self._text
        at, is_list = 0, _is_plain_list(text)
        while at < len(text.words):
            end, number = self._longest_name(at, is_list)
            words = text.words[at : at + 2]
            may_be_phrase = len(words) == 2 and end <= at + 2 and not text.is_divided(at, at + 2)
            phrase = topic_of("_".join(words)) if may_be_phrase else None
            named = phrase or (topic_of(words[0]) if end == at + 1 else None)
            if number is not None and (end > at + 1 or not phrase):
                topics = self._of_name(at, end, number, named)
                if topics:
                    text.take(at, end, topics)
                    text.kinds[at] = text.spellings.kind_of("".join(text.keys[at:end]))
                    at = end - 1
            elif phrase:
                text.take(at, at + 2, [phrase])
                at += 1
            elif (
                text.day
                or self._says_where(at)
                or (text.has_capital(at) and not _is_well_known(topic_of(words[0])))
            ):
                self._read_people(at)
            at += 1

    def _read_people(self, at: int) -> None:
        text = self._text
        number = place_of_people(text.words[at], text.spellings)
        for topic in [] if number is None else self._of_subject(number):
            topic.word = text.words[at]
            text.take(at, at + 1, [topic])
            text.kinds[at] = PLACE

    def _longest_name(self, start: int, is_list: bool) -> tuple[int, int | None]:
        text = self._text
        longest: tuple[int, int | None] = (start, None)
        key = ""
        for end in range(start + 1, len(text.words) + 1 if text.keys[start] else 0):
            key += text.keys[end - 1]
            if not is_latin(key) or not text.spellings.has_key_starting(key):
                break
            number = text.spellings.number_of(key) if text.keys[end - 1] else None
            if number is None or not self._may_be_name(start, end, is_list):
                continue
            if not self._is_by_chance(start, end, number):
                longest = (end, number)
        return longest

    def _may_be_name(self, start: int, end: int, is_list: bool) -> bool:
        text = self._text
        is_divided, is_alone = text.is_divided(start, end), self._is_alone(start, end, [])
        # "Cats and dogs" are not CatDog.
        if is_divided and not text.spellings.is_spelt([key for key in text.keys[start:end] if key]):
            return False
        if is_list and end > start + 1 and (is_divided or not text.has_commas):
            return is_alone
        return is_alone or any(word not in FILLERS for word in text.words[start:end])

    def _is_by_chance(self, start: int, end: int, number: int) -> bool:
        """Whether a less known title is only plain words here, as "ghost ship" is."""
        text = self._text
        if is_famous(number) or text.spellings.kind_of("".join(text.keys[start:end])) != TITLE:
            return False
        said = [at for at in range(start, end) if text.says_something(at)]
        if not self._is_alone(start, end, FILLERS):
            has_capitals = end > start + 1 and text.is_a_title and text.has_capital(end - 1)
            return not has_capitals and len(said) < TELLING_TITLE
        is_plain = all(_is_well_known(topic_of(text.words[at])) for at in said)
        if text.is_a_title or text.words[-1] in TITLED or not is_plain:
            return False
        # An offered subject comes back under just its name.
        return not any(_name_of(topic) == self.theme for topic in self._of_subject(number))

    def _is_alone(self, start: int, end: int, ignored: Sequence[str]) -> bool:
        text = self._text
        last = text.subtitle if end <= text.subtitle else len(text.words)
        others = list(range(text.wish, start)) + list(range(end, last))
        words = [text.words[at] for at in others if not (text.keys[at] or "0").isdigit()]
        return all(word in ignored or word in MEDIA for word in words)

    def _of_name(self, start: int, end: int, number: int, word: Topic | None) -> list[Topic]:
        """Nothing, if the name is more likely meant as the `word` that it also is."""
        text = self._text
        key = "".join(text.keys[start:end])
        is_alone, is_everyday = self._is_alone(start, end, FILLERS), text.spellings.is_everyday(key)
        if word and word.weight == SCENE and not is_alone:
            return []
        topics = self._of_subject(number)
        if not topics or not topics[0].subject:
            return []
        own = topics[0].subject.emoji
        things = word.named if word else []
        agrees = word is not None and len(set(own) & set(word.pack.emoji)) >= SHARED_WITH_PACK
        is_a_thing = bool(things) or (word is not None and key_of(word.pack.words[0]) == key)
        if text.spellings.kind_of(key) == PLACE and self._says_where(start):
            is_meant, things = True, []
        elif is_everyday and not text.spellings.kind_of(key):
            # The alley of "bowling alley" is no subject.
            is_meant = end > start + 1 or text.has_commas or not text.beside(start)
        elif is_everyday and end == start + 1:
            # "Pokémon Scarlet", whose first word a pack lists only as a name.
            starts_title = start == 0 and text.is_a_title and _weight(word) == LISTED
            is_meant = (is_alone or agrees or starts_title) and not is_a_thing
        else:
            is_meant = is_alone or end > start + 1 or not things or things[0] in own
        if not is_meant:
            return []
        if is_everyday and not is_famous(number) and text.spellings.kind_of(key) == TITLE:
            self.guess = _name_of(topics[0])
        topics[0].named = [emoji for emoji in things if agrees or emoji in own]
        topics[0].word = "_".join(text.words[start:end])
        return topics

    def _says_where(self, at: int) -> bool:
        """Whether Turkey would be no bird here."""
        text = self._text
        is_after = at > 0 and (text.words[at - 1] in ("in", "of", "to") or at == text.second)
        return text.has_capital(at) and (is_after or bool(text.day))

    def _of_subject(self, number: int) -> list[Topic]:
        if len(self._fetched | {number}) > MOST_SUBJECTS:
            return []
        self._fetched.add(number)
        subject = Subject(number)
        topic = Topic(subject.pack, LISTED, [], [])
        topic.subject = subject
        return [topic]

    def _read_other_languages(self, doubtful: list[int]) -> None:
        text = self._text
        for at in doubtful:
            word = text.words[at]
            if text.read[at] is not None:
                continue
            for end in range(min(len(text.words), at + LONGEST_PHRASE + 1), at, -1):
                meaning = self._dictionary.meaning("".join(text.words[at:end]))
                is_free = all(read is None for read in text.read[at:end])
                if (
                    is_free
                    and meaning not in ("", ENGLISH)
                    and (meaning != GRAMMAR or end == at + 1)
                ):
                    text.take(at, end, self._of_meaning(meaning))
                    break
            else:
                if word >= UNSPACED:
                    meanings, is_covered = self._dictionary.unspaced(word)
                    self._unknown += 0 if is_covered else len(meanings) + 1
                    text.read[at] = [one for found in meanings for one in self._of_meaning(found)]

    def _read_near_names(self, english: dict[int, Topic | None]) -> None:
        """A name with a slip in it, or part of one, where a word has no good meaning of its own."""
        text = self._text
        weak = [at for at in text.unread() if _weight(english[at]) <= LOOSE]
        strange = [at for at in weak if self._is_strange(text.words[at], english[at])]
        if any(map(_is_well_known, english.values())):
            # Among English words, a foreign one may well be a slip: "peper pig".
            strange += [at for at in english if text.read[at] and not english[at]]
        keys = [key if is_latin(key or "a") else "" for key in text.keys]
        said = [at for at in range(text.wish, len(keys)) if keys[at] and text.says_something(at)]
        if not (weak or strange) and (text.day or not text.unread()):
            return
        found = text.found(0, len(keys))
        has_phrase = any("_" in topic.word for topic in found)
        if not said or (has_phrase and not strange):
            return
        slip = (
            mistyped_name(text.spellings, keys, said, sorted(strange)) if weak or strange else None
        )
        guess = slip
        if not (slip or has_phrase or text.day):
            known = [at for at in weak if english[at]]
            guess = partial_name(text.spellings, keys, said, weak, known)
        if guess is None or guess.number in map(_source, found):
            return
        # Among so many less known names, one is near almost any word or phrase.
        is_whole = guess.start <= said[0] and said[-1] < guess.end
        is_likely = (slip and strange) or (text.is_a_title and not text.kinds)
        if not is_famous(guess.number) and not (is_whole and is_likely):
            return
        if guess.end == guess.start + 1 and guess.start in strange:
            word = respelt(text.words[guess.start])
            is_other_word = (
                word and text.spellings.number_of("".join(key_words(word))) != guess.number
            )
            if is_other_word or text.read[guess.start]:
                return
        for topic in self._of_subject(guess.number):
            topic.word = "_".join(text.words[guess.start : guess.end])
            self.guess, self._is_slip = _name_of(topic), bool(slip)
            text.take(guess.start, guess.end, [topic])

    def _is_strange(self, word: str, english: Topic | None) -> bool:
        """Whether no language has the word, so that it may be a slip."""
        if english or self._dictionary.meaning(word):
            return False
        return self._dictionary.meaning(key_of(word)) != ENGLISH and is_latin(word)

    def _of_word(self, word: str, english: Topic | None, may_respell: bool) -> list[Topic]:
        if english:
            self._unknown += english.weight == LOOSE
            return [english]
        dictionary, is_alone = self._dictionary, len(self._text.words) == 1
        found = self._of_meaning(dictionary.foreign_meaning(word)) if is_alone else []
        if not found and (not is_latin(word) or self._is_strange(word, None)):
            found = self._of_meaning(dictionary.plural_meaning(word))
            if not found and may_respell and is_latin(word) and slips_allowed(word):
                found = self._of_meaning(respelt(word))
            found = found or self._of_meaning(dictionary.stem_meaning(word))
            found = found or self._of_meaning(dictionary.compound_meaning(word))
            found = found or [one for half in halves_of(word) for one in self._of_meaning(half)]
        self._unknown += not found
        return found

    def _of_meaning(self, meaning: str) -> list[Topic]:
        if meaning in ("", ENGLISH, GRAMMAR):
            return []
        if meaning.startswith(SUBJECT):
            return self._of_subject(int(meaning[1:]))
        topic = topic_of(meaning) if is_latin(meaning) else topic_of_emoji(meaning)
        return [topic] if topic else []


def _is_plain_list(text: Sentence) -> bool:
    words = [word for word in text.words[text.wish :] if word not in ("a", "an", "and")]
    found = map(topic_of, words if len(words) >= PLAIN_LIST else [])
    things = len([topic for topic in found if topic and thing_of(topic)])
    return things >= PLAIN_LIST and 4 * things >= 3 * len(words)


def _name_of(topic: Topic) -> str:
    return topic.subject.name if topic.subject else ""


def _weight(topic: Topic | None) -> int:
    return topic.weight if topic else 0


def _is_well_known(topic: Topic | None) -> bool:
    return topic is not None and (topic.weight in (LISTED, SCENE) or bool(topic.named))


def _named_in(found: list[Topic]) -> list[str]:
    """In a list, even "ball" and "house" are things, and a subject has its best emoji there."""
    is_list = len([one for one in found if one.named]) >= SHORTEST_LIST
    has_subject = any(one.subject for one in found)
    named: list[str] = []
    for topic in found:
        own = [] if has_subject and topic.word in MEDIA else topic.named
        if is_list and not own:
            own = topic.subject.emoji[:1] if topic.subject else thing_of(topic)
        named += [emoji for emoji in own if emoji not in named]
    return named


def _strongest(found: list[Topic], unknown: int) -> list[Topic]:
    """One for each subject or pack."""
    merged: list[Topic] = []
    for topic in found:
        same = [other for other in merged if _source(other) == _source(topic)]
        if same:
            same[0].weight = min(LISTED, same[0].weight + topic.weight)
            same[0].tagged += topic.tagged
        else:
            merged.append(topic)
    names = [one for one in merged if one.subject and "_" in one.word]
    is_subtitle = bool(names) and len(merged) - len(names) + unknown > 1
    # The humans of "the digestive system in humans" would only thin the subject's own emoji.
    near = [key for one in merged if one.subject for key in [one.pack.key] + one.pack.relatives]
    for topic in merged if near else []:
        is_vague = topic.weight <= SURE or topic.pack.key in near
        is_aside = topic.word in MEDIA or (is_vague and not topic.named)
        if not topic.subject and (is_subtitle or is_aside):
            topic.weight = BESIDE_A_SUBJECT
    best = max([0] + [topic.weight for topic in merged])
    return [topic for topic in merged if 2 * topic.weight >= best][:MOST_TOPICS]


def _source(topic: Topic) -> object:
    return topic.subject.number if topic.subject else topic.pack.key


_last: list[Reading] = []


def read_theme(theme: str) -> Reading:
    """The last is kept, since a board and what is said about it come from one reading."""
    kept = [reading for reading in _last if reading.theme == theme] or [Reading(theme)]
    _last[:] = kept
    return kept[0]


def topics_of(theme: str) -> list[Topic]:
    """The theme's topics in the order typed. None, if it cannot be placed."""
    return read_theme(theme).topics
