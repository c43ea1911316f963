"""Whether a nickname is plainly rude. The word lists are those of the package glin-profanity.

Only whole words count, so Scunthorpe and Yamashita pass. In doubt, a name is let through.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

import regex
from glin_profanity import Language
from glin_profanity.data.dictionary import dictionary

__all__ = ["is_rude"]

# The package's other lists are full of everyday words and given names.
OTHER_LANGUAGES: tuple[Language, ...] = (
    "french", "german", "italian", "polish", "portuguese", "spanish",
    "chinese", "korean", "russian",
)  # fmt: skip

# Listed in English, but also what people or places are called.
NAMES = """anal boner butt cock cocks coon coons cum cumming dick felch fuk guro hoe hooker kike
    lolita negro paki poon porn quim santorum semen shota suck tit wank"""
# Listed, but a name somewhere, or an everyday word.
HARMLESS = """bs domination escort hardcore lmfao mf playboy poof scat simp skeet snatch
    snowballing sucks twinkie wtf xx xxx baiser bander bite bitte bosser cailler chatte drague
    folle gerbe gerber meuf péter pédale tanche teuf trique veuve zizi bimbo bonze fick fratze
    kimme lümmel mufti poppen rosette schiesser balle battere belino biga brinca cadavere
    cammello cappella carciofo carità casci checca chiappa cozza duro fava fica figa figone
    finocchio goldone grilletto guanto lumaca manico mannaggia mona monta montare mussa padulo
    palle patacca pecorina pesce picio pipa pisello pistola pompa quaglia regina sbattere sega
    sorca spagnola tirare topa troia uccello vacca vangare venire amador aranha ariano
    bissexual burro cerveja comer cona consolo corno heroína heterosexual homosexual inferno
    lésbica mama pinto saco torneira veado xana asno concha infierno marica martillo nazi
    orina trio verga jajko jajo suka 成人 刚度 激情 祖宗 老二 애자 노모 유모"""
# What a rude word is run together with. Beside one of these, a word of NAMES is no name.
PADDING = "x+|u|you|your|ur|my|mr|big|fat|dumb|eat|suck|off|head|face|hole|bag|sucker|lover"
# No name has these in it.
UNMISTAKABLE = regex.compile("f[uü]ck|asshole|faggot|^wankers?$")

DIGIT_SWAPS = str.maketrans("013457@$!", "oieastasi")
UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
WORD = regex.compile(r"[\p{Letter}\p{Mark}]+|\N{REVERSED HAND WITH MIDDLE FINGER EXTENDED}")
NUMBER = regex.compile(r"(?<![\w@$])\d+\b|\d+$|!+$")
HUMP = regex.compile(r"(?<=\p{Lowercase})(?=\p{Uppercase})")
STRETCH = regex.compile(r"(\p{Letter})\1{2,}")


class _Lists:
    def __init__(self) -> None:
        english = self._read("english")
        others = {word for language in OTHER_LANGUAGES for word in self._read(language)}
        # A very short word of one language is a name in another.
        others = {word for word in others if len(word.encode()) > 3}
        self.english = english - set(NAMES.split())
        self.all = (english | others) - set(NAMES.split())
        pad = f"(?:{PADDING})"
        self.padded = regex.compile(rf"{pad}+\L<rude>{pad}*|\L<rude>{pad}+", rude=english)

    @staticmethod
    def _read(language: Language) -> set[str]:
        listed = {word.casefold().replace(" ", "") for word in dictionary.get_words(language)}
        return listed - set(HARMLESS.split())


_lists = cache(_Lists)


@lru_cache(maxsize=4096)
def is_rude(nickname: str) -> bool:
    if not _lists().english.isdisjoint(nickname.casefold().split()):
        return True
    return any(_has_rude_word(WORD.findall(reading)) for reading in _readings(nickname))


def _readings(nickname: str) -> set[str]:
    """As it stands, and with digits as letters, capitals as new words and long letters short."""
    text = UNSEEN.sub("", unicodedata.normalize("NFKC", nickname))
    readings = {text, NUMBER.sub("", text).translate(DIGIT_SWAPS)}
    readings |= {HUMP.sub(" ", reading) for reading in readings}
    return {
        STRETCH.sub(letters, reading.casefold())
        for reading in readings
        for letters in (r"\1", r"\1\1")
    }


def _has_rude_word(words: list[str]) -> bool:
    lists = _lists()
    if any(word in lists.all or UNMISTAKABLE.search(word) for word in words):
        return True
    for run in _runs(words):
        joined = "".join(run)
        # Two short names may spell a short word of some language by chance.
        is_by_chance = len(run) == 2 and len(joined) < 8
        if joined in (lists.english if is_by_chance else lists.all):
            return True
        if lists.padded.fullmatch(joined):
            return True
    return False


def _runs(words: list[str]) -> Iterator[list[str]]:
    """Each word, and each row of neighbours but a name with an initial, such as Shi T."""
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            run = words[start:end]
            if len(run) != 2 or min(map(len, run)) > 1:
                yield run
