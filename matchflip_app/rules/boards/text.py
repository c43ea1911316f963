"""Text from players, models and links: themes, names, labels and hints."""

from __future__ import annotations

from typing import Any

from ..messages import Text, message

LONGEST_THEME = 80
THEME_MISSING = message("theme.missing")
THEME_TOO_LONG = message("theme.too_long", most=LONGEST_THEME)

# As inclusive ranges. Joiners stay, since emoji and several scripts need them.
SPACES = ((0x00, 0x20), (0x7F, 0xA0), (0x2000, 0x200A), (0x2028, 0x2029), (0x3000, 0x3000))
INVISIBLE = (
    (0xAD, 0xAD), (0x200B, 0x200B), (0x200E, 0x200F), (0x202A, 0x202E), (0x2060, 0x206F),
    (0x3164, 0x3164), (0xD800, 0xDFFF), (0xFEFF, 0xFEFF), (0xFFF9, 0xFFFF), (0xE0000, 0xE007F),
)  # fmt: skip
ADDRESSES = ("](", "://", "www.", "javascript:")
MARKUP = ("<", ">", "{", "}", "`", "**", "&#") + ADDRESSES

ACCENTED = "àáâãäåāąçćčďèéêëēęěìíîïīıłñńňòóôõöøōřśšşťùúûüūůýÿźżžğё"
PLAIN = "aaaaaaaacccdeeeeeeeiiiiiilnnnooooooorssstuuuuuuyyzzzgе"
CAPITALS = "ÀÁÂÃÄÅĀĄÇĆČĎÈÉÊËĒĘĚÌÍÎÏĪİŁÑŃŇÒÓÔÕÖØŌŘŚŠŞŤÙÚÛÜŪŮÝŸŹŻŽĞЁ"
FOLDED = dict(zip(ACCENTED + CAPITALS, PLAIN + PLAIN))
FOLDED.update({"ß": "ss", "œ": "oe", "Œ": "oe", "æ": "ae", "Æ": "ae"})

# A net for the plainest cases, in English. A word is unfit if it starts with a stem.
UNFIT_STEMS = (
    "fuck", "motherf", "shit", "bullshit", "bitch", "cunt", "asshole", "arsehole", "bastard",
    "wank", "porn", "nigg", "fagg", "whore", "slut", "rapist", "suicid", "cocaine", "hitler",
    "penis", "vagina", "orgasm", "masturb", "erotic", "dildo", "blowjob", "retard", "tortur",
)  # fmt: skip
UNFIT_WORDS = (
    "sex", "sexy", "sexual", "rape", "raped", "nazi", "nazis", "dick", "tits", "boobs", "nude",
    "nudes", "piss", "twat", "heroin", "meth", "fag", "kys", "kkk", "horny", "anal",
)  # fmt: skip


def _within(code: int, ranges: tuple[tuple[int, int], ...]) -> bool:
    return any(first <= code <= last for first, last in ranges)


def tidy(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    kept = []
    for letter in text:
        code = ord(letter)
        if 0x20 < code < 0x7F:
            kept.append(letter)
        elif not _within(code, INVISIBLE):
            kept.append(" " if _within(code, SPACES) else letter)
    return " ".join(part for part in "".join(kept).split(" ") if part)


def theme_refusal(theme: Any) -> Text:
    """Why `theme` is no theme, or "" if it is one."""
    if not isinstance(theme, str):
        return THEME_MISSING
    if len(theme) > 20 * LONGEST_THEME or len(tidy(theme)) > LONGEST_THEME:
        return THEME_TOO_LONG
    return "" if tidy(theme) else THEME_MISSING


def words(text: str) -> list[str]:
    """The words of `text` in small letters without accents, the same on both Pythons."""
    letters = []
    for letter in text:
        code = ord(letter)
        if letter in FOLDED:
            letters.append(FOLDED[letter])
        elif 0x41 <= code <= 0x5A or 0x410 <= code <= 0x42F:
            letters.append(chr(code + 0x20))
        elif 0xFF21 <= code <= 0xFF3A or 0xFF41 <= code <= 0xFF5A:
            letters.append(chr((code - 0xFEE0) | 0x20))
        elif code < 0xC0:
            letters.append(letter if "a" <= letter <= "z" or "0" <= letter <= "9" else " ")
        elif not 0x300 <= code <= 0x36F:
            is_letter = code < 0x2000 or 0x3040 <= code < 0xD800
            letters.append(letter if is_letter else " ")
    return [word for word in "".join(letters).split(" ") if word]


def is_fit_for_children(text: str) -> bool:
    return "🖕" not in text and not any(
        word in UNFIT_WORDS or any(word.startswith(stem) for stem in UNFIT_STEMS)
        for word in words(text)
    )


def check_line(raw: Any, longest: int) -> str:
    """`raw` as a line to show, or "" if it is no text, too long, markup, an address or rude."""
    if not isinstance(raw, str) or len(raw) > 4 * longest:
        return ""
    line = tidy(raw)
    if len(line) > longest or any(sign in line.lower() for sign in MARKUP):
        return ""
    return line if is_fit_for_children(line) else ""


def is_fit_to_share(theme: str) -> bool:
    """Players may type what they like, "I <3 cats" too, but no link holds a tag or an address."""
    opened = theme.lower().split("<")[1:]
    has_tag = any(">" in rest and ("a" <= rest[0] <= "z" or rest[0] in "/!") for rest in opened)
    has_address = any(sign in theme.lower() for sign in ADDRESSES)
    return not has_tag and not has_address and is_fit_for_children(theme)
